"""Contact, factions and who is at peace with whom."""

from bisect import insort

from astrolabio.engine import Log
from astrolabio.games.imperios.events import ContactMade
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Alliance


def meet(state: State, one: int, other: int, log: Log) -> None:
    """Contact is mutual, and for good (R18)."""
    if one != other and other not in state.empires[one].contacts:
        insort(state.empires[one].contacts, other)
        insort(state.empires[other].contacts, one)
        log.tell((one, other), ContactMade((min(one, other), max(one, other))))


def same_faction(state: State, one: int, other: int) -> bool:
    faction = state.empires[one].faction
    return faction is not None and faction == state.empires[other].faction


def faction_mates(state: State, seat: int) -> list[int]:
    if state.empires[seat].faction is None:
        return []
    return [other for other in state.living() if other != seat and same_faction(state, seat, other)]


def alliance_between(state: State, one: int, other: int) -> Alliance | None:
    """Also one that has been agreed and starts next turn."""
    for alliance in state.alliances:
        if one in alliance.between and other == alliance.partner_of(one):
            return alliance
    return None


def allied(state: State, one: int, other: int) -> bool:
    alliance = alliance_between(state, one, other)
    return alliance is not None and alliance.since <= state.turn


def at_peace(state: State, one: int, other: int) -> bool:
    """Neither may invade or bombard the other this turn. There is no peace with an empire that is out."""
    if state.empires[other].out:
        return False
    return same_faction(state, one, other) or other in state.empires[one].truces or allied(state, one, other)
