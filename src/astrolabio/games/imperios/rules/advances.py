"""Which advances an empire knows that another holds (R19), and when an advance grows too old to copy."""

from collections.abc import Iterable

from msgspec.structs import replace

from astrolabio.games.imperios.rules.diplomacy.relations import same_faction
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Advance


def known_advances(state: State, seat: int, other: int) -> list[Advance]:
    """A faction sees its members' advances. Anybody else's must have been shown, offered or spied."""
    if same_faction(state, seat, other):
        return state.empires[other].advances
    empire = state.empires[seat]
    spied = empire.dossiers[other].advances if other in empire.dossiers else ()
    return list({advance.id: advance for advance in (*empire.shown.get(other, ()), *spied)}.values())


def advances_to_ask(state: State, seat: int, other: int) -> list[Advance]:
    held = {advance.id for advance in state.empires[seat].advances}
    return [advance for advance in known_advances(state, seat, other) if advance.id not in held]


def reveal(state: State, holder: int, seat: int, advances: Iterable[Advance]) -> None:
    if not same_faction(state, holder, seat):
        shown = state.empires[seat].shown
        if latest := {advance.id: advance for advance in (*shown.get(holder, ()), *advances)}:
            shown[holder] = list(latest.values())


def is_current(state: State, advance: Advance) -> bool:
    return state.advance_lifespan is None or state.turn <= advance.turn + state.advance_lifespan


def retire_old_advances(state: State) -> None:
    """Their levels stay in their holders' attributes. They leave every list, and so cannot be copied."""
    if state.advance_lifespan is None or state.turn <= state.advance_lifespan:
        return

    def current(advances: Iterable[Advance]) -> list[Advance]:
        return [advance for advance in advances if is_current(state, advance)]

    for empire in state.empires:
        empire.advances = current(empire.advances)
        empire.shown = {rival: left for rival, shown in empire.shown.items() if (left := current(shown))}
        for rival, dossier in empire.dossiers.items():
            empire.dossiers[rival] = replace(dossier, advances=tuple(current(dossier.advances)))
