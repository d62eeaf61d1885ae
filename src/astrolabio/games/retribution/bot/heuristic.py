"""The heuristic bot. It goes down a list of concerns, and makes the first move that one of them asks for.

A concern that has been seen to gives no move, so a bot's turn ends when none of them has one.
"""

from collections.abc import Callable, Sequence

from astrolabio.games.retribution.bot import debate, duties, goods, night, xeno
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.moves import AnyMove, Ready

Concern = Callable[[Mind], AnyMove | None]

_GOODS: tuple[Concern, ...] = (
    goods.search_corpses,
    xeno.adopt,
    goods.use_items,
    goods.craft,
    goods.pool_pieces,
    goods.leave_standing_orders,
)
_BY_DAY: tuple[Concern, ...] = (
    debate.report,
    duties.face_the_incident,
    *_GOODS,
    duties.use_day_power,
    duties.steer,
    duties.go_on_the_mission,
    debate.lie,
    debate.deny,
    debate.accuse,
    debate.vote,
)
_BY_NIGHT: tuple[Concern, ...] = (
    *_GOODS,
    night.choose_room,
    night.use_power,
    night.rewrite_personnel,
    xeno.hunt,
    xeno.use_gene,
    xeno.kill,
    xeno.list_roles,
)


def decide(mind: Mind) -> AnyMove:
    return _first(mind, _BY_NIGHT if mind.board.night else _BY_DAY) or Ready()


def react(mind: Mind) -> AnyMove | None:
    """Once ready, it leaves the night's orders alone: a person on its team may have changed them."""
    return _first(mind, _GOODS if mind.board.night else _BY_DAY)


def _first(mind: Mind, concerns: Sequence[Concern]) -> AnyMove | None:
    return next(filter(None, (concern(mind) for concern in concerns)), None)
