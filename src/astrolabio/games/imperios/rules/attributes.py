"""An attribute as it counts this turn: with alliances (R7) and a catastrophe's setback (S3)."""

from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Attribute, Modifier, Pact

BONUS_OF = {
    Pact.MILITAR: Attribute.FLOTA,
    Pact.CIENTIFICA: Attribute.CIENCIA,
    Pact.COMERCIAL: Attribute.COMERCIO,
}


def alliance_bonus(state: State, seat: int, attribute: Attribute) -> int:
    bonus = 0
    for alliance in state.alliances:
        if seat in alliance.between and BONUS_OF[alliance.pact] is attribute and alliance.since <= state.turn:
            bonus += 1
    return bonus if state.alliances_stack else min(bonus, 1)


def level(state: State, seat: int, attribute: Attribute) -> int:
    own = state.empires[seat]
    return own.attributes[attribute] - own.setbacks.count(attribute) + alliance_bonus(state, seat, attribute)


def itemised(state: State, seat: int, attribute: Attribute) -> list[Modifier]:
    """The same as `level`, source by source."""
    empire = state.empires[seat]
    parts = [Modifier(str(attribute), empire.attributes[attribute])]
    if bonus := alliance_bonus(state, seat, attribute):
        parts.append(Modifier("alliance", bonus))
    if attribute in empire.setbacks:
        parts.append(Modifier("setback", -empire.setbacks.count(attribute)))
    return parts
