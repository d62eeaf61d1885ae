"""How many times a game passes from one person to another. See docs/games/imperium.md.

python benchmarks/handovers.py imperium --matches 300 --seed 2031
python benchmarks/handovers.py imperium --matches 300 --seed 2031 --preset by_the_book

Every seat plays its hints, and acts only while the game waits for it. A handover is any move made by another
seat than the move before, so nothing is saved by counting people as if they acted at the same time.
"""

import argparse
from collections import Counter
from statistics import fmean, median, stdev

from astrolabio import Match


def handovers(match: Match) -> Counter[str]:
    """Plays the match, and counts its handovers by the phase in which the next person is waited for."""
    counts: Counter[str] = Counter()
    seat = match.waiting_for[0]
    while match.outcome is None:
        if seat not in match.waiting_for:
            seat = match.waiting_for[0]
            counts[match.prompt.phase] += 1
        match.play(seat, match.hint(seat))
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--preset")
    parser.add_argument("--off", action="append", default=[], metavar="OPTION", help="an option to turn off")
    for name, default in (("players", 4), ("matches", 100), ("seed", 0)):
        parser.add_argument(f"--{name}", type=int, default=default)
    asked = parser.parse_args()
    options = dict.fromkeys(asked.off, False)
    played = [
        handovers(
            Match.new(asked.game, asked.players, f"{asked.seed}-{number}", options, preset=asked.preset)
        )
        for number in range(asked.matches)
    ]
    totals = [counts.total() for counts in played]
    margin = 1.96 * stdev(totals) / len(totals) ** 0.5
    print(f"{fmean(totals):.1f} ± {margin:.1f} handovers a game (95%); the median is {median(totals):g}")
    for phase, count in sum(played, Counter()).most_common():
        print(f"  {phase}: {count / len(played):.1f}")


if __name__ == "__main__":
    main()
