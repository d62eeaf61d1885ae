"""How well each level of bot plays, and how long the search bot thinks. See docs/lab.md.

python benchmarks/strength.py imperium search heuristic --matches 100 --seed 1
python benchmarks/strength.py retribution search heuristic --side Xeno --players 10
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence

from astrolabio import Match
from astrolabio.lab.intervals import wilson
from astrolabio.lab.job import Job, brief_of
from astrolabio.lab.playing import decisions, study_of
from astrolabio.lab.report.sections import percent


def thinking_times(match: Match, bots: Sequence[str], seats: Sequence[int]) -> list[float]:
    """Plays the match, and returns the seconds of CPU that those seats spent on each of their turns."""
    turns: Counter[tuple[int, str]] = Counter()
    phase, before = match.prompt.id, time.process_time()
    for seat, _ in decisions(match, bots):
        now = time.process_time()
        if seat in seats:
            turns[seat, phase] += now - before
        phase, before = match.prompt.id, now
    return list(turns.values())


def measure(job: Job, side: str | None) -> None:
    """The first bot plays one seat, by rotation as in `astrolabio simulate`, or else every seat of a side."""
    brief = brief_of(job)
    study = study_of(job.game, brief.variants[0].content)
    wins, seconds = 0.0, []
    for played, number in enumerate(range(job.first, job.first + job.matches), 1):
        match = Match.new(study.game, job.players, brief.seed_of(number), brief.variants[0].options)
        if side is None:
            seats = [-number % job.players]
        else:
            seats = [s for s in range(job.players) if study.traits(match.state, s, ())["Side"] == side]
        bots = [job.bots[seat not in seats] for seat in range(job.players)]
        seconds += thinking_times(match, bots, seats)
        winners = match.outcome.winners
        if seats[0] in winners:
            wins += 1 if side else 1 / len(winners)
        if played % 10 == 0 or played == job.matches:
            print(
                f"{job.game}, {side or 'one seat'} {job.bots[0]} against {job.bots[1]}: "
                f"{wins:g} of {played}, {percent(wilson(wins, played))}; "
                f"a turn takes {sum(seconds) / len(seconds):.2f} s, and at most {max(seconds):.2f} s",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("bots", nargs=2, metavar="bot", help="the one that is measured, and all the others")
    parser.add_argument("--side", help="a value of the game's trait Side, known from the start")
    for name, default in (("players", 2), ("matches", 100), ("seed", 0), ("first", 0)):
        parser.add_argument(f"--{name}", type=int, default=default)
    settings = vars(parser.parse_args())
    side = settings.pop("side")
    measure(Job(**settings), side)


if __name__ == "__main__":
    main()
