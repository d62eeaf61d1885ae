"""A move as a short instruction, for when one is suggested."""

from msgspec.structs import asdict

from astrolabio.engine.codec import tag_of
from astrolabio.games.retribution.moves import (
    Aim,
    AnyMove,
    Claim,
    Reorder,
    SabotageEngine,
    Target,
    Use,
    VoteDoor,
    VotePlan,
)
from astrolabio.games.retribution.screen.controls import GamePage
from astrolabio.games.retribution.terms import Door


def describe(move: AnyMove, page: GamePage) -> str:
    key = ".".join(filter(None, ("screen.move", tag_of(move), _variant(move, page))))
    return page.voice.say(key, **asdict(move))


def _variant(move: AnyMove, page: GamePage) -> str:
    match move:
        case Claim(assertion):
            return assertion
        case Use(item):
            return item
        case Target() if page.view.me:
            return page.view.me.power or ""
        case Aim(target=None):
            return "nobody"
        case Reorder(now=True):
            return "now"
        case SabotageEngine(forced=True):
            return "forced"
        case VoteDoor(Door.NEITHER):
            return "neither"
        case VotePlan(corpse=int()):
            return "corpse"
    return ""
