"""Take-backs. Steps, slides and a launch are drafts, seen by their player alone, until the turn ends or an
attack follows them. So taking one back gives nothing away, and nothing learnt can be undone."""

from collections.abc import Iterable

from astrolabio.engine import Log, Refusal
from astrolabio.games.spacefactions.events import Draft, Flew, Launched, Slid
from astrolabio.games.spacefactions.grid import NOWHERE
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules.field import Field, forget_field
from astrolabio.games.spacefactions.rules.movement import SLIDE_COST, move_mothership
from astrolabio.games.spacefactions.rules.points import show_free_steps
from astrolabio.games.spacefactions.state import State, Status


def as_told(drafts: Iterable[Draft]) -> list[Draft]:
    """A ship that is moved cell by cell is told as one flight."""
    told: list[Draft] = []
    for draft in drafts:
        last = told[-1] if told else None
        if type(draft) is Flew and type(last) is Flew and last.ship == draft.ship:
            told[-1] = Flew(draft.seat, draft.ship, last.path + draft.path[1:])
        else:
            told.append(draft)
    return told


def commit(field: Field, log: Log) -> None:
    for draft in as_told(field.turn.drafts):
        log.announce(draft)
    field.turn.drafts.clear()
    show_free_steps(field, log)


def take_back(state: State) -> None:
    turn = state.turn
    faction = state.factions[turn.seat]
    if not turn.drafts:
        raise Refusal(Why.NOTHING_TO_TAKE_BACK)
    forget_field(state)
    match turn.drafts.pop():
        case Flew(ship=number, path=path):
            faction.ships[number - 1].cell = path[0]
            turn.spent -= len(path) - 1
            turn.steps[number - 1] -= len(path) - 1
        case Slid(before=before, after=after):
            move_mothership(faction, after, before)
            turn.spent -= SLIDE_COST
        case Launched(ship=number, slot=slot):
            ship = faction.ships[number - 1]
            if slot is None:
                ship.status, ship.cell = Status.LOST, NOWHERE
                faction.reserves += 1
            else:
                ship.status, ship.cell = Status.DOCKED, slot


def take_all_back(state: State) -> None:
    while state.turn.drafts:
        take_back(state)
