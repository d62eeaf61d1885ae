"""Everybody still sees, on a restored site, all that its release showed them."""

import json

from tests.released import visiting
from tests.released.comparing import differences
from tests.released.releases import REPLACED, REWORDED, assert_none, assert_verifies, each_release, each_table


@each_table("gathering", "playing", "finished")
def test_a_table_shows_all_that_it_showed(release, name, site_of):
    site, table, then = site_of(release), release.tables[name], release.seen["tables"][name]
    compare = Comparison(release, name)
    found = [*compare.interventions(site)]
    for place, (who, person) in enumerate(table["viewers"].items()):
        # For speed, the viewers take turns at the languages, and only some read the thread, which is public.
        languages = visiting.LANGUAGES if place == 0 else [visiting.LANGUAGES[place % 2]]
        now = visiting.look(site[person], table["id"], languages, with_thread=who in ("seat 0", "spectator"))
        found += compare.looks(who, now)
    for phase in table["past"]:
        page = site[table["in_charge"]].page(f"/tables/{table['id']}/?replay={phase}")
        assert "data-past" in page, f"{phase} is shown as the present"
    # Last, because it rewinds the table.
    if "past" in then:
        for phase, states in visiting.look_back(site, table).items():
            for who, state in states.items():
                found += compare.states(then["past"][phase][who], state, f"{name}, {who}, back at {phase}")
    assert_none(found)


@each_table("finished")
def test_a_finished_table_gives_its_record_which_verifies(release, name, site_of):
    table, then = release.tables[name], release.seen["tables"][name]["record"]
    record = site_of(release)[table["in_charge"]].get(f"/tables/{table['id']}/record")
    # Its players may have noted the seed and the digest.
    kept = ("game", "seed") if _leaks_a_private_message(then) else ("game", "seed", "digest", "moves")
    assert_none(differences({key: then[key] for key in kept}, record, name))
    assert_verifies(f"{release.name}/{name}", record)
    assert not _leaks_a_private_message(record)
    assert then["digest"] in site_of(release)[table["in_charge"]].page(f"/tables/{table['id']}/")
    if record != then:
        assert_verifies(f"{release.name}/{name}", then)


@each_release
def test_every_session_opens_its_owners_games_notes_messages_and_addresses(release, site_of):
    for name, visitor in site_of(release).items():
        then, now = release.seen["own_data"][name], json.loads(visitor.page("/account/data.json"))
        # Another test rewinds the running tables, which may take back a resignation.
        rewound = {table["id"] for table in release.tables.values() if table["status"] == "playing"}
        games = [_without("result", game) if game["table"] in rewound else game for game in then["games"]]
        then = then | {"games": games}
        assert_none(differences(_with_games_by_seat(then), _with_games_by_seat(now), name))


@each_release
def test_a_guests_cookie_opens_her_private_games(release, site_of):
    guest = site_of(release)["Guest 1"]
    hers = [table["id"] for table in release.tables.values() if "Guest 1" in table["players"]]
    assert len(hers) == 2
    for table in hers:
        assert f"/tables/{table}/" in guest.page("/mine/")
        assert guest.browse(f"/tables/{table}/")[0] == 200
        assert visiting.Visitor(guest.server).browse(f"/tables/{table}/")[0] == 404


@each_release
def test_a_password_still_logs_in(release, site_of):
    stranger, login = visiting.Visitor(site_of(release)["Member 0"].server), release.known["login"]
    assert stranger.browse("/account/login/", login)[0] == 302
    assert stranger.browse("/account/login/", login | {"password": "another"})[0] != 302


@each_release
def test_notices_still_lead_to_their_tables(release, site_of):
    table = release.tables["imperios-hosted"]["id"]
    assert f"/tables/{table}/" in site_of(release)["Member 2"].page("/notices/")


class Comparison:
    def __init__(self, release, name):
        self.name, self.table, self.then = name, release.tables[name], release.seen["tables"][name]
        self.shapes = release.seen["shapes"][self.table["game"]]

    def states(self, then, now, where):
        return self._holding("view", then, now, where + ": state")

    def looks(self, who, now):
        then, where = self.then["viewers"][who], f"{self.name}, {who}"
        yield from self.states(then["state"], now["state"], where)
        for many, one in (("events", "event"), ("moves", "move")):
            yield from differences(len(then[many]), len(now[many]), f"{where}: number of {many}")
            for place, (before, after) in enumerate(zip(then[many], now[many], strict=False)):
                yield from self._holding(
                    one, before, after, f"{where}: {many}[{place}] {before[one]['type']}"
                )
        for language, sentences in now["chronicle"].items():
            story = zip(then["events"], then["chronicle"][language], sentences, strict=False)
            for told, before, after in story:
                kind = self.table["game"], told["event"]["type"]
                after = after.replace(*REPLACED.get(self.name, ("", "")))
                yield from _reworded(
                    kind, before, after, f"{where}: chronicle ({language}) in {told['phase']}"
                )
        yield from self._talk(then["talk"], now["talk"], where)

    def interventions(self, site):
        """The máster's console, or a finished game's page, words all that was done to the table."""
        if self.table["status"] == "gathering":
            return
        path = f"/tables/{self.table['id']}/" + ("console/" if self.table["status"] == "playing" else "")
        text = visiting.text_of(site[self.table["in_charge"]].page(path))
        for tag, sentence in zip(self.then["happenings"], self.then["interventions"], strict=False):
            if tag == "narrated" and sentence.startswith("The máster writes to"):
                if sentence.partition(": ")[2] in text:
                    yield f"{self.name}: {path} still shows a private message"
                continue
            if sentence not in text and ("table", tag) not in REWORDED:
                yield f"{self.name}: {path} no longer says, of {('table', tag)}: {sentence!r}"

    def _talk(self, then, now, where):
        for channel, before in then.items():
            if channel not in now:
                yield f"{where}: the channel {channel} is gone"
                continue
            yield from differences(before["channel"], now[channel]["channel"], f"{where}: channel {channel}")
            for said, says in zip(before["messages"], now[channel]["messages"], strict=False):
                place = f"{where}: {channel}[{said['place']}]"
                kind = self.then["thread_kinds"].get(str(said["place"])) if channel == "thread" else None
                yield from differences(_without("text", said), says, place)
                yield from _reworded(kind and tuple(kind), said["text"], says["text"], place)

    def _holding(self, part, then, now, where):
        """Compares answers of the API, of which one part has a type of the game's."""
        # Most are the same to the letter, and walking through them all would take seconds.
        if repr(then) == repr(now):
            return
        yield from differences(_without(part, then), now, where)
        shape, definitions = self.shapes[part], self.shapes["definitions"]
        yield from differences(then[part], now[part], f"{where}.{part}", shape, definitions)


def _with_games_by_seat(own_data):
    """So that the download may come to list more tables than it did."""
    return own_data | {"games": {f"{game['table']} {game['seat']}": game for game in own_data["games"]}}


def _leaks_a_private_message(record):
    """Release 1 published a máster's private messages when the game ended. That need not be kept."""
    notes = [step["note"] for step in record["moves"] if step["type"] == "note"] if record else []
    return any(note["type"] == "narrated" and note["seats"] for note in notes)


def _reworded(kind, then, now, where):
    if not (now.strip() if kind in REWORDED else now == then):
        yield f"{where}, {kind or 'a post'}: said {then!r}, says {now!r}"


def _without(key, data):
    return {name: value for name, value in data.items() if name != key}
