"""How long one person's heaviest requests hold up everybody else. It stops by itself, in a few minutes.

python -m benchmarks.crowding [--posts 4464]
"""

import argparse
import os
import re
import resource
import tempfile
import time
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from astrolabio.web.server import boot
from benchmarks.server import ROOMY, Client, Server

if TYPE_CHECKING:
    from benchmarks.seeding import Club

# For each of the site's processes.
MEMORY_BYTES = 4 * 2**30
CPU_SECONDS = 300
CSRF = "a" * 32


def timed(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def beside(name: str, jobs: list[Callable[[], object]], bystander: Callable[[], object]) -> None:
    """Runs the jobs together, while a bystander posts ten times a second."""
    with ThreadPoolExecutor(len(jobs)) as pool:
        running, waits = [pool.submit(timed, job) for job in jobs], [timed(bystander)]
        while not all(job.done() for job in running):
            time.sleep(0.1)
            waits.append(timed(bystander))
    longest = max(job.result() for job in running)
    print(f"{name}: done in {longest:.1f} s, and another's post waits at most {1000 * max(waits):.0f} ms")


def fetcher(server: Server, path: str, cookie: str, form: dict[str, str] | None = None) -> Callable[[], None]:
    def fetch() -> None:
        body = None if form is None else urlencode(form | {"csrfmiddlewaretoken": CSRF}).encode()
        headers = {
            "Cookie": f"{cookie}; csrftoken={CSRF}",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        status, _ = Client(server, "").fetch("GET" if form is None else "POST", path, body, **headers)
        assert status < 500, (path, status)
        assert status not in (403, 404, 429), (path, status)

    return fetch


def measure_long_requests(server: Server, club: "Club", posts: int) -> None:
    from astrolabio.tables.console.ending import end_game

    talkative, quiet = club.table("imperium"), club.table("imperium")
    club.chat(talkative, posts, repeats=20)
    end_game(talkative, club.members[0])
    other = Client(server, club.tokens[1])

    def post() -> None:
        other.post(f"/tables/{quiet}/messages", {"text": "hola", "key": uuid.uuid4().hex})

    post()
    for name, path in (
        (f"thread.html of {posts} long posts", f"/tables/{talkative}/thread.html"),
        ("record.json", f"/tables/{talkative}/record.json"),
        ("their own data", "/account/data.json"),
    ):
        beside(f"four download {name}", [fetcher(server, path, one) for one in club.cookies[:4]], post)
    wrong = {"name": "Member 0", "password": "not this one"}
    beside("20 wrong logins at once", [fetcher(server, "/account/login/", "a=b", wrong)] * 20, post)
    measure_heavy_inputs(server, club, post)


def measure_heavy_inputs(server: Server, club: "Club", bystander: Callable[[], object]) -> None:
    sender, table = Client(server, club.tokens[0]), club.table("imperium")

    def send(text: str) -> None:
        assert (
            sender.call("POST", f"/tables/{table}/messages", {"text": text, "key": uuid.uuid4().hex})[0] < 500
        )

    def open_with_many_roles() -> None:
        wanted = {"game": "retribution", "players": 20, "options": {"roles": ["medico"] * 200_000}}
        assert sender.call("POST", "/tables", wanted)[0] in (409, 422)

    def send_spoilers_and_read_them() -> None:
        # The first is refused, and the second is about the longest that is not.
        for lines in (4_900, 980):
            for number in range(40):
                send("[spoiler]" * 8 + f"{number}" + "a\n" * lines + "[/spoiler]" * 8)
        status, page = sender.fetch("GET", f"/tables/{table}/", Cookie=club.cookies[0])
        print(f"their page answers {status}, with {len(page) / 1e6:.1f} MB")

    accents = {"name": "a" + "\u0301\u0316" * 50_000, "password": "not this one"}
    for name, job in (
        ("a login with 100,000 accents", fetcher(server, "/account/login/", "a=b", accents)),
        ("a post of 9,999 backticks", lambda: send("a" + "`" * 9_999)),
        ("80 posts of nested spoilers, and their page", send_spoilers_and_read_them),
        ("a table with 200,000 roles", open_with_many_roles),
    ):
        beside(name, [job], bystander)


def wait_for_quick_bots(person: Client) -> float:
    """From opening a table to the first moment at which the bots have sent all their orders."""
    started = time.perf_counter()
    path = "/tables/" + person.post("/tables", {"game": "imperios", "players": 4, "bots": 3})["id"]
    while (seen := person.get(path))["phase"]["must"] != [seen["seat"]]:
        time.sleep(0.05)
    return time.perf_counter() - started


def measure_bots(server: Server, club: "Club") -> None:
    greedy, other = (Client(server, token) for token in club.tokens[:2])
    wait_for_quick_bots(other)
    alone = [wait_for_quick_bots(other) for _ in range(3)]
    for _ in range(20):
        greedy.post("/tables", {"game": "imperios", "players": 6, "bots": 6, "bot": "search", "role": "host"})
    # The first wait includes starting a process.
    crowded = [wait_for_quick_bots(other) for _ in range(4)]
    for name, waits in (("on an idle site", alone), ("beside one host's 20 tables of search bots", crowded)):
        print(f"quick bots answer {name} in", ", ".join(f"{wait:.1f} s" for wait in waits))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--posts", type=int, default=4_464)
    posts = parser.parse_args().posts
    with tempfile.TemporaryDirectory(dir=".") as folder, Server(Path(folder)) as server:
        for limit, most in ((resource.RLIMIT_AS, MEMORY_BYTES), (resource.RLIMIT_CPU, CPU_SECONDS)):
            resource.prlimit(server.process.pid, limit, (most, most))
        os.environ.update(DATABASE_URL="", ASTROLABIO_LIMITS=ROOMY, ASTROLABIO_SECRET_KEY="")
        boot.set_up_django(Path(folder))
        from benchmarks.seeding import Club

        club = Club("Member", 4)
        measure_long_requests(server, club, posts)
        measure_bots(server, club)
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[0]
        print(f"the server's peak memory: {int(peak) // 1024} MB")


if __name__ == "__main__":
    main()
