"""Who may do what now, and the way of each move to its rule."""

from collections.abc import Callable
from typing import Any

from astrolabio.engine import Prompt, Refusal
from astrolabio.games.imperium import events, moves
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import agents, intrigues, market, rounds, setup, steps, takeback, troops
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.state import State
from astrolabio.games.imperium.table import COMBAT, DEFENCE, LEADERS, REWARDS, TROOPS, TURNS, House, Phase

_NAMES = {phase: phase.value for phase in Phase}
_REVEAL, _TAKE_BACK = moves.Reveal(), moves.TakeBack()
_ENDINGS = [moves.EndTurn(count) for count in range(TROOPS + 1)]


def prompt(state: State) -> Prompt:
    seat, checkpoint = state.turn.seat, state.checkpoint
    undoer = checkpoint.turn.seat if checkpoint else seat
    may: tuple[int, ...] = () if undoer == seat else (undoer,)
    for house in state.houses:
        if house.fighters and house.seat != seat and house.seat != undoer and _can_pass_ahead(state, house):
            may += (house.seat,)
    if state.turn.overdue:
        return Prompt(_NAMES[state.phase], state.number, (seat,), may, stand_ins=(seat,))
    return Prompt(_NAMES[state.phase], state.number, (seat,), may)


def _can_pass_ahead(state: State, house: House) -> bool:
    """Only those who would be asked in combat have a use for it."""
    if house.automaton or not (house.fighters and state.hands[house.seat].intrigues):
        return False
    return state.phase is TURNS or (state.phase is COMBAT and house.seat != state.turn.seat)


def choices(state: State, seat: int, catalog: Catalog) -> list[moves.AnyMove]:
    listed = _turn_choices(state, catalog) if seat == state.turn.seat else []
    if state.checkpoint and state.checkpoint.turn.seat == seat:
        listed.append(_TAKE_BACK)
    if (house := state.houses[seat]).fighters and _can_pass_ahead(state, house):
        listed.append(moves.PassCombat(not state.hands[seat].passing))
    return listed


def _turn_choices(state: State, catalog: Catalog) -> list[moves.AnyMove]:
    phase, turn, house = state.phase, state.turn, state.houses[state.turn.seat]
    if phase is LEADERS:
        return [moves.ChooseLeader(leader) for leader in setup.free_leaders(state.houses, catalog)]
    if phase is DEFENCE:
        return [moves.Defend(True), moves.Defend(False)]
    listed: list[moves.AnyMove] = [*steps.answers(state, catalog)] if turn.steps else []
    owed = bool(listed) and steps.owes_an_answer(turn)
    if owed and steps.owes_an_heir(turn):
        return listed
    if held := state.hands[turn.seat].intrigues:
        listed += map(moves.PlayIntrigue, intrigues.playable(held, phase, house, state.board, catalog))
    if phase is TURNS and not (turn.space or turn.revealing):
        return [*listed, *agents.placements(state, catalog), _REVEAL]
    if turn.revealing and house.persuasion:
        listed += map(moves.Buy, market.on_sale(state.board, catalog, house.persuasion))
    if not owed:
        listed += _ENDINGS[: troops.deployable(house, turn, catalog) + 1 if turn.space else 1]
    return listed


def apply(play: Play, seat: int, move: moves.AnyMove) -> None:
    state, turn = play.state, play.state.turn
    if move.aside:
        _change_mind(play, seat, move)
        return
    if seat != turn.seat:
        raise Refusal(Why.OTHERS_TURN, seat=turn.seat)
    phases, rule = _RULES[type(move)]
    if state.phase not in phases:
        raise Refusal(Why.NOT_NOW, phase=state.phase)
    if turn.steps and steps.owes_an_heir(turn) and not isinstance(move, moves.Resolve):
        raise Refusal(Why.ANSWER_FIRST)
    if not turn.begun:
        play.checkpoint = takeback.checkpoint(state)
    rule(play, move)
    turn.begun = True
    rounds.advance(play)
    state.checkpoint = play.checkpoint
    if state.turn is not turn:
        state.number += 1


def _change_mind(play: Play, seat: int, move: moves.AnyMove) -> None:
    if not isinstance(move, moves.PassCombat):
        takeback.take_back(play, seat)
    elif _can_pass_ahead(play.state, play.state.houses[seat]):
        play.state.hands[seat].passing = move.on
    else:
        raise Refusal(Why.NOT_NOW, phase=play.state.phase)


def _end_turn(play: Play, move: moves.EndTurn) -> None:
    turn, sent = play.turn, move.troops
    if play.state.phase is TURNS and not (turn.space or turn.revealing):
        raise Refusal(Why.PLAY_OR_REVEAL)
    if turn.steps and steps.owes_an_answer(turn):
        raise Refusal(Why.ANSWER_FIRST)
    if sent:
        most = troops.deployable(play.house, turn, play.catalog)
        if not 0 < sent <= most:
            raise Refusal(Why.TOO_MANY_TROOPS, most=most)
        troops.deploy(play, play.house, sent)
    rounds.close_turn(play)


# The phases in which each move can be made, and its rule.
_RULES: dict[type, tuple[tuple[Phase, ...], Callable[[Play, Any], None]]] = {
    moves.ChooseLeader: ((LEADERS,), lambda play, move: setup.choose_leader(play, move.leader)),
    moves.Defend: ((DEFENCE,), lambda play, move: rounds.defend(play, move.troop)),
    moves.SendAgent: ((TURNS,), agents.send_agent),
    moves.Reveal: ((TURNS,), lambda play, move: market.reveal(play)),
    moves.Buy: ((TURNS,), lambda play, move: market.buy(play, move.card)),
    moves.PlayIntrigue: ((TURNS, COMBAT), lambda play, move: intrigues.play_intrigue(play, move.card)),
    moves.Resolve: ((TURNS, COMBAT, REWARDS), steps.resolve),
    moves.EndTurn: ((TURNS, COMBAT, REWARDS), _end_turn),
}


def expire(play: Play) -> None:
    """A bot plays the rest of the turn."""
    if not play.turn.overdue:
        play.turn.overdue = True
        play.state.checkpoint = None
        play.announce(events.TimedOut(play.turn.seat))
