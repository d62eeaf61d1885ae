"""The site under load, on loopback and on SQLite. It stops by itself, in about seven minutes.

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

from astrolabio.engine.registry import game_ids
from astrolabio.web.server import boot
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
        return self.send(self.luck.choice(seen["choices"]))

    def send(self, move: object) -> float:
        sent = {"move": move, "key": uuid.uuid4().hex}
        started = time.perf_counter()
        self.clients[self.seat].post(f"/tables/{self.table}/moves", sent)
        return time.perf_counter() - started


class Script(Game):
    """Sends moves and reads nothing: they are worked out beforehand, from the table's seed."""

    def __init__(self, server: Server, club: "Club", table: str) -> None:
        super().__init__(server, club, table)
        self.moves = iter(club.random_game(table))

    def move(self) -> float | None:
        self.seat, move = next(self.moves, (0, None))
        return None if move is None else self.send(move)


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


def medians_ms(*measures: Callable[[], float | None], times: int = 40) -> list[float]:
    """They take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[measure() for measure in measures] for _ in range(times)]
    return [1000 * statistics.median(filter(None, each)) for each in zip(*rounds, strict=True)]


def page_loader(server: Server, table: str, cookie: str) -> Callable[[], float]:
    browser = Client(server, "")

    def load_page() -> float:
        started = time.perf_counter()
        assert browser.fetch("GET", f"/tables/{table}/", Cookie=cookie)[0] == 200
        return time.perf_counter() - started

    return load_page


def copy_of(server: Server) -> Server:
    copy = Server(server.data / "copy")
    server.command("backup", server.data / "backup").check_returncode()
    copy.command("restore", server.data / "backup").check_returncode()
    return copy


def measure_growth(server: Server, club: "Club", others: "Club", tables: int) -> list[str]:
    """Returns the tables that it fills the site with."""
    fresh = {game: club.table(game) for game in game_ids()}
    with copy_of(server) as empty:
        crowd = [others.table("spacefactions", 2) for _ in range(tables)]
        for game in game_ids():
            advanced = Game(server, club, club.table_in_progress(game, 0.8))
            early, late = medians_ms(Game(empty, club, fresh[game]).move, advanced.move)
            print(f"{game}: a move takes {early:.1f} ms early on an empty site,", end=" ")
            print(f"{late:.1f} ms late among {tables} tables ({late / early:.2f} times)")
    return crowd


def measure_pages(server: Server, club: "Club") -> None:
    for game in game_ids():
        table = club.table_in_progress(game, 0.5)
        (page,) = medians_ms(page_loader(server, table, club.cookies[club.waited_for(table)]))
        print(f"{game}: a page takes {page:.1f} ms, in mid-game and with a move to make")
    threads = {posts: club.table("retribution") for posts in (50, 5_000)}
    for posts, table in threads.items():
        club.chat(table, posts)
    pages = medians_ms(*(page_loader(server, table, club.cookies[0]) for table in threads.values()))
    for posts, page in zip(threads, pages, strict=True):
        print(f"a page whose thread has {posts} posts: {page:.1f} ms")


def measure_load(
    server: Server, club: "Club", others: "Club", crowd: list[str], streams: int, seconds: int
) -> None:
    def fresh_games(kind: type[Game]) -> list[Game]:
        """Each has its own people, two of whom have its page open."""
        games = []
        for name, _ in zip(cycle(game_ids()), range(GAMES_AT_ONCE)):
            people = type(club)(f"Player {len(watching)}", 20)
            games.append(game := kind(server, people, people.table(name)))
            watching.extend(open_stream(server, game.table, cookie) for cookie in people.cookies[:2])
        return games

    watching = [
        open_stream(server, table, others.cookies[0]) for table, _ in zip(cycle(crowd), range(streams))
    ]
    Client(server, club.tokens[0]).post(
        "/tables", {"game": "imperios", "players": 12, "bots": 12, "bot": "search", "role": "host"}
    )
    print(f"with {streams} streams open and the search bot thinking:")
    for kind, how in ((Game, "each after a read"), (Script, "with no reads")):
        games, started = fresh_games(kind), time.perf_counter()
        moves = len(play(games, seconds))
        print(f"  {moves / (time.perf_counter() - started):.0f} durable moves a second, {how}")
    times = play(fresh_games(Game), seconds, STEADY_RATE)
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
        measure_pages(server, club)
        measure_load(server, club, others, crowd, chosen.streams, chosen.seconds)


if __name__ == "__main__":
    main()
