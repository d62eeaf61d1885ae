"""The balance figures of docs/games/spacefactions.md that `astrolabio simulate` does not count.

python -m tests.games.spacefactions.figures PLAYERS MATCHES SEED
"""

import sys
from collections import Counter

from astrolabio import Match
from astrolabio.games.spacefactions import events
from astrolabio.lab.simulation import play_out

KINDS = (events.ShipLost, events.Jumped, events.Flanked, events.Boarded, events.MothershipLost)


def figures(players, matches, seed):
    totals = Counter()
    for number in range(matches):
        match = Match.new("spacefactions", players, f"{seed}/{number}")
        play_out(match, ["heuristic"] * players)
        view, winners = match.view(), match.outcome.winners
        told = [told.event for told in match.events()]
        totals["rounds"] += view.round
        totals["first player's wins"] += (view.first_seat in winners) / len(winners)
        totals[f"ending {match.outcome.reason}"] += 1
        for kind in KINDS:
            totals[f"games with {kind.__name__}"] += any(isinstance(event, kind) for event in told)
        for event in told:
            if isinstance(event, events.Deployed) and len(event.motherships) == 1:
                totals["large motherships"] += 1
                totals["large motherships' wins"] += (event.seat in winners) / len(winners)
    return {name: total / matches for name, total in sorted(totals.items())}


if __name__ == "__main__":
    for name, mean in figures(*map(int, sys.argv[1:])).items():
        print(f"{name}: {mean:.3f} a match")
