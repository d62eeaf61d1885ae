"""The site under load, on loopback and on SQLite. It stops by itself, in about five minutes.

python -m benchmarks.load [--seconds 20] [--streams 2000] [--tables 10000]
"""

import argparse
import os
import random
import resource
import socket
import statistics
import tempfile
import time
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from astrolabio.engine.registry import bot_names, game_ids
from astrolabio.web import boot
from benchmarks.server import ROOMY, Client, Server

if TYPE_CHECKING:
    from benchmarks.seeding import Club

GAMES_AT_ONCE = 8
STEADY_RATE = 50


class Game:
    """Real play at one table: read it as the seat that is waited for, and send one of its choices."""

    def __init__(self, server: Server, club: "Club", table: str) -> None:
        self.table = table
        self.clients = [Client(server, token) for token in club.tokens]
        self.luck = random.Random(0)
        self.seat = 0

    def move(self) -> float | None:
        """How many seconds the move took to be answered, or None once the game is over."""
        while not (seen := self.clients[self.seat].get(f"/tables/{self.table}"))["my_turn"]:
            if seen["outcome"]:
                return None
            self.seat = next(iter(seen["phase"]["must"]), (self.seat + 1) % len(seen["names"]))
        sent = {"move": self.luck.choice(seen["choices"]), "key": uuid.uuid4().hex}
        started = time.perf_counter()
        self.clients[self.seat].post(f"/tables/{self.table}/moves", sent)
        return time.perf_counter() - started


def play(games: list[Game], seconds: float, rate: float | None = None) -> list[float]:
    """As fast as the server answers, or at a `rate`. Then lateness counts too, so a stall cannot hide."""
    started = time.perf_counter()

    def keep_playing(number: int) -> list[float]:
        times: list[float] = []
        due = started + (number / rate if rate else 0)
        while due < started + seconds and time.perf_counter() < started + 2 * seconds:
            late = time.perf_counter() - due if rate else 0
            time.sleep(max(0, -late))
            if (took := games[number].move()) is None:
                break
            times.append(took + max(0, late))
            due = due + len(games) / rate if rate else time.perf_counter()
        return times

    with ThreadPoolExecutor(len(games)) as pool:
        return [took for times in pool.map(keep_playing, range(len(games))) for took in times]


def open_stream(server: Server, table: str, cookie: str) -> socket.socket:
    stream = socket.create_connection(("127.0.0.1", server.port))
    stream.sendall(
        f"GET /stream?table={table} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookie}\r\n\r\n".encode()
    )
    assert stream.recv(4096).startswith(b"HTTP/1.1 200")
    return stream


def median_ms(measure: Callable[[], float | None], times: int = 40) -> float:
    return 1000 * statistics.median(took for _ in range(times) if (took := measure()) is not None)


def page_ms(server: Server, table: str, cookie: str) -> float:
    browser = Client(server, "")

    def load_page() -> float:
        started = time.perf_counter()
        assert browser.fetch("GET", f"/tables/{table}/", Cookie=cookie)[0] == 200
        return time.perf_counter() - started

    return median_ms(load_page)


def measure_growth(server: Server, club: "Club", others: "Club", tables: int) -> list[str]:
    """Returns the tables that it fills the site with."""
    early = {game: median_ms(Game(server, club, club.table(game)).move) for game in game_ids()}
    crowd = [others.table("spacefactions", 2) for _ in range(tables)]
    for game in game_ids():
        page = page_ms(server, club.table_in_progress(game, 0.5), club.cookies[0])
        late = median_ms(Game(server, club, club.table_in_progress(game, 0.8)).move)
        print(f"{game}: a page {page:.1f} ms; a move {early[game]:.1f} ms early on an empty site,", end=" ")
        print(f"{late:.1f} ms later among {tables} tables ({late / early[game]:.2f} times)")
    for posts in (50, 5_000):
        table = club.table("imperium")
        club.chat(table, posts)
        print(f"a page whose thread has {posts} posts: {page_ms(server, table, club.cookies[0]):.1f} ms")
    return crowd


def measure_load(
    server: Server, club: "Club", others: "Club", crowd: list[str], streams: int, seconds: int
) -> None:
    def fresh_games() -> list[Game]:
        games = [
            Game(server, club, club.table(name)) for name, _ in zip(cycle(game_ids()), range(GAMES_AT_ONCE))
        ]
        watching.extend(
            open_stream(server, game.table, cookie) for game in games for cookie in club.cookies[:2]
        )
        return games

    watching = [
        open_stream(server, table, others.cookies[0]) for table, _ in zip(cycle(crowd), range(streams))
    ]
    bot = "search" if "search" in bot_names() else "heuristic"
    Client(server, club.tokens[0]).post(
        "/tables", {"game": "imperios", "players": 12, "bots": 12, "bot": bot, "role": "host"}
    )
    print(f"with {streams} streams open and the {bot} bot thinking:")
    games, started = fresh_games(), time.perf_counter()
    moves = len(play(games, seconds))
    print(f"  {moves / (time.perf_counter() - started):.0f} durable moves a second, each after a read")
    times = play(fresh_games(), seconds, STEADY_RATE)
    slowest = statistics.quantiles(times, n=100)[-1]
    print(
        f"  at {len(times) / seconds:.0f} a second: median {1000 * statistics.median(times):.0f} ms,", end=" "
    )
    print(f"99th percentile {1000 * slowest:.0f} ms")
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    print(f"  the server's peak memory: {int(status.split('VmHWM:')[1].split()[0]) // 1024} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("--seconds", 20), ("--streams", 2_000), ("--tables", 10_000)):
        parser.add_argument(name, type=int, default=default)
    chosen = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, chosen.streams + 1_000), most_files))
    with tempfile.TemporaryDirectory(dir=".") as folder, Server(Path(folder)) as server:
        os.environ.update(DATABASE_URL="", ASTROLABIO_LIMITS=ROOMY, ASTROLABIO_SECRET_KEY="")
        boot.set_up_django(Path(folder))
        from benchmarks.seeding import Club

        club, others = Club("Member", 20), Club("Other", 2)
        crowd = measure_growth(server, club, others, chosen.tables)
        measure_load(server, club, others, crowd, chosen.streams, chosen.seconds)


if __name__ == "__main__":
    main()
