"""How often one bare accusation hangs its target among Retribution's bots. See docs/games/retribution.md.

python benchmarks/accusation.py --matches 300 --seed 2026
"""

import argparse

from astrolabio import Match
from astrolabio.bots.rotation import next_waiting
from astrolabio.engine import Sight
from astrolabio.games.retribution.moves import Claim, Ready, Vote
from astrolabio.games.retribution.terms import Assertion
from astrolabio.lab.intervals import wilson
from astrolabio.lab.report.sections import percent

ACCUSER = 0


def play_phase(match: Match) -> None:
    """As at a table: the bots get ready and react until none has more to add, and the accuser closes."""
    phase, seat = match.prompt.id, ACCUSER
    while match.outcome is None and match.prompt.id == phase:
        if bots := [bot for bot in match.prompt.must if bot != ACCUSER]:
            seat = next_waiting(bots, seat)
            match.play(seat, match.hint(seat))
            continue
        sights = (Sight(match.game, match.state, bot, 0, 0) for bot in match.prompt.may if bot != ACCUSER)
        reactions = ((sight.seat, match.game.reaction(sight)) for sight in sights)
        match.play(*next((one for one in reactions if one[1]), (ACCUSER, Ready())))


def is_hanged(players: int, seed: int, assertion: Assertion) -> bool:
    """The accuser speaks and votes first on Day 1, and never again."""
    match, target = Match.new("retribution", players, seed), 1 + seed % (players - 1)
    play_phase(match)
    match.play(ACCUSER, Claim(assertion, target))
    match.play(ACCUSER, Vote(target))
    play_phase(match)
    return [verdict.lynched for verdict in match.state.board.verdicts] == [target]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name, default in (("players", 10), ("matches", 300), ("seed", 0)):
        parser.add_argument(f"--{name}", type=int, default=default)
    settings = parser.parse_args()
    seeds = range(settings.seed, settings.seed + settings.matches)
    for assertion in (Assertion.ALIEN, Assertion.SUSPECT):
        hanged = sum(is_hanged(settings.players, seed, assertion) for seed in seeds)
        print(f"{assertion}: {hanged} of {len(seeds)}, {percent(wilson(hanged, len(seeds)))}")


if __name__ == "__main__":
    main()
