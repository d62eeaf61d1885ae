"""The opening state, before anybody has deployed."""

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.content.board import sides_for
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.content.types import Count
from astrolabio.games.spacefactions.options import Options
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules.launching import FEWEST_IN_FLIGHT
from astrolabio.games.spacefactions.state import Faction, Limits, State, Turn


def setup(catalog: Catalog, seats: int, options: Options) -> State:
    factions = [Faction.undeployed(side, catalog.fleet) for side in sides_for(seats)]
    return State(factions, _limits(catalog.count, seats, options), Turn(0, 0))


def check_options(count: Count, seats: int, options: Options) -> None:
    """The truce must be over before the game can end, by its last round or by quiet rounds."""
    limits = _limits(count, seats, options)
    if limits.truce_rounds >= limits.last_round:
        raise Refusal(Why.TRUCE_OUTLASTS_GAME, truce=limits.truce_rounds, last=limits.last_round)
    # The opening rounds are not quiet if everybody has to launch in them.
    quiet_ending = limits.quiet_rounds + (FEWEST_IN_FLIGHT if limits.forced_launch else 0)
    if limits.truce_rounds >= quiet_ending:
        raise Refusal(Why.TRUCE_OUTLASTS_QUIET, truce=limits.truce_rounds, quiet=limits.quiet_rounds)


def _limits(count: Count, seats: int, options: Options) -> Limits:
    usual_truce = count.truce_rounds if seats >= count.truce_factions else 0
    return Limits(
        last_round=options.last_round or count.last_round,
        quiet_rounds=options.quiet_rounds or count.quiet_rounds,
        truce_rounds=usual_truce if options.truce_rounds is None else options.truce_rounds,
        forced_launch=options.forced_launch,
        centre_scores=options.centre_scores,
        last_faction_scores=options.last_faction_scores,
        head_start=options.head_start,
    )
