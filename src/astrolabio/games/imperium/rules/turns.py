"""A turn: which rule each move goes to, its end, and what happens when its time runs out."""

from collections.abc import Callable, Container
from typing import Any

from astrolabio.engine import Refusal
from astrolabio.games.imperium import events, moves
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import (
    agents,
    intrigues,
    market,
    rounds,
    setup,
    standing_orders,
    takeback,
    troops,
)
from astrolabio.games.imperium.rules.effects import pending
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.terms import Phase


def apply(scene: Scene, seat: int, move: moves.AnyMove) -> None:
    if isinstance(move, moves.PassCombat):
        standing_orders.pass_combat(scene.state, seat, move)
    elif isinstance(move, moves.PreferFaction):
        standing_orders.prefer(scene, seat, move)
    elif isinstance(move, moves.TakeBack):
        takeback.take_back(scene, seat)
    else:
        turn = scene.turn
        play(scene, seat, move)
        rounds.carry_on(scene, turn)


def play(scene: Scene, seat: int, move: moves.AnyMove) -> None:
    """The move's own rule, without what then follows by itself."""
    state, turn = scene.state, scene.turn
    if seat != turn.seat:
        raise Refusal(Why.OTHERS_TURN, seat=turn.seat)
    phases, rule = _RULES[type(move)]
    if state.phase not in phases:
        raise Refusal(Why.NOT_NOW, phase=state.phase)
    if pending.owes_an_heir(turn) and not isinstance(move, moves.Resolve):
        raise Refusal(Why.ANSWER_FIRST)
    scene.checkpoint = state.checkpoint if turn.begun else takeback.checkpoint(state)
    rule(scene, move)
    turn.begun = True


def _end_turn(scene: Scene, move: moves.EndTurn) -> None:
    turn, house = scene.turn, scene.house
    if not turn.acted and scene.state.phase is Phase.TURNS:
        raise Refusal(Why.PLAY_OR_REVEAL)
    if pending.owes_an_answer(turn):
        raise Refusal(Why.ANSWER_FIRST)
    most = troops.deployable(house, turn, scene.catalog)
    if not 0 <= move.troops <= most:
        raise Refusal(Why.TOO_MANY_TROOPS, most=most)
    troops.deploy(scene, house, move.troops)
    rounds.close_turn(scene)


# The phases in which each move can be made, and its rule.
_RULES: dict[type, tuple[Container[Phase], Callable[[Scene, Any], None]]] = {
    moves.ChooseLeader: ({Phase.LEADERS}, lambda scene, move: setup.choose_leader(scene, move.leader)),
    moves.Defend: ({Phase.DEFENCE}, lambda scene, move: rounds.defend(scene, move.troop)),
    moves.SendAgent: ({Phase.TURNS}, agents.send_agent),
    moves.Reveal: ({Phase.TURNS}, lambda scene, move: market.reveal(scene)),
    moves.Buy: ({Phase.TURNS}, lambda scene, move: market.buy(scene, move.card)),
    moves.PlayIntrigue: ({Phase.TURNS, Phase.COMBAT}, lambda scene, move: intrigues.play(scene, move.card)),
    moves.Resolve: (rounds.PHASES_WITH_EFFECTS, pending.resolve),
    moves.EndTurn: (rounds.PHASES_WITH_EFFECTS, _end_turn),
}


def expire(scene: Scene) -> None:
    """A bot plays the rest of the turn."""
    if not scene.turn.overdue:
        scene.turn.overdue = True
        scene.state.checkpoint = None
        scene.log.announce(events.TimedOut(scene.turn.seat))
