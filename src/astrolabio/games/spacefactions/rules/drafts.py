"""Taking moves back.

Steps, slides and a launch are drafts, which only their player sees, until an attack or the end of the turn
makes them final. So taking one back tells the rivals nothing.
"""

from collections.abc import Iterable

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.events import Boarded, Draft, Flanked, Flew, Jumped, Launched, Slid
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules.movement import move_mothership
from astrolabio.games.spacefactions.rules.points import show_free_steps, spend
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import State, Status
from astrolabio.games.spacefactions.terms import NOWHERE


def as_told(drafts: Iterable[Draft]) -> list[Draft]:
    """A ship that is moved cell by cell is told as one flight."""
    told: list[Draft] = []
    for draft in drafts:
        last = told[-1] if told else None
        if isinstance(draft, Flew) and isinstance(last, Flew) and last.ship == draft.ship:
            told[-1] = Flew(draft.seat, draft.ship, last.path + draft.path[1:])
        else:
            told.append(draft)
    return told


def commit(scene: Scene) -> None:
    for draft in as_told(scene.turn.drafts):
        scene.log.announce(draft)
    scene.turn.drafts.clear()
    show_free_steps(scene)


def commit_attack(scene: Scene, attack: Jumped | Flanked | Boarded, steps: int, more: int = 0) -> None:
    """An attack is final at once, with all that came before it. Its ship goes to the end of the path."""
    commit(scene)
    scene.log.announce(attack)
    ship = scene.ship(attack.ship)
    ship.cell = attack.path[-1]
    spend(scene, ship, steps, more)
    show_free_steps(scene)


def take_back(catalog: Catalog, state: State) -> None:
    turn = state.turn
    faction = state.factions[turn.seat]
    if not turn.drafts:
        raise Refusal(Why.NOTHING_TO_TAKE_BACK)
    match turn.drafts.pop():
        case Flew(ship=number, path=path):
            faction.ships[number - 1].cell = path[0]
            turn.spent -= len(path) - 1
            turn.steps[number - 1] -= len(path) - 1
        case Slid(before=before, after=after):
            move_mothership(faction, after, before)
            turn.spent -= catalog.fleet.slide_cost
        case Launched(ship=number, slot=slot):
            ship = faction.ships[number - 1]
            if slot is None:
                ship.status, ship.cell = Status.LOST, NOWHERE
                faction.reserves += 1
            else:
                ship.status, ship.cell = Status.DOCKED, slot


def take_all_back(catalog: Catalog, state: State) -> None:
    while state.turn.drafts:
        take_back(catalog, state)
