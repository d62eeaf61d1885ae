"""Keeping and breaking alliances (R20)."""

from astrolabio.engine import Log, Refusal
from astrolabio.games.imperios.events import AllianceBegan, AllianceBroken
from astrolabio.games.imperios.moves import SetUpkeep
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules.diplomacy.relations import alliance_between
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Alliance

UPKEEP = 1


def set_upkeep(state: State, seat: int, move: SetUpkeep) -> None:
    if alliance_between(state, seat, move.ally) is None:
        raise Refusal(Why.NOT_ALLIED)
    empire = state.empires[seat]
    unpaid = set(empire.stops_paying)
    empire.stops_paying = sorted(unpaid - {move.ally} if move.pays else unpaid | {move.ally})


def pay_upkeep(state: State, log: Log) -> list[int]:
    """The oldest alliance is paid first, and nobody pays for one that breaks. Returns what each has paid."""
    paid = [0] * len(state.empires)
    for alliance in list(state.alliances):
        unpaid_by = tuple(
            seat
            for seat in alliance.between
            if state.empires[seat].money < UPKEEP
            or alliance.partner_of(seat) in state.empires[seat].stops_paying
        )
        if unpaid_by:
            dissolve(state, alliance)
            for seat in alliance.between:
                state.empires[seat].truces.append(alliance.partner_of(seat))
            log.tell(alliance.between, AllianceBroken(alliance.between, alliance.pact, unpaid_by))
            continue
        if alliance.since == state.turn:
            log.tell(alliance.between, AllianceBegan(alliance.between, alliance.pact))
        for seat in alliance.between:
            state.empires[seat].money -= UPKEEP
            paid[seat] += UPKEEP
    return paid


def dissolve(state: State, alliance: Alliance) -> None:
    state.alliances.remove(alliance)
    for seat in alliance.between:
        empire = state.empires[seat]
        empire.stops_paying = [ally for ally in empire.stops_paying if ally != alliance.partner_of(seat)]
