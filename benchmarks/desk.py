"""How long a site takes to read a long thread at the desk, and how another table's moves fare meanwhile."""

import argparse
import re
import statistics
import sys
import tempfile
import threading
import time
from http.cookiejar import CookieJar
from itertools import count
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, Request, build_opener

from benchmarks.server import Client, Server
from benchmarks.threads import NAMES, write_pages
from tests.forum.threads.pages import THEMES


class Master:
    """Sends what the desk's page would."""

    def __init__(self, server: Server) -> None:
        self.cookies, self.keys = CookieJar(), count()
        self.browser = build_opener(HTTPCookieProcessor(self.cookies))
        self.url = f"{server.url}/games/retribution/desk/"
        self.look()
        players = [
            field for name in NAMES for field in (("name", name), ("other_names", ""), ("part", "player"))
        ]
        self.url = self.send("", [("open", "on"), ("nickname", "Zoe"), *players])

    def look(self) -> str:
        return self.browser.open(self.url).read().decode()

    def send(self, action: str, fields: list[tuple[str, str]]) -> str:
        token = next(cookie.value or "" for cookie in self.cookies if cookie.name == "csrftoken")
        headers = {"X-CSRFToken": token, "X-Key": str(next(self.keys))}
        with self.browser.open(Request(self.url + action, urlencode(fields).encode(), headers)) as response:
            return response.url


def time_moves(player: Client, stop: threading.Event, times: list[float]) -> None:
    """Says "ready" and takes it back, at a table that waits for somebody else."""
    table = player.post("/tables", {"game": "retribution", "players": 8, "role": "practice"})["id"]
    for number in count():
        move = {"type": "not_ready" if number % 2 else "ready"}
        start = time.perf_counter()
        player.post(f"/tables/{table}/moves", {"move": move, "key": str(number), "seat": 0})
        times.append(time.perf_counter() - start)
        if stop.wait(0.05):
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=100)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "site") as server:
        paths, votes = write_pages(THEMES["prosilver 3.3"], parser.parse_args().pages, Path(folder))
        master, stop, moves = Master(server), threading.Event(), []
        master.send("close/", [("prompt", "night-0")])
        mover = threading.Thread(target=time_moves, args=(server.add_user("Sol"), stop, moves))
        mover.start()
        try:
            start = time.perf_counter()
            for path in paths:
                master.send("paste/", [("thread", ""), ("html", path.read_text(encoding="utf-8"))])
            pasted = time.perf_counter()
            page = master.look()
            drawn = time.perf_counter()
        finally:
            stop.set()
            mover.join()
    understood = len(re.findall(r'class="line order"', page))
    print(f"{len(paths)} pages stored in {pasted - start:.1f} s")
    print(f"the desk drawn in {drawn - pasted:.1f} s")
    print(f"{understood} standing votes of {len(votes)}")
    print(f"other moves: median {statistics.median(moves) * 1e3:.0f} ms, worst {max(moves) * 1e3:.0f} ms")
    sys.exit(understood != len(votes))


if __name__ == "__main__":
    main()
