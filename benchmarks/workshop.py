"""Whether the site's lab slows a table. It stops by itself, in about two minutes.

python -m benchmarks.workshop [--seconds 10] [--rounds 4]
"""

import argparse
import os
import statistics
import tempfile
from itertools import cycle
from pathlib import Path

from astrolabio.conformance.variants import random_variant
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.lab.trials import table_sizes
from astrolabio.web.server import boot
from benchmarks.load import GAMES_AT_ONCE, STEADY_RATE, Game, play
from benchmarks.server import ROOMY, Server


def measure(server: Server, seconds: int, rounds: int) -> None:
    """Spells with and without the lab take turns, so that a slow spell of the machine falls on both."""
    from astrolabio.tables.models import Experiment
    from astrolabio.tables.people import accounts
    from astrolabio.tables.variants import experiments, shelf
    from benchmarks.seeding import Club

    club = Club("Member", 20)
    variants = [
        shelf.create(
            accounts.register(name, None), random_variant(load_game(name), 0, 5), shelf.Cover(name, "en")
        )
        for name in game_ids()
    ]
    times: dict[bool, list[float]] = {False: [], True: []}
    for with_lab in [False, True] * rounds:
        games = [
            Game(server, club, club.table(name)) for name, _ in zip(cycle(game_ids()), range(GAMES_AT_ONCE))
        ]
        # The first moves of a table load its game, and are not counted. The lab's start is.
        play(games, 1, STEADY_RATE)
        for variant in variants if with_lab else ():
            experiments.start(variant, table_sizes(shelf.edition(variant).game)[0], experiments.MOST_MATCHES)
        times[with_lab] += play(games, seconds, STEADY_RATE)
        for variant in variants:
            experiments.stop(variant)
    for with_lab, taken in times.items():
        median, slowest = statistics.median(taken), statistics.quantiles(taken, n=100)[-1]
        print(f"{'with' if with_lab else 'without'} the lab, {len(taken)} moves:", end=" ")
        print(f"median {1000 * median:.1f} ms, 99th percentile {1000 * slowest:.1f} ms")
    print(f"the lab played {sum(one.played for one in Experiment.objects.all())} pairs of matches meanwhile")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--rounds", type=int, default=4)
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=".") as folder, Server(Path(folder)) as server:
        os.environ.update(DATABASE_URL="", ASTROLABIO_LIMITS=ROOMY, ASTROLABIO_SECRET_KEY="")
        boot.set_up_django(Path(folder))
        measure(server, chosen.seconds, chosen.rounds)


if __name__ == "__main__":
    main()
