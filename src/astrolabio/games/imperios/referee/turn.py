"""One turn, from a position and a file of orders, through the same rules as the site's."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from astrolabio.engine import Dice, Entry, Log, Refusal, SuppliedRoll
from astrolabio.engine.codec import clone
from astrolabio.engine.dice import Seed
from astrolabio.engine.refusal import Why as EngineWhy
from astrolabio.games.imperios.game import Imperios
from astrolabio.games.imperios.moves import Order, Rolled
from astrolabio.games.imperios.referee.filing import Clerk
from astrolabio.games.imperios.referee.position.model import Position
from astrolabio.games.imperios.rules import ending, setup
from astrolabio.games.imperios.rules.actions.initiative import dice_that_rank
from astrolabio.games.imperios.rules.actions.resolution import ACTION, subjects
from astrolabio.games.imperios.rules.orders.costs import Budget
from astrolabio.games.imperios.rules.phases.final import close_turn
from astrolabio.games.imperios.rules.phases.opening import open_turn
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.state import DESIGN, State
from astrolabio.games.imperios.text.orders.faults import MOST_PROBLEMS, Fault, Problem, Remark, Unusable
from astrolabio.games.imperios.text.orders.names import Gazetteer
from astrolabio.games.imperios.text.orders.statements import Statement
from astrolabio.games.imperios.text.orders.transcript import Transcript, read_transcript


@dataclass(frozen=True)
class Reading:
    """A turn's orders, understood and judged but not yet resolved."""

    position: Position
    names: Gazetteer
    transcript: Transcript
    # The statements that are legal, and the problems of the others, both in the order of the file.
    filed: Sequence[Statement]
    problems: Sequence[Problem]
    remarks: Sequence[Remark]
    # Each empire's actions, as the rules have listed them.
    lists: Sequence[Sequence[Order]]


@dataclass(frozen=True)
class Resolution:
    turn: int
    # The empires that were in the game when it began.
    seats: Sequence[int]
    # The galaxy after the Final phase, and when the next turn's orders open or the game is over.
    closed: State
    next: Position
    entries: Sequence[Entry]
    # The orders whose dice the player brought, each as its empire and its place in the list.
    brought: frozenset[tuple[int, int]] = frozenset()


def fresh_seed() -> int:
    return secrets.randbelow(10**18)


def read_turn(game: Imperios, position: Position, orders: str) -> Reading:
    state = position.state
    names = Gazetteer(state, game.content)
    transcript = read_transcript(orders, names)
    clerk = Clerk(game, clone(state), Dice(0), Log())
    clerk.file(transcript.statements)
    problems = sorted(
        [*transcript.problems, *clerk.problems], key=lambda each: each.line.number if each.line else 0
    )[:MOST_PROBLEMS]
    if state.outcome is not None:
        problems = [Problem(Refusal(EngineWhy.GAME_OVER))]
    elif not problems and not transcript.present and transcript.initiative is None:
        problems = [Problem(Refusal(Fault.NO_ORDERS_AT_ALL))]
    places = {id(statement.line): place for place, statement in enumerate(transcript.statements)}
    filed = sorted(clerk.filed, key=lambda statement: places[id(statement.line)])
    remarks = [*transcript.remarks, *([] if problems else _warnings(transcript, clerk))]
    remarks += [Remark("knows_all", seats=position.omniscient)] if position.omniscient else []
    return Reading(
        position, names, transcript, filed, problems, remarks, [each.orders for each in clerk.state.empires]
    )


def resolve(game: Imperios, reading: Reading, seed: Seed) -> Resolution:
    if reading.problems:
        raise Unusable(reading.problems)
    state, log = clone(reading.position.state), Log()
    turn, phase = state.turn, game.prompt(state).id
    brought = dict(_brought_dice(reading, phase))
    initiative = reading.transcript.initiative
    ranking = [] if initiative is None else [dice_that_rank(initiative, phase)]
    dice = Dice(seed, phase=phase, supplied=[*ranking, *brought.values()])
    scene, clerk = Scene(state, game.content, dice, log), Clerk(game, state, dice, log)
    clerk.file(reading.transcript.statements)
    for seat in clerk.chose_a_race if turn == DESIGN else reading.transcript.present:
        state.empires[seat].ready = not state.empires[seat].out
    if state.outcome is None and turn == DESIGN:
        setup.deal_missing_races(scene)
    elif state.outcome is None:
        close_turn(scene)
    closed = clone(state)
    if state.outcome is None:
        open_turn(scene)
    position = replace(reading.position, state=state, omniscient=())
    return Resolution(
        turn, reading.position.state.living(), closed, position, log.entries, frozenset(brought)
    )


def _brought_dice(reading: Reading, phase: str) -> Iterator[tuple[tuple[int, int], SuppliedRoll]]:
    """The players' own rolls, by empire and place in its list."""
    for seat in reading.transcript.present:
        given = [s for s in reading.filed if s.seat == seat and isinstance(s.intent, Rolled)]
        # A trade may have written Transports into the list, and those are never rolled.
        orders = reading.lists[seat]
        rolled = [place for place, order in enumerate(orders) if isinstance(order, Rolled)]
        keys = subjects(orders)
        for place, statement in zip(rolled, given, strict=False):
            if statement.dice is not None:
                roll = SuppliedRoll(
                    phase=phase, purpose=ACTION, seat=seat, subject=keys[place], values=statement.dice
                )
                yield (seat, place), roll


def _warnings(transcript: Transcript, clerk: Clerk) -> Iterator[Remark]:
    state = clerk.state
    for seat in state.living():
        empire = state.empires[seat]
        if state.turn == DESIGN:
            if seat not in clerk.chose_a_race:
                yield Remark("random_race", seat=seat)
        elif seat not in transcript.present:
            if empire.absent_until < state.turn:
                yield Remark("falls" if empire.missed >= ending.MISSES_ALLOWED else "missed", seat=seat)
        else:
            budget = Budget(state, clerk.game.content, seat, empire.orders)
            for index, levels in budget.population.items():
                if not levels:
                    yield Remark("emptied", seat=seat, number=index)
