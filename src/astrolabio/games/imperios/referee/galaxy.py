"""The first position of a new campaign."""

from collections.abc import Sequence

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.engine.codec import clone
from astrolabio.engine.dice import Seed
from astrolabio.engine.inputs import read_options
from astrolabio.forum.text import fold
from astrolabio.games.imperios.game import Imperios
from astrolabio.games.imperios.referee.position.model import Position
from astrolabio.games.imperios.referee.turn import Resolution
from astrolabio.games.imperios.rules import setup, turn
from astrolabio.games.imperios.rules.names import check_race_name
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.state import DESIGN, State
from astrolabio.games.imperios.text.orders.faults import Fault, Problem, Unusable
from astrolabio.games.imperios.text.orders.grammar import household
from astrolabio.games.imperios.text.orders.grammar.clause import Clause
from astrolabio.games.imperios.text.orders.grammar.tokens import tokens_of
from astrolabio.games.imperios.text.orders.names import Gazetteer


def new_galaxy(
    game: Imperios, empires: Sequence[str], options: object, seed: Seed, design: bool = False
) -> Resolution:
    """Each empire is "name" or "name=race", and one with no name is dealt one.

    With `design` it stops at turn 0, whose orders are the players' races. Else a missing race is drawn.
    """
    try:
        chosen = read_options(game, len(empires), options)
    except Refusal as refusal:
        raise Unusable([Problem(refusal)]) from refusal
    dice, log = Dice(seed), Log()
    state = game.setup(len(empires), chosen, dice, log)
    dice.enter(game.prompt(state).id)
    if problems := _found_empires(game, state, empires, design, log):
        raise Unusable(problems)
    if not design:
        turn.close_phase(Scene(state, game.content, dice, log))
    return Resolution(DESIGN, state.living(), clone(state), Position(state), log.entries)


def _found_empires(
    game: Imperios, state: State, entries: Sequence[str], design: bool, log: Log
) -> list[Problem]:
    dealt = [empire.name for empire in state.empires]
    for empire in state.empires:
        empire.name = ""
    problems = []
    # Those with a name of their own go first, so that a name that is dealt never takes it from them.
    for seat, entry in sorted(enumerate(entries), key=lambda pair: not pair[1].partition("=")[0].strip()):
        name, _, race = (part.strip() for part in entry.partition("="))
        taken = {fold(empire.name) for empire in state.empires}
        spare = next(each for each in [*dealt[seat:], *dealt] if fold(each) not in taken)
        try:
            state.empires[seat].name = check_race_name(state, seat, name or spare)
            if race and design:
                raise Refusal(Fault.RACE_TOO_SOON)
            if race:
                _give_race(game, state, seat, race, log)
        except Refusal as refusal:
            problems.append(Problem(refusal, path=(entry,)))
    return problems


def _give_race(game: Imperios, state: State, seat: int, text: str, log: Log) -> None:
    names = Gazetteer(state, game.content)
    clause = Clause(text, tokens_of(text, names), names, seat)
    race = household.race(clause)
    clause.finish()
    setup.choose_race(state, game.content, seat, race, log)
