"""The opening state, before anybody has deployed."""

from astrolabio.games.spacefactions.content.board import sides_for
from astrolabio.games.spacefactions.content.types import Count
from astrolabio.games.spacefactions.options import Options
from astrolabio.games.spacefactions.state import Faction, Limits, State, Turn


def setup(count: Count, seats: int, options: Options) -> State:
    usual_truce = count.truce_rounds if seats >= count.truce_factions else 0
    limits = Limits(
        last_round=options.last_round or count.last_round,
        quiet_rounds=options.quiet_rounds or count.quiet_rounds,
        truce_rounds=usual_truce if options.truce_rounds is None else options.truce_rounds,
    )
    return State([Faction(side) for side in sides_for(seats)], limits, Turn(0, 0))
