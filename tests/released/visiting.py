"""A restored site, seen from outside. The maker and the tests look at it with this same code."""

import html
import json
import lzma
import re
from contextlib import contextmanager
from urllib.parse import quote, urlencode

from benchmarks.server import Client, Server

LANGUAGES = ("es", "en")
# Django asks only that the cookie and the header agree.
_CSRF = "a" * 32


def unpack(file):
    return json.loads(lzma.decompress(file.read_bytes()))


@contextmanager
def restored(folder, people, scratch):
    """Serves the folder's backup, and yields a `Visitor` for each name in `people`."""
    (backup := scratch / "backup").write_bytes(lzma.decompress((folder / "site.xz").read_bytes()))
    server = Server(scratch / "data")
    restoring = server.command("restore", backup)
    assert restoring.returncode == 0, restoring.stderr
    with server:
        yield {name: Visitor(server, **keys) for name, keys in people.items()}


class Visitor(Client):
    """Uses the API with a token, and pages with a session's cookie."""

    def __init__(self, server, token="", session=""):
        super().__init__(server, token)
        self.session = session

    def read(self, path, language):
        headers = {"Authorization": f"Bearer {self.token}", "Accept-Language": language}
        status, answer = self.fetch("GET", f"/api/v1{path}", **headers)
        assert status == 200, (path, status, answer)
        return json.loads(answer)

    def browse(self, path, form=None):
        headers = {
            "Cookie": f"sessionid={self.session}; csrftoken={_CSRF}",
            "X-CSRFToken": _CSRF,
            "Accept-Language": "en",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        body = None if form is None else urlencode(form).encode()
        status, answer = self.fetch("GET" if form is None else "POST", path, body, **headers)
        return status, answer.decode()

    def page(self, path):
        status, page = self.browse(path)
        assert status == 200, (path, status)
        return page

    def submit(self, path, **form):
        """A refused form is redirected like an accepted one, so the caller checks its effect."""
        status, page = self.browse(path, form)
        assert status in (204, 302, 303), (path, status, text_of(page)[:500])


def text_of(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page)).split())


def state_of(visitor, table):
    """Choices are left out: they are a sample, and rules get mended."""
    state = visitor.read(f"/tables/{table}", "en")
    del state["choices"]
    return state


def look(visitor, table, languages=LANGUAGES, with_thread=True):
    """All that the API shows one person of a table."""
    path = f"/tables/{table}"
    seen = {"state": state_of(visitor, table), "events": [], "moves": [], "chronicle": {}, "talk": {}}
    if seen["state"]["seat"] is not None and seen["state"]["view"]:
        status, answer = visitor.call("GET", f"{path}/moves")
        seen["moves"] = answer["moves"] if status == 200 else []
    for language in languages if seen["state"]["view"] else ():
        told = visitor.read(f"{path}/events", language)["events"]
        seen["chronicle"][language] = [one.pop("text") for one in told]
        seen["events"] = told
    for channel in visitor.read(f"{path}/channels", "en"):
        messages = _messages(visitor, path, channel) if with_thread or channel["id"] != "thread" else []
        seen["talk"][channel["id"]] = {"channel": channel, "messages": messages}
    return seen


def _messages(visitor, path, channel):
    messages = []
    while len(messages) < channel["messages"]:
        query = f"channel={quote(channel['id'])}&first={len(messages) + 1}"
        page = visitor.read(f"{path}/messages?{query}", "en")["messages"]
        assert page, (path, query)
        messages += page
    return messages


def look_back(site, table):
    """Rewinds to each of the table's `past` phases, latest first, to see the state that was stored for it."""
    master, seen = site[table["master"]], {}
    for phase in reversed(table["past"]):
        master.submit(f"/tables/{table['id']}/console/rewind/", phase=phase, keep_dice="on")
        states = {who: state_of(site[name], table["id"]) for who, name in list(table["viewers"].items())[:2]}
        assert all(state["prompt"].startswith(f"{phase}~") for state in states.values()), phase
        seen[phase] = {who: {key: state[key] for key in ("view", "phase")} for who, state in states.items()}
    return seen


def fill_and_look(site, table, master):
    """Seats members until the table starts. Returns what they and its máster then see."""
    invitation, views = re.search(r"/join/([\w-]+)/", master.page(f"/tables/{table}/"))[1], {}
    while master.get(f"/tables/{table}")["status"] == "gathering":
        member = site[f"Member {len(views) + 1}"]
        views[f"seat {member.post(f'/tables/{table}/join', {'invitation': invitation})['seat']}"] = member
    return {who: state_of(visitor, table)["view"] for who, visitor in (views | {"master": master}).items()}


def open_from_position(master, position):
    before = {table["id"] for table in master.get("/tables")}
    master.submit("/games/imperios/tools/referee/", position=position, open_table="on")
    (table,) = {table["id"] for table in master.get("/tables")} - before
    return table


def facts_in(content, key=""):
    """Each `key=value` of a game's content, however it is nested."""
    if isinstance(content, dict):
        return set().union(*(facts_in(value, name) for name, value in content.items()))
    if isinstance(content, list):
        return set().union(*(facts_in(item, key) for item in content))
    return {f"{key}={content}"}
