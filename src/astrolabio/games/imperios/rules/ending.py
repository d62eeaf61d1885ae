"""Elimination and victory (R21, R22)."""

from itertools import cycle

from astrolabio.engine import Log, Outcome, Refusal, ranks_by
from astrolabio.games.imperios import events
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules.diplomacy.alliances import dissolve
from astrolabio.games.imperios.rules.diplomacy.relations import allied, same_faction
from astrolabio.games.imperios.rules.galaxy.planets import importance, importances
from astrolabio.games.imperios.rules.scene import Scene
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
        log.announce(events.AbsenceDeclared(seat, until))


def extend_limit(state: State, log: Log) -> None:
    if state.turn_limit is None:
        raise Refusal(Why.NO_LIMIT)
    state.turn_limit += BLOCK_OF_TURNS
    log.announce(events.LimitExtended(state.turn_limit))


def eliminate(scene: Scene) -> None:
    state, fallen, warned = scene.state, [], []
    holdings = state.holdings()
    for seat in state.living():
        empire, planets = state.empires[seat], holdings[seat]
        present = empire.orders or empire.ready or empire.absent_until >= state.turn
        empire.missed = 0 if present else empire.missed + 1
        if not planets or empire.missed > MISSES_ALLOWED:
            empire.out, empire.out_since = True, state.turn
            fallen.append(seat)
            scene.log.announce(events.EmpireFell(seat, deserted=bool(planets)))
        elif empire.missed:
            warned.append(seat)
    # Planets are shared out only once all have fallen, so that a deserter never inherits from another.
    for seat in fallen:
        wind_up(scene, seat)
    for seat in warned:
        scene.tell(seat, events.TurnMissed())


def wind_up(scene: Scene, seat: int) -> None:
    """An empire that is out leaves its planets to its friends, and its alliances end."""
    state = scene.state
    friends = [
        other for other in state.living() if allied(state, seat, other) or same_faction(state, seat, other)
    ]
    # The dice say who gets the best planet, rather than the seat's number.
    heirs = cycle(scene.dice.draw("heirs", seat).shuffled(friends))
    for index in sorted(state.planets_of(seat), key=lambda index: -importance(state.planets[index])):
        heir = next(heirs, None)
        scene.hand_over(index, heir)
        if heir is not None:
            scene.tell(heir, events.PlanetInherited(index, seat))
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
    """Ends the game if it is over. Only survivors win, and sides that tie share the win."""
    left = sides(state)
    if len(left) > 1 and (state.turn_limit is None or state.turn < state.turn_limit):
        return
    own = importances(state)
    totals = {seat: sum(own[mate] for mate in side) for side in left for seat in side}
    winners = tuple(seat for seat in sorted(totals) if totals[seat] == max(totals.values()))
    reason = "importance" if len(left) > 1 else "last_standing" if left else "draw"
    # The living rank by their side's Importancia, then the fallen by how long they lasted, then who resigned.
    scores = [(not e.resigned, totals.get(seat, -1), e.out_since) for seat, e in enumerate(state.empires)]
    state.outcome = Outcome(winners, reason, ranks_by(scores))
    tally = sorted((_score(state, side, totals[side[0]]) for side in left), key=lambda score: -score.total)
    log.announce(events.GameEnded(winners, tuple(tally) if len(left) > 1 else ()))


def _score(state: State, side: list[int], total: int) -> events.Score:
    planets = sum(importance(planet) for planet in state.planets if planet.owner in side)
    return events.Score(tuple(side), planets, total - planets)
