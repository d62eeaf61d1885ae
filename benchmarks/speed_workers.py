"""What a second worker gains, and whether memory grows with the number of matches. See docs/lab.md.

python benchmarks/speed_workers.py [--game imperium] [--matches 1000]
"""

import argparse
import os
import subprocess
import sys
import time


def simulate(game: str, matches: int, workers: int) -> tuple[float, float]:
    """Seconds by the clock, start-up included, and the megabytes of the largest process."""
    command = [sys.executable, "-m", "astrolabio", "simulate", game, "--json"]
    started = time.perf_counter()
    process = subprocess.Popen(
        [*command, f"--matches={matches}", f"--workers={workers}"], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the simulation failed")
    return time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="imperium")
    parser.add_argument("--matches", type=int, default=1000)
    arguments = parser.parse_args()
    seconds = {}
    for workers in (1, 2):
        for matches in (arguments.matches // 10, arguments.matches):
            seconds[workers], megabytes = simulate(arguments.game, matches, workers)
            print(f"--workers {workers} --matches {matches}: {seconds[workers]:.1f} s, {megabytes:.1f} MB")
    print(f"Two workers give {seconds[1] / seconds[2]:.2f} times one.")


if __name__ == "__main__":
    main()
