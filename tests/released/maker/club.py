"""A made-up club, whose members use the site's pages and API inside this process."""

import json
import re
from itertools import count

from django.test import Client

from tests.released.maker import internals
from tests.released.maker.rehearsals import plain, seed_named

MASTER, SPECTATOR, GUEST, PASSWORD = "Member 0", "Member 21", "Guest 1", "only for this made-up site"
_keys = (f"k{number}" for number in count())


class Member:
    def __init__(self, name):
        self.name, self.browser, self.token = name, Client(headers={"Accept-Language": "en"}), ""

    def sign_up(self, password):
        person = internals.register(self.name, password)
        self.id = person.pk
        self.browser.force_login(person)
        self.ask_for_token()
        return self

    def ask_for_token(self):
        self.token = re.search(r"astro_[\w-]+", self.form("/account/tokens/", label="A program").text)[0]

    def form(self, path, **fields):
        answer = self.browser.post(path, fields)
        assert answer.status_code < 400, (path, answer.text[-2000:])
        assert "messages" not in answer.cookies or path == "/notices/change/", self.browser.get("/").text
        return answer

    def api(self, path, data=None):
        method, body = ("GET", "") if data is None else ("POST", json.dumps(data))
        headers = {"Authorization": f"Bearer {self.token}"}
        answer = self.browser.generic(method, f"/api/v1{path}", body, "application/json", headers=headers)
        assert answer.status_code < 300, (path, data, answer.text)
        return answer.json() if answer.content else None


class Table:
    def __init__(self, club, name, table_id, host, master=None):
        self.club, self.name, self.id, self.host, self.master = club, name, table_id, host, master
        self.seats = {}
        club.tables.append(self)

    def form(self, member, action, **fields):
        return member.form(f"/tables/{self.id}/{action}/", **fields)

    def console(self, action, **fields):
        return self.form(self.master or self.host, f"console/{action}", **fields)

    def state(self, member=None):
        return (member or self.master or self.host).api(f"/tables/{self.id}")

    def fill(self, seats, seed=None):
        invitation = re.search(r"/join/([\w-]+)/", self.host.browser.get(f"/tables/{self.id}/").text)[1]
        with internals.seeded(seed or seed_named(self.name)):
            for seat in seats:
                member = self.seats[seat] = self.club.members[f"Member {seat + 1}"]
                if member is not self.host:
                    member.api(f"/tables/{self.id}/join", {"seat": seat, "invitation": invitation})
        return self

    def move(self, seat, move, by_master=False):
        sender = self.master if by_master else self.seats[seat]
        sender.api(f"/tables/{self.id}/moves", {"move": move, "key": next(_keys), "seat": seat})

    def play_by_hints(self, moves):
        for _ in range(moves):
            internals.let_bots_play(self.id)
            states = ((member, self.state(member)) for member in self.seats.values())
            member, state = next((member, state) for member, state in states if state["my_turn"])
            member_hint = member.api(f"/tables/{self.id}/hint")["move"]
            self.move(state["seat"], member_hint, by_master=member is self.master)
        internals.let_bots_play(self.id)

    def follow(self, steps):
        """Takes a record's steps. Now and then the máster enters a move for its player."""
        for number, step in enumerate(plain(steps), 1):
            match step["type"]:
                case "move":
                    self.move(step["seat"], step["move"], by_master=number % 60 == 0)
                case "expiry":
                    internals.pass_deadline(self.id)
                case "resignation":
                    self.seats[step["seat"]].api(f"/tables/{self.id}/resign", {})
                case "correction":
                    self.console("correct", correction=json.dumps(step["correction"]))

    def say(self, member, channel="thread", to=()):
        text = f"> una cita\n\n**{member.name}** escribe en {channel}, para @Member 2: ¿qué tal?"
        message = {"text": text, "key": next(_keys), "channel": channel, "to": to}
        member.api(f"/tables/{self.id}/messages", message)

    def talk(self):
        """Two players write wherever they can, and keep a note. The máster narrates."""
        for member in (self.seats[min(self.seats)], self.seats[max(self.seats)]):
            for channel in member.api(f"/tables/{self.id}/channels"):
                if channel["writable"]:
                    self.say(member, channel["id"])
            self.form(member, "note", key="notes", text=f"Sospecho de todos en {self.name}.")
        if self.master:
            self.say(self.master)

    def whisper(self):
        self.say(self.master, "table.master", to=[0])


class Club:
    def __init__(self):
        names = [f"Member {number}" for number in range(24)]
        self.members = {name: Member(name).sign_up(PASSWORD if name == MASTER else None) for name in names}
        self.master, self.tables = self.members[MASTER], []

    def open(self, name, game, players, **details):
        """A table with a máster."""
        wanted = {"game": game, "players": players, "title": name, "role": "master", **details}
        with internals.seeded(seed_named(name)):
            return Table(self, name, self.master.api("/tables", wanted)["id"], self.master, self.master)

    def open_by_form(self, name, host, path, master=None, **fields):
        with internals.seeded(seed_named(name)):
            place = host.form(path, title=name, **fields)["Location"]
        return Table(self, name, place.split("/")[2], host, master)
