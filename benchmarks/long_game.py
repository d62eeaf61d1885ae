"""How Imperios' state grows in a long game of 12 bots in three factions. See docs/games/imperios.md.

python benchmarks/long_game.py [--by-the-book]
"""

import sys
import time
import zlib

import msgspec

from astrolabio import Match
from astrolabio.engine import Dice, Log

TURNS = (20, 50, 100, 200)


def move_time(match: Match, stored: bytes) -> float:
    """What a table does with the state for one move: load it, play, and store it. The best of 20, in ms."""
    seat, times = match.waiting_for[0], []
    move = match.choices(seat)[0]
    for _ in range(20):
        started = time.process_time()
        state = msgspec.json.decode(stored, type=match.game.state_type)
        match.game.apply(state, seat, move, Dice(0), Log())
        msgspec.json.encode(state)
        times.append(time.process_time() - started)
    return 1000 * min(times)


def main(house_rules: dict[str, None]) -> None:
    match = Match.new("imperios", 12, 1, {"factions": 3, "turn_limit": TURNS[-1], **house_rules})
    turn = snapshots = 0
    print("turn  empires  state (kB)  snapshots so far (MB)  move (ms)")
    while match.outcome is None and turn < TURNS[-1]:
        if match.state.turn > turn:
            turn, stored = match.state.turn, msgspec.json.encode(match.state)
            snapshots += len(zlib.compress(stored))
            if turn in TURNS:
                sizes = f"{len(stored) / 1e3:12.0f}{snapshots / 1e6:23.1f}"
                print(f"{turn:4}{len(match.state.living()):9}{sizes}{move_time(match, stored):11.1f}")
        seat = match.waiting_for[0]
        match.play(seat, match.hint(seat))


if __name__ == "__main__":
    main({"advance_lifespan": None} if "--by-the-book" in sys.argv else {})
