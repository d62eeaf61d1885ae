"""Kills a loaded server with SIGKILL at random moments, and checks that nothing acknowledged was lost.

python -m benchmarks.crashes --kills 100 [--database postgresql://…]
"""

import argparse
import http.client
import random
import tempfile
import threading
import time
import uuid
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from astrolabio.engine.registry import game_ids, load_game
from benchmarks.server import Client, Server

PATIENCE_SECONDS = 120


class Player:
    """Plays one game after another against bots, sending a move again until it is answered."""

    def __init__(self, client: Client, game: str) -> None:
        self.client = client
        self.game = game
        self.luck = random.Random(game)
        self.acknowledged: defaultdict[str, list[str]] = defaultdict(list)
        self.table = ""

    def insist(self, method: str, path: str, data: object = None) -> tuple[int, Any]:
        give_up = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            try:
                return self.client.call(method, path, data)
            except (OSError, http.client.HTTPException):
                time.sleep(0.05)
        raise TimeoutError("the server did not come back")

    def play_until(self, stop: threading.Event) -> None:
        while not stop.is_set():
            if not self.table:
                players = load_game(self.game).min_players
                wanted = {"game": self.game, "players": players, "bots": players - 1}
                self.table = self.insist("POST", "/tables", wanted)[1]["id"]
            if self.step(self.table) == "finished":
                self.table = ""

    def step(self, table: str) -> str:
        _, seen = self.insist("GET", f"/tables/{table}")
        assert not seen["paused"], f"table {table} has stopped"
        if seen["outcome"] is not None:
            return "finished"
        if not seen["my_turn"]:
            time.sleep(0.02)
            return "waiting"
        sent = {"move": self.luck.choice(seen["choices"]), "key": uuid.uuid4().hex, "prompt": seen["prompt"]}
        status, answer = self.insist("POST", f"/tables/{table}/moves", sent)
        assert status in (200, 409), (status, answer)
        if status == 200:
            self.acknowledged[table].append(sent["key"])
        return "moved"

    def check(self) -> None:
        for table, keys in self.acknowledged.items():
            stored = [
                move["key"] for move in self.client.get(f"/tables/{table}/moves")["moves"] if move["key"]
            ]
            assert stored == keys, f"table {table}: {Counter(keys) - Counter(stored)} lost, of {len(keys)}"
            give_up = time.monotonic() + PATIENCE_SECONDS
            while self.step(table) == "waiting":
                assert time.monotonic() < give_up, f"table {table} does not play on"


def _acknowledged(players: list[Player]) -> int:
    return sum(len(keys) for player in players for keys in list(player.acknowledged.values()))


def _await_traffic(players: list[Player]) -> None:
    """A server that has just started is idle for a moment, and killing it then would prove little."""
    wanted, give_up = _acknowledged(players) + 3, time.monotonic() + PATIENCE_SECONDS
    while _acknowledged(players) < wanted:
        assert time.monotonic() < give_up, "no moves are being made"
        time.sleep(0.02)


def run(folder: Path, kills: int, database: str = "") -> int:
    """Returns how many moves were acknowledged."""
    luck, stop = random.Random(0), threading.Event()
    with Server(folder, DATABASE_URL=database) as server, ThreadPoolExecutor() as pool:
        token = server.add_user(uuid.uuid4().hex[:20]).token
        players = [Player(Client(server, token), game) for game in game_ids()]
        playing = [pool.submit(player.play_until, stop) for player in players]
        try:
            for _ in range(kills):
                _await_traffic(players)
                time.sleep(luck.uniform(0, 0.5))
                server.kill()
                server.start()
        finally:
            stop.set()
        for future, player in zip(playing, players, strict=True):
            future.result()
            player.check()
    return _acknowledged(players)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--database", default="", help="an empty PostgreSQL database; else SQLite")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        moves = run(Path(scratch), chosen.kills, chosen.database)
    print(f"{chosen.kills} kills: all {moves} acknowledged moves are there once, and every table plays on")
