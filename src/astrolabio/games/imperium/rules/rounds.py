"""The five phases of a round, and whose turn comes next."""

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.pieces import HAND
from astrolabio.games.imperium.rules import cards, combat, endgame, market, rival, steps, troops
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.table import AGENTS, Phase, Turn

_WITH_EFFECTS = (Phase.TURNS, Phase.COMBAT, Phase.REWARDS)


def advance(play: Play) -> None:
    """Goes on until somebody has something to decide."""
    state = play.state
    while state.phase in _WITH_EFFECTS:
        turn = state.turn
        if turn.steps:
            steps.settle(play)
        if _has_a_decision(play):
            return
        if state.phase is Phase.TURNS and not (turn.space or turn.revealing):
            if not turn.begun:
                play.no_way_back()
            market.reveal(play)
        else:
            close_turn(play)


def _has_a_decision(play: Play) -> bool:
    """Whoever holds any intrigue is asked, playable or not: skipping them would tell what it is."""
    state, turn, catalog = play.state, play.state.turn, play.catalog
    house, hand = state.houses[turn.seat], state.hands[turn.seat]
    if turn.steps and steps.answers(state, catalog):
        return True
    if state.phase is Phase.REWARDS:
        return False
    if state.phase is Phase.COMBAT:
        return bool(house.fighters and hand.intrigues and not hand.passing)
    if hand.intrigues:
        return True
    if turn.revealing:
        return bool(market.on_sale(state.board, catalog, house.persuasion))
    if turn.space:
        return troops.deployable(house, turn, catalog) > 0
    return bool(house.agents and hand.cards)


def open_round(play: Play) -> None:
    state, board = play.state, play.state.board
    conflict = play.catalog.conflicts[state.conflict_deck.pop()]
    board.conflicts += (conflict.id,)
    play.announce(events.RoundOpened(len(board.conflicts), conflict.id))
    defender = board.control.get(conflict.place or "")
    if defender is not None and state.houses[defender].supply:
        state.phase, state.turn = Phase.DEFENCE, Turn(defender)
    else:
        _draw_hands(play)


def defend(play: Play, troop: bool) -> None:
    """Decided as the conflict is turned up, before anybody has seen their hand."""
    if troop:
        troops.deploy(play, play.house, troops.recruit(play.house, 1))
    _draw_hands(play)


def _draw_hands(play: Play) -> None:
    state = play.state
    for seat in state.clockwise(state.first):
        cards.draw(play, seat, HAND)
    state.phase, state.turn = Phase.TURNS, Turn(state.first)


def close_turn(play: Play) -> None:
    state, turn = play.state, play.turn
    if state.phase is Phase.REWARDS:
        _next_award(play)
    elif state.phase is Phase.COMBAT:
        state.passed.append(turn.seat)
        play.announce(events.Passed(turn.seat))
        _next_in_combat(play, turn.seat + 1)
    else:
        if turn.revealing:
            market.clean_up(play)
        else:
            rival.follow_first_player(play)
        next_player(play)


def next_player(play: Play) -> None:
    state = play.state
    for seat in state.clockwise(state.turn.seat + 1):
        if not state.houses[seat].revealed:
            state.turn = Turn(seat)
            return
    play.no_way_back()
    state.phase = Phase.COMBAT
    _next_in_combat(play, state.first)


def _next_in_combat(play: Play, start: int) -> None:
    state = play.state
    for seat in state.clockwise(start):
        if state.houses[seat].fighters and seat not in state.passed:
            state.turn = Turn(seat)
            return
    state.passed.clear()
    state.phase = Phase.REWARDS
    combat.fight(play)
    _next_award(play)


def _next_award(play: Play) -> None:
    state = play.state
    if state.awards:
        award = state.awards.pop(0)
        state.turn = Turn(award.seat)
        combat.hand_over(play, award)
        return
    _produce(play)
    if any(house.points >= state.goal for house in state.houses):
        endgame.finish(play, "points")
    elif not state.conflict_deck:
        endgame.finish(play, "conflicts")
    else:
        _recall(play)
        open_round(play)


def _produce(play: Play) -> None:
    board = play.state.board
    idle = tuple(space for space in board.piles if space not in board.agents)
    for space in idle:
        board.piles[space] += 1
    if idle:
        play.announce(events.SpiceProduced(idle))


def _recall(play: Play) -> None:
    state, board = play.state, play.state.board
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
        hand.passing = False
    state.first = state.clockwise(state.first + 1)[0]
