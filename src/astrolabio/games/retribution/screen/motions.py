"""What is seen to move over the ship."""

from collections.abc import Iterator
from typing import Any

from astrolabio.engine import Event
from astrolabio.games.retribution import events
from astrolabio.games.retribution.screen.controls import GamePage
from astrolabio.widgets import Motion

_SHIP = "#deck-plan"
_PURSE = "#badge .purse"


def motions(event: Event, page: GamePage, draw: Any) -> Iterator[Motion]:
    """`draw` has the macros of `ghosts.html`."""
    yield from _public(event, page, draw)
    yield from _private(event, page, draw)


def _public(event: Event, page: GamePage, draw: Any) -> Iterator[Motion]:
    voice = page.voice
    match event:
        case events.NightFell(day):
            yield _banner(draw, "night", voice.say("phase.night", number=day))
        case events.Dawned(day):
            yield _banner(draw, "day", voice.say("phase.day", number=day))
        case events.IncidentBegan(kind):
            yield _banner(draw, "incident", voice.name("incident", kind))
        case events.MissionBegan(mission):
            yield _banner(draw, "planet", voice.name("mission", mission))
        case events.SaboteurExposed(seat):
            yield _banner(draw, "alien", page.as_of(event).voice.name("seat", seat))
        case events.Died(seat):
            name = page.as_of(event).voice.name("seat", seat)
            yield Motion("fall", ghost=draw.banner("death", name), path=(_SHIP,))
        case events.Voted(voter, target):
            yield Motion("travel", ghost=draw.figure(voter), path=(f"#vote-{voter}", f"#vote-{target}"))
            yield Motion("glow", f"#vote-{target}")
        case events.HullDamaged():
            yield Motion("fall", ghost=draw.blast(), path=(_SHIP,))
            yield Motion("glow", ".hull-gauge, .crack")
        case events.HullMended():
            yield Motion("glow", ".hull-gauge, .hull")
        case events.EngineSabotaged(engines) | events.EngineFailed(engines=engines):
            yield Motion("fall", ghost=draw.blast(), path=(f"#engine-{engines} .nozzle",))
            yield Motion("glow", ".engine-gauge")
        case events.EngineRepaired(engines):
            yield Motion("glow", f"#engine-{engines - 1}, .engine-gauge")
        case events.Travelled():
            yield Motion("glow", ".route-gauge, .running .flame")
        case events.DoorSwitched(room):
            yield Motion("glow", f"#room-{room}")


def _private(event: Event, page: GamePage, draw: Any) -> Iterator[Motion]:
    """Only the seat's own: a máster is told everybody's."""
    match event:
        case events.Gathered(room, seats) if page.seat in seats:
            yield Motion("travel", ghost=draw.figure(page.seat), path=("#badge > a", f"#room-{room}"))
        case events.PiecesGained(page.seat):
            yield _gain(draw, "pieces")
        case events.CardGained(page.seat):
            yield _gain(draw, "card")
        case events.ItemGained(page.seat, item) | events.Crafted(page.seat, item):
            yield _gain(draw, item)
        case events.Gave(to=page.seat):
            yield _gain(draw, event.item or ("pieces" if event.pieces else "card"))
        case events.ItemUsed(page.seat, item):
            yield Motion("travel", ghost=draw.token(item), path=(_PURSE, _SHIP))
        case events.VoteChanged(page.seat):
            yield Motion("glow", _PURSE)


def _banner(draw: Any, picture: str, text: str) -> Motion:
    return Motion("land", ghost=draw.banner(picture, text), path=(_SHIP,))


def _gain(draw: Any, picture: str) -> Motion:
    return Motion("travel", ghost=draw.token(picture), path=(_SHIP, _PURSE))
