"""The guided first game: the player deploys, launches, moves, reads about the attacks, and makes one."""

from collections.abc import Iterator

from astrolabio.engine import Event
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.events import Flew, Slid
from astrolabio.games.spacefactions.moves import AnyMove, Deploy, Ready, TrustFortune
from astrolabio.games.spacefactions.rules.launching import FEWEST_IN_FLIGHT
from astrolabio.games.spacefactions.screen.controls import Controls
from astrolabio.games.spacefactions.screen.history import RECENT_EVENTS, Attacked
from astrolabio.games.spacefactions.view import View
from astrolabio.widgets import Lesson, Page

_MOVES = Flew | Slid | Attacked
_WAIT = Lesson("wait", task=True)


def lessons(catalog: Catalog, page: Page[AnyMove, View], controls: Controls | None) -> Iterator[Lesson]:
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
        yield _WAIT if controls is None else _next_task(controls)
        return
    yield Lesson("jump", facts={"cost": catalog.fleet.jump_cost})
    yield Lesson("flank")
    if any(ship.card for ship in own.ships):
        yield Lesson("letrero", "#sf-letrero")
    if any(faction.motherships for faction in view.factions if faction is not own):
        worth = {"small": catalog.count.small_mothership, "large": catalog.count.large_mothership}
        yield Lesson("boarding", f".sf-pieces .sf-hull:not(.seat-{page.seat})", worth)
    if view.centre_scores and catalog.count.centre:
        yield Lesson(
            "centre", ".sf-centre", {"points": catalog.count.centre, "total": catalog.count.centre_total}
        )
    if TrustFortune() in page.choices:
        yield Lesson("fortune", ".sf-fortune", {"points": catalog.fleet.points})
    attacked_now = view.turn.seat == page.seat and view.turn.attacked
    if not (own.out or attacked_now or any(isinstance(event, Attacked) for event in past)):
        yield _WAIT if controls is None else _attacking(controls)
        return
    limits = {"quiet": view.quiet_rounds, "rounds": view.last_round}
    yield Lesson("end", "#top [data-sheet]", limits, last=True)


def _own_earlier_moves(page: Page[AnyMove, View]) -> list[Event]:
    events = (told.event for told in page.latest_events(RECENT_EVENTS) if told.phase != page.prompt.id)
    return [event for event in events if isinstance(event, _MOVES) and event.seat == page.seat]


def _deploying(page: Page[AnyMove, View]) -> Lesson:
    if any(isinstance(move, Deploy) for move in page.choices):
        return Lesson("deploy", ".sf-shapes", task=True)
    return Lesson("confirm", "#sf-bar .primary", task=True) if Ready() in page.choices else _WAIT


def _next_task(controls: Controls) -> Lesson:
    if controls.awaiting_card:
        return Lesson("card", "#sf-hand", {"ship": controls.awaiting_card}, task=True)
    if controls.ship is not None and controls.launching:
        second = controls.must_launch and len(controls.scene.faction.in_flight()) == FEWEST_IN_FLIGHT - 1
        return Lesson("launch_again" if second else "launch", facts={"ship": controls.ship.number}, task=True)
    if controls.offer is not None:
        return _strike(controls)
    if controls.scene.turn.acted or controls.exhausted:
        return Lesson("end_turn", ".sf-turn-buttons", task=True)
    if controls.ship is not None:
        return Lesson("fly", ".sf-spot.picked", {"ship": controls.ship.number}, task=True)
    if not controls.movers:
        return Lesson("undock", "#sf-letrero", task=True)
    return Lesson("pick", ".sf-spot.in-flight", {"left": controls.left}, task=True)


def _attacking(controls: Controls) -> Lesson:
    """The guide does not end before the player has made an attack."""
    if controls.offer is None and any(not offer.doomed for offer in controls.own_offers):
        return Lesson("aim", ".sf-spot.target", task=True)
    task = _next_task(controls)
    return Lesson("approach", task.spot, task=True) if task.id == "pick" else task


def _strike(controls: Controls) -> Lesson:
    assert controls.offer is not None
    return Lesson("strike", ".sf-confirm", {"cost": controls.offer.cost}, task=True)
