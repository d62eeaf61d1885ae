"""Who may do what now, and the way of each move to its rule."""

from astrolabio.engine import Prompt, Refusal
from astrolabio.games.imperium import events, moves
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import agents, intrigues, market, rounds, setup, steps, takeback, troops
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.state import State
from astrolabio.games.imperium.table import TROOPS, Phase

_BEFORE_REWARDS = (Phase.TURNS, Phase.COMBAT)
_ENDINGS = [moves.EndTurn(count) for count in range(TROOPS + 1)]
_PHASES_OF = {
    moves.ChooseLeader: (Phase.LEADERS,),
    moves.Defend: (Phase.DEFENCE,),
    moves.SendAgent: (Phase.TURNS,),
    moves.Reveal: (Phase.TURNS,),
    moves.Buy: (Phase.TURNS,),
    moves.PlayIntrigue: _BEFORE_REWARDS,
    moves.Resolve: (*_BEFORE_REWARDS, Phase.REWARDS),
    moves.EndTurn: (*_BEFORE_REWARDS, Phase.REWARDS),
}


def prompt(state: State) -> Prompt:
    turn = state.turn
    may, undoer = [], takeback.undoer(state)
    for seat, hand in enumerate(state.hands):
        if seat != turn.seat and (seat == undoer or (hand.intrigues and _can_pass_ahead(state, seat))):
            may.append(seat)
    must = (turn.seat,)
    return Prompt(str(state.phase), state.number, must, tuple(may), stand_ins=must if turn.overdue else ())


def _can_pass_ahead(state: State, seat: int) -> bool:
    """Only those who would be asked in combat have a use for it."""
    if not (state.houses[seat].fighters and state.hands[seat].intrigues):
        return False
    return state.phase is Phase.TURNS or (state.phase is Phase.COMBAT and seat != state.turn.seat)


def choices(state: State, seat: int, catalog: Catalog) -> list[moves.AnyMove]:
    listed = _turn_choices(state, catalog) if seat == state.turn.seat else []
    if seat == takeback.undoer(state):
        listed.append(moves.TakeBack())
    if _can_pass_ahead(state, seat):
        listed.append(moves.PassCombat(not state.hands[seat].passing))
    return listed


def _turn_choices(state: State, catalog: Catalog) -> list[moves.AnyMove]:
    phase, turn, house = state.phase, state.turn, state.houses[state.turn.seat]
    if phase is Phase.LEADERS:
        return [moves.ChooseLeader(leader) for leader in setup.free_leaders(state.houses, catalog)]
    if phase is Phase.DEFENCE:
        return [moves.Defend(True), moves.Defend(False)]
    listed: list[moves.AnyMove] = [*steps.answers(state, catalog)] if turn.steps else []
    if listed and steps.owes_an_heir(turn):
        return listed
    held = state.hands[turn.seat].intrigues
    for card in sorted(set(held)) if len(held) > 1 else held:
        if intrigues.playable(catalog.intrigues[card], phase, house, state.board, catalog):
            listed.append(moves.PlayIntrigue(card))
    if phase is Phase.TURNS and not (turn.space or turn.revealing):
        return [*listed, *agents.placements(state, catalog), moves.Reveal()]
    if turn.revealing:
        listed += map(moves.Buy, market.on_sale(state.board, catalog, house.persuasion))
    if not (turn.steps and steps.owes_an_answer(turn)):
        listed += _ENDINGS[: troops.deployable(house, turn, catalog) + 1]
    return listed


def apply(play: Play, seat: int, move: moves.AnyMove) -> None:
    state, turn = play.state, play.state.turn
    if move.aside:
        _change_mind(play, seat, move)
        return
    if seat != turn.seat:
        raise Refusal(Why.OTHERS_TURN, seat=turn.seat)
    if state.phase not in _PHASES_OF[type(move)]:
        raise Refusal(Why.NOT_NOW, phase=state.phase)
    if turn.steps and steps.owes_an_heir(turn) and not isinstance(move, moves.Resolve):
        raise Refusal(Why.ANSWER_FIRST)
    if not turn.begun:
        play.checkpoint = takeback.checkpoint(state)
    _carry_out(play, move)
    turn.begun = True
    rounds.advance(play)
    state.checkpoint = play.checkpoint
    if state.turn is not turn:
        state.number += 1


def _change_mind(play: Play, seat: int, move: moves.AnyMove) -> None:
    if not isinstance(move, moves.PassCombat):
        takeback.take_back(play, seat)
    elif _can_pass_ahead(play.state, seat):
        play.state.hands[seat].passing = move.on
    else:
        raise Refusal(Why.NOT_NOW, phase=play.state.phase)


def _carry_out(play: Play, move: moves.AnyMove) -> None:
    match move:
        case moves.SendAgent():
            agents.send_agent(play, move)
        case moves.EndTurn():
            _end_turn(play, move.troops)
        case moves.Reveal():
            market.reveal(play)
        case moves.Buy():
            market.buy(play, move.card)
        case moves.Resolve():
            steps.resolve(play, move)
        case moves.PlayIntrigue():
            intrigues.play_intrigue(play, move.card)
        case moves.Defend():
            rounds.defend(play, move.troop)
        case moves.ChooseLeader():
            setup.choose_leader(play, move.leader)


def _end_turn(play: Play, sent: int) -> None:
    turn = play.turn
    if play.state.phase is Phase.TURNS and not (turn.space or turn.revealing):
        raise Refusal(Why.PLAY_OR_REVEAL)
    if steps.owes_an_answer(turn):
        raise Refusal(Why.ANSWER_FIRST)
    most = troops.deployable(play.house, turn, play.catalog)
    if not 0 <= sent <= most:
        raise Refusal(Why.TOO_MANY_TROOPS, most=most)
    troops.deploy(play, play.house, sent)
    rounds.close_turn(play)


def expire(play: Play) -> None:
    """A bot plays the rest of the turn."""
    if not play.turn.overdue:
        play.turn.overdue = True
        play.state.checkpoint = None
        play.announce(events.TimedOut(play.turn.seat))
