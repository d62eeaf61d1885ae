"""Random legal decisions a second, ours and the peers', in one run on one core. See docs/lab.md.

python benchmarks/speed.py [--peers PYTHON] [--seconds 2] [--rounds 5]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import venv
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

PEERS = ("catanatron==3.2.1", "chess==2.0.0", "diplomacy==1.1.2")
YARDSTICK = "catanatron"
OURS = ("imperios:4", "imperios:12", "imperium:4", "retribution:20", "spacefactions:4")
PLAYER = Path(__file__).with_name("speed_players.py")


@contextmanager
def throwaway_environment() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = str(Path(folder, "bin", "python"))
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PEERS], check=True)
        yield python


def measure(python: str, engine: str, seconds: float, seed: int) -> tuple[float, float]:
    """Decisions and matches for each second of CPU."""
    command = [python, str(PLAYER), engine, str(seconds), str(seed)]
    decisions, matches, spent = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return decisions / spent, matches / spent


def compare(peers_python: str, seconds: float, rounds: int) -> None:
    engines = {peer.partition("=")[0]: peers_python for peer in PEERS} | dict.fromkeys(OURS, sys.executable)
    runs: dict[str, list[tuple[float, float]]] = {engine: [] for engine in engines}
    # They take turns, so that a slow spell of the machine falls on all alike.
    for seed in range(1, rounds + 1):
        for engine, python in engines.items():
            runs[engine].append(measure(python, engine, seconds, seed))
    speeds = {engine: sorted(speed for speed, _ in each) for engine, each in runs.items()}
    print(f"{'engine':18}{'decisions/s':>12}{'range':>18}{'matches/s':>11}{'× ' + YARDSTICK:>14}")
    for engine, each in speeds.items():
        spread, matches = f"{each[0]:,.0f}–{each[-1]:,.0f}", median(pace for _, pace in runs[engine])
        ratio = median(each) / median(speeds[YARDSTICK])
        print(f"{engine:18}{median(each):12,.0f}{spread:>18}{matches:11.2f}{ratio:14.2f}")
    growth = median(speeds["imperios:4"]) / median(speeds["imperios:12"])
    print(f"A decision among 12 empires costs {growth:.2f} times one among 4.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", metavar="PYTHON", help="an interpreter that already has the peers")
    parser.add_argument("--seconds", type=float, default=2, help="of CPU, for each engine in each round")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with ExitStack() as stack:
        python = arguments.peers or stack.enter_context(throwaway_environment())
        compare(python, arguments.seconds, arguments.rounds)


if __name__ == "__main__":
    main()
