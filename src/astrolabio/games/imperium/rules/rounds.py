"""The five phases of a round, and whose turn comes next."""

from astrolabio.games.imperium import events
from astrolabio.games.imperium.rules import combat, ending, market, rival, standing_orders, troops
from astrolabio.games.imperium.rules.effects import cards, pending
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import Turn
from astrolabio.games.imperium.terms import AGENTS, HAND, Phase, Unless

PHASES_WITH_EFFECTS = {Phase.TURNS, Phase.COMBAT, Phase.REWARDS}


def carry_on(scene: Scene, turn: Turn) -> None:
    """Finishes a step that began in `turn`: the game goes on until somebody has something to decide."""
    state = scene.state
    while state.phase in PHASES_WITH_EFFECTS and not reach_a_decision(scene):
        close_turn(scene)
    state.checkpoint = scene.checkpoint
    if state.turn is not turn:
        state.number += 1


def reach_a_decision(scene: Scene) -> bool:
    """Does all that this turn does by itself. False if that leaves its player nothing to decide."""
    pending.settle(scene)
    while standing_orders.obey(scene):
        pending.settle(scene)
    if _has_a_decision(scene):
        return True
    if scene.turn.acted or scene.state.phase is not Phase.TURNS:
        return False
    # With no agent to send, the hand reveals itself. If that opens a turn, the one before it now stands.
    if not scene.turn.begun:
        scene.no_way_back()
    market.reveal(scene)
    return reach_a_decision(scene)


def _has_a_decision(scene: Scene) -> bool:
    """Whoever holds any intrigue is asked, playable or not: skipping them would tell what it is."""
    state, turn, house, hand = scene.state, scene.turn, scene.house, scene.hand
    if state.phase is Phase.COMBAT and hand.unless is Unless.BETTER_REWARD:
        return pending.owes_an_answer(turn)
    if state.phase is not Phase.TURNS:
        asked = state.phase is Phase.COMBAT and bool(house.fighters and hand.intrigues) and not hand.passing
    elif hand.intrigues:
        asked = True
    elif turn.revealing:
        asked = bool(market.on_sale(state.board, scene.catalog, house.persuasion))
    elif turn.space:
        asked = troops.deployable(house, turn, scene.catalog) > 0
    else:
        asked = bool(house.agents and hand.cards)
    return asked or bool(turn.steps and pending.answers(state, scene.catalog))


def open_round(scene: Scene) -> None:
    state, board = scene.state, scene.state.board
    conflict = scene.catalog.conflicts[state.conflict_deck.pop()]
    board.conflicts += (conflict.id,)
    scene.log.announce(events.RoundOpened(len(board.conflicts), conflict.id))
    defender = board.control.get(conflict.place or "")
    if defender is not None and state.houses[defender].supply:
        state.phase = Phase.DEFENCE
        scene.give_turn(defender)
    else:
        _draw_hands(scene)


def defend(scene: Scene, troop: bool) -> None:
    """Decided as the conflict is turned up, before anybody has seen their hand."""
    if troop:
        troops.deploy(scene, scene.house, troops.recruit(scene.house, 1))
    _draw_hands(scene)


def _draw_hands(scene: Scene) -> None:
    state = scene.state
    for seat in state.clockwise(state.first):
        cards.draw(scene, seat, HAND)
    state.phase = Phase.TURNS
    scene.give_turn(state.first)


def close_turn(scene: Scene) -> None:
    state, turn = scene.state, scene.turn
    if state.phase is Phase.REWARDS:
        _next_award(scene)
    elif state.phase is Phase.COMBAT:
        state.passed.append(turn.seat)
        scene.log.announce(events.Passed(turn.seat))
        _next_in_combat(scene, turn.seat + 1)
    elif turn.revealing:
        market.clean_up(scene)
        next_player(scene)
    else:
        rival.follow_first_player(scene)
        if state.reveal_at_once and not scene.house.agents:
            _go_on_to_reveal(scene)
        else:
            next_player(scene)


def _go_on_to_reveal(scene: Scene) -> None:
    """The two turns are one sitting: a take-back undoes both, and a bot that played one plays the other."""
    scene.state.turn = Turn(scene.turn.seat, begun=scene.checkpoint is not None, overdue=scene.turn.overdue)
    market.reveal(scene)


def next_player(scene: Scene) -> None:
    state = scene.state
    for seat in state.clockwise(state.turn.seat + 1):
        if not state.houses[seat].revealed:
            scene.give_turn(seat)
            return
    scene.no_way_back()
    state.phase = Phase.COMBAT
    _next_in_combat(scene, state.first)


def _next_in_combat(scene: Scene, start: int) -> None:
    state = scene.state
    for seat in state.clockwise(start):
        if state.houses[seat].fighters and seat not in state.passed:
            scene.give_turn(seat)
            return
    state.passed.clear()
    state.phase = Phase.REWARDS
    combat.fight(scene)
    _next_award(scene)


def _next_award(scene: Scene) -> None:
    state = scene.state
    if state.awards:
        award = state.awards.pop(0)
        scene.give_turn(award.seat)
        combat.hand_over(scene, award)
        return
    _produce(scene)
    if any(house.points >= state.goal for house in state.houses):
        ending.finish(scene, "points")
    elif not state.conflict_deck:
        ending.finish(scene, "conflicts")
    else:
        _recall(scene)
        open_round(scene)


def _produce(scene: Scene) -> None:
    board = scene.state.board
    idle = tuple(space for space in board.piles if space not in board.agents)
    for space in idle:
        board.piles[space] += 1
    if idle:
        scene.log.announce(events.SpiceProduced(idle))


def _recall(scene: Scene) -> None:
    state, board = scene.state, scene.state.board
    board.agents.clear()
    if not board.mentat_won:
        board.mentat = None
    board.mentat_won = False
    for house in state.houses:
        if house.resigned:
            continue
        own = rival.RIVAL_AGENTS if house.automaton else AGENTS + house.swordmaster
        house.agents = own + (board.mentat == house.seat)
        house.revealed = False
        house.schemes = house.persuasion = 0
    for hand in state.hands:
        hand.drop_standing_orders()
    state.first = state.clockwise(state.first + 1)[0]
