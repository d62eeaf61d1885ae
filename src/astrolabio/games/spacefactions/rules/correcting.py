"""The máster's corrections. One that touches a ship first undoes the steps that could still be taken back."""

from msgspec.structs import replace

from astrolabio.engine import Log, Refusal
from astrolabio.engine.codec import clone
from astrolabio.engine.refusal import Why as SharedWhy
from astrolabio.games.spacefactions.content import Box
from astrolabio.games.spacefactions.corrections import (
    AnyCorrection,
    PlaceShip,
    RemoveShip,
    SetCount,
    SetLastRound,
    SetReserves,
)
from astrolabio.games.spacefactions.events import CardGiven, Relocated
from astrolabio.games.spacefactions.grid import BIT, NOWHERE
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, drafts, losses, turn
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.state import IN_FLIGHT, State, Status


def correct(box: Box, state: State, correction: AnyCorrection, log: Log) -> None:
    if isinstance(correction, SetLastRound):
        if correction.round < state.round:
            raise Refusal(Why.ROUND_IS_PAST, round=state.round)
        state.limits = replace(state.limits, last_round=correction.round)
        return
    if not 0 <= correction.seat < len(state.factions):
        raise Refusal(SharedWhy.NO_SUCH_SEAT, seat=correction.seat, last=len(state.factions) - 1)
    if not state.round:
        raise Refusal(Why.STILL_DEPLOYING)
    faction = state.factions[correction.seat]
    if isinstance(correction, SetCount):
        faction.count = correction.count
        return
    if faction.out:
        raise Refusal(Why.FACTION_OUT, seat=correction.seat)
    # On a copy first, so that a refusal does not cost the player their drafts.
    _change_fleet(box, clone(state), correction, Log())
    _change_fleet(box, state, correction, log)
    turn.carry_on(box, state, log)


def _change_fleet(box: Box, state: State, correction: SetReserves | PlaceShip | RemoveShip, log: Log) -> None:
    drafts.take_all_back(state)
    field = Field(box, state, correction.seat)
    if isinstance(correction, PlaceShip):
        _place(field, correction, log)
    elif isinstance(correction, RemoveShip):
        _remove(field, correction, log)
    elif field.faction.motherships:
        field.faction.reserves = correction.reserves
    else:
        raise Refusal(Why.NO_MOTHERSHIP, seat=field.seat)


def _place(field: Field, correction: PlaceShip, log: Log) -> None:
    ship = field.ship(correction.ship)
    field.check_cell(correction.cell)
    if not field.empty & BIT[correction.cell]:
        raise Refusal(Why.CELL_TAKEN, cell=correction.cell)
    hand = [] if ship.status in IN_FLIGHT else cards.hand(field.box, field.faction)
    if hand and correction.card not in hand:
        raise Refusal(Why.NEEDS_A_CARD, hand=hand)
    if not hand and correction.card is not None:
        raise Refusal(Why.NEEDS_NO_CARD)
    log.announce(
        Relocated(field.seat, ship.number, None if ship.cell == NOWHERE else ship.cell, correction.cell)
    )
    ship.status, ship.cell = Status.FLYING, correction.cell
    if correction.card is not None:
        cards.give(field.faction, ship, correction.card)
        log.tell(field.seat, CardGiven(ship.number, correction.card))


def _remove(field: Field, correction: RemoveShip, log: Log) -> None:
    ship = field.ship(correction.ship)
    if ship.status is Status.LOST:
        raise Refusal(Why.ALREADY_LOST, ship=ship.number)
    log.announce(Relocated(field.seat, ship.number, ship.cell, None))
    losses.take_off_board(field, field.seat, ship, log)
