"""The five phases of a round, and whose turn comes next."""

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.pieces import HAND
from astrolabio.games.imperium.rules import cards, combat, endgame, market, rival, steps, troops
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.state import rotation
from astrolabio.games.imperium.table import AGENTS, COMBAT, DEFENCE, REWARDS, TURNS

_WITH_EFFECTS = (TURNS, COMBAT, REWARDS)


def advance(play: Play) -> None:
    """Goes on until somebody has something to decide."""
    state = play.state
    while state.phase in _WITH_EFFECTS:
        turn = state.turn
        if turn.steps or turn.unclimbed:
            steps.settle(play)
        if _has_a_decision(play):
            return
        if state.phase is TURNS and not (turn.space or turn.revealing):
            if not turn.begun:
                play.no_way_back()
            market.reveal(play)
        else:
            close_turn(play)


def _has_a_decision(play: Play) -> bool:
    """Whoever holds any intrigue is asked, playable or not: skipping them would tell what it is."""
    state, turn, house, hand = play.state, play.turn, play.house, play.hand
    if state.phase is not TURNS:
        asked = state.phase is COMBAT and bool(house.fighters and hand.intrigues) and not hand.passing
    elif hand.intrigues:
        asked = True
    elif turn.revealing:
        asked = house.persuasion > 0 and bool(market.on_sale(state.board, play.catalog, house.persuasion))
    elif turn.space:
        asked = troops.deployable(house, turn, play.catalog) > 0
    else:
        asked = bool(house.agents and hand.cards)
    return asked or bool(turn.steps and steps.answers(state, play.catalog))


def open_round(play: Play) -> None:
    state, board = play.state, play.state.board
    conflict = play.catalog.conflicts[state.conflict_deck.pop()]
    board.conflicts += (conflict.id,)
    play.announce(events.RoundOpened(len(board.conflicts), conflict.id))
    defender = board.control.get(conflict.place or "")
    if defender is not None and state.houses[defender].supply:
        state.phase = DEFENCE
        play.give_turn(defender)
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
    state.phase = TURNS
    play.give_turn(state.first)


def close_turn(play: Play) -> None:
    state, turn = play.state, play.turn
    if state.phase is REWARDS:
        _next_award(play)
    elif state.phase is COMBAT:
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
    for seat in rotation(state.turn.seat + 1, len(state.hands)):
        # A house that has resigned counts as revealed, and has no troops.
        if not state.houses[seat].revealed:
            play.give_turn(seat)
            return
    play.no_way_back()
    state.phase = COMBAT
    _next_in_combat(play, state.first)


def _next_in_combat(play: Play, start: int) -> None:
    state = play.state
    for seat in rotation(start, len(state.hands)):
        if state.houses[seat].fighters and seat not in state.passed:
            play.give_turn(seat)
            return
    state.passed.clear()
    state.phase = REWARDS
    combat.fight(play)
    _next_award(play)


def _next_award(play: Play) -> None:
    state = play.state
    if state.awards:
        award = state.awards.pop(0)
        play.give_turn(award.seat)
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
