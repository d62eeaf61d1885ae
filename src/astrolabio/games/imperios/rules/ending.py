"""Elimination and victory (R21, R22)."""

from itertools import cycle

from astrolabio.engine import Log, Outcome, Refusal
from astrolabio.games.imperios.events import (
    AbsenceDeclared,
    EmpireFell,
    GameEnded,
    LimitExtended,
    PlanetInherited,
    TurnMissed,
)
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules.alliances import dissolve
from astrolabio.games.imperios.rules.planets import importance
from astrolabio.games.imperios.rules.relations import allied, same_faction
from astrolabio.games.imperios.rules.turn import Turn
from astrolabio.games.imperios.state import State

MISSES_ALLOWED = 1
LONGEST_ABSENCE = 10
BLOCK_OF_TURNS = 5


def declare_absence(state: State, seat: int, turns: int, log: Log) -> None:
    if not 0 <= turns <= LONGEST_ABSENCE:
        raise Refusal(Why.BAD_ABSENCE, most=LONGEST_ABSENCE)
    empire = state.empires[seat]
    until = state.turn + turns - 1 if turns else 0
    if until != empire.absent_until:
        empire.absent_until = until
        log.announce(AbsenceDeclared(seat, until))


def extend_limit(state: State, log: Log) -> None:
    if state.turn_limit is None:
        raise Refusal(Why.NO_LIMIT)
    state.turn_limit += BLOCK_OF_TURNS
    log.announce(LimitExtended(state.turn_limit))


def eliminate(turn: Turn) -> None:
    state, fallen, warned = turn.state, [], []
    domains = state.domains()
    for seat in turn.living:
        empire = state.empires[seat]
        present = empire.orders or empire.ready or empire.absent_until >= state.turn
        empire.missed = 0 if present else empire.missed + 1
        if not domains[seat] or empire.missed > MISSES_ALLOWED:
            empire.out = True
            fallen.append(seat)
            turn.log.announce(EmpireFell(seat, deserted=bool(domains[seat])))
        elif empire.missed:
            warned.append(seat)
    # All fall before any is wound up, so that nobody inherits from an empire and deserts with it.
    for seat in fallen:
        wind_up(turn, seat)
    for seat in warned:
        turn.log.tell(seat, TurnMissed())


def wind_up(turn: Turn, seat: int) -> None:
    """An empire that is out leaves its planets to its friends, and its alliances end."""
    state = turn.state
    friends = [
        other for other in state.living() if allied(state, seat, other) or same_faction(state, seat, other)
    ]
    # The dice say who gets the best planet, rather than the seat's number.
    heirs = cycle(turn.dice.draw("heirs", seat).shuffled(friends))
    for index in sorted(state.planets_of(seat), key=lambda index: -importance(state.planets[index])):
        heir = next(heirs, None)
        turn.hand_over(index, heir)
        if heir is not None:
            turn.log.tell(heir, PlanetInherited(index, seat))
    for alliance in [alliance for alliance in state.alliances if seat in alliance.between]:
        dissolve(state, alliance)


def sides(state: State) -> list[list[int]]:
    """The living, by faction. An empire with no faction is a side of its own."""
    by_side: dict[int, list[int]] = {}
    for seat, empire in enumerate(state.empires):
        if not empire.out:
            by_side.setdefault(-1 - seat if empire.faction is None else empire.faction, []).append(seat)
    return list(by_side.values())


def judge(state: State, log: Log) -> None:
    state.outcome = _outcome(state)
    if state.outcome is not None:
        log.announce(GameEnded(state.outcome.winners))


def _outcome(state: State) -> Outcome | None:
    """Only survivors win, and sides that tie share the win."""
    left = sides(state)
    if not left:
        return Outcome((), "draw")
    if len(left) == 1:
        return Outcome(tuple(left[0]), "last_standing")
    if state.turn_limit is None or state.turn < state.turn_limit:
        return None
    totals = [sum(state.empires[seat].importance[-1] for seat in side) for side in left]
    best = [seat for side, total in zip(left, totals, strict=True) if total == max(totals) for seat in side]
    return Outcome(tuple(sorted(best)), "importance")
