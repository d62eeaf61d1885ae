"""The guided first game: deploying, two launches and a move by doing them, and then the three attacks."""

from collections.abc import Iterator

from astrolabio.engine import Event
from astrolabio.games.spacefactions.content import Box
from astrolabio.games.spacefactions.events import Boarded, Flanked, Flew, Jumped, Slid
from astrolabio.games.spacefactions.moves import AnyMove, Deploy, Ready, TrustFortune
from astrolabio.games.spacefactions.rules.launching import FEWEST_IN_FLIGHT
from astrolabio.games.spacefactions.screen.acting import Acting
from astrolabio.games.spacefactions.screen.history import RECENT_EVENTS
from astrolabio.games.spacefactions.view import View
from astrolabio.widgets import Lesson, Page

_ATTACKS = Jumped | Flanked | Boarded
_MOVES = Flew | Slid | _ATTACKS
_WAIT = Lesson("wait", task=True)


def lessons(box: Box, page: Page[AnyMove, View], acting: Acting | None) -> Iterator[Lesson]:
    view = page.view
    if page.seat is None:
        return
    yield Lesson("goal")
    if view.turn is None:
        yield _deploying(page)
        return
    own = view.factions[page.seat]
    past = _own_earlier_moves(page)
    if not past and not own.out:
        yield _WAIT if acting is None else _first_turns(acting)
        return
    yield Lesson("jump")
    yield Lesson("flank")
    if any(ship.card for ship in own.ships):
        yield Lesson("letrero", "#sf-letrero")
    if any(faction.motherships for faction in view.factions if faction is not own):
        worth = {"small": box.count.small_mothership, "large": box.count.large_mothership}
        yield Lesson("boarding", f".sf-pieces .sf-hull:not(.seat-{page.seat})", worth)
    if TrustFortune() in page.choices:
        yield Lesson("fortune", ".sf-fortune")
    has_attacked = view.turn.attacked or any(isinstance(event, _ATTACKS) for event in past)
    if acting is not None and not has_attacked and (attack := _attacking(acting)):
        yield attack
    limits = {"quiet": view.quiet_rounds, "rounds": view.last_round}
    yield Lesson("end", "#top [data-sheet]", limits, last=True)


def _own_earlier_moves(page: Page[AnyMove, View]) -> list[Event]:
    events = (told.event for told in page.latest_events(RECENT_EVENTS) if told.phase != page.prompt.id)
    return [event for event in events if isinstance(event, _MOVES) and event.seat == page.seat]


def _deploying(page: Page[AnyMove, View]) -> Lesson:
    if any(isinstance(move, Deploy) for move in page.choices):
        return Lesson("deploy", ".sf-shapes", task=True)
    return Lesson("confirm", "#sf-bar .primary", task=True) if Ready() in page.choices else _WAIT


def _first_turns(acting: Acting) -> Lesson:
    if acting.awaiting_card:
        return Lesson("card", "#sf-hand", {"ship": acting.awaiting_card}, task=True)
    if acting.ship is not None and acting.launching:
        second = len(acting.field.faction.in_flight()) == FEWEST_IN_FLIGHT - 1
        return Lesson("launch_again" if second else "launch", facts={"ship": acting.ship.number}, task=True)
    if acting.offer is not None:
        return _strike(acting)
    if acting.field.turn.acted or acting.exhausted:
        return Lesson("end_turn", "#sf-bar", task=True)
    if acting.ship is not None:
        return Lesson("fly", ".sf-spot.picked", {"ship": acting.ship.number}, task=True)
    return Lesson("pick", ".sf-spot.in-flight", {"left": acting.left}, task=True)


def _attacking(acting: Acting) -> Lesson | None:
    if acting.offer is not None:
        return _strike(acting)
    return Lesson("aim", ".sf-spot.target", task=True) if acting.own_offers else None


def _strike(acting: Acting) -> Lesson:
    assert acting.offer is not None
    return Lesson("strike", ".sf-confirm", {"cost": acting.offer.cost}, task=True)
