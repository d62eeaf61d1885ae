"""What comes from outside the turn order: a resignation, or the máster's correction."""

from astrolabio.engine import Refusal
from astrolabio.games.imperium import corrections, events
from astrolabio.games.imperium.content.vocabulary import FACTIONS
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import cards, endgame, influence, market, rounds, setup
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.state import Hand
from astrolabio.games.imperium.table import TROOPS, House, Phase, Turn


def resign(play: Play, seat: int) -> None:
    """The house gives up all that others compete for. Agents already sent stay for the round."""
    state, turn, house = play.state, play.turn, _playing(play, seat)
    play.announce(events.Withdrew(seat))
    house.resigned = house.revealed = True
    for faction in FACTIONS:
        influence.set_level(play, house, faction, 0)
    house.points = house.agents = house.garrison = house.fighters = house.swords = house.persuasion = 0
    house.supply = TROOPS
    house.in_play, house.discards = (), tuple(sorted(house.cards))
    state.board.intrigue_discards += tuple(sorted(state.hands[seat].intrigues))
    state.hands[seat] = Hand(deck=[])
    state.board.control = {place: owner for place, owner in state.board.control.items() if owner != seat}
    state.awards = [award for award in state.awards if award.seat != seat]
    if state.board.mentat == seat:
        state.board.mentat, state.board.mentat_won = None, False
    # In a round that is under way the token stays put, so that the next seat still gets to open one.
    if state.phase in (Phase.LEADERS, Phase.DEFENCE):
        state.first = state.clockwise(state.first)[0]
    if len(state.clockwise(0)) == 1:
        endgame.finish(play, "resignation")
    elif turn.seat == seat:
        _skip_turn(play)
    _carry_on(play, turn)


def _skip_turn(play: Play) -> None:
    match play.state.phase:
        case Phase.LEADERS:
            setup.next_to_choose(play)
        case Phase.DEFENCE:
            rounds.defend(play, False)
        case Phase.TURNS:
            rounds.next_player(play)
        case _:
            rounds.close_turn(play)


def correct(play: Play, correction: corrections.AnyCorrection) -> None:
    board, turn = play.state.board, play.turn
    match correction:
        case corrections.SetGood(seat, good, amount):
            setattr(_playing(play, seat), good, amount)
        case corrections.SetTroops(seat, garrison, fighters):
            house = _playing(play, seat)
            if garrison + fighters > TROOPS:
                raise Refusal(Why.ONLY_SO_MANY_TROOPS, most=TROOPS)
            house.garrison, house.fighters, house.supply = garrison, fighters, TROOPS - garrison - fighters
        case corrections.SetInfluence(seat, faction, level):
            influence.set_level(play, _playing(play, seat), faction, level)
        case corrections.GiveControl(seat, place):
            board.control[_place(play, place)] = _playing(play, seat).seat
        case corrections.FreePlace(place):
            board.control.pop(_place(play, place), None)
        case corrections.GiveCard(seat, card):
            house = _playing(play, seat)
            if not market.in_stock(board, card):
                raise Refusal(Why.NOT_FOR_SALE)
            cards.hand_out(play, house, card)
    _carry_on(play, turn)


def _playing(play: Play, seat: int) -> House:
    if seat not in play.state.clockwise(0):
        raise Refusal(Why.NOT_PLAYING)
    return play.state.houses[seat]


def _place(play: Play, place: str) -> str:
    if place not in play.catalog.places:
        raise Refusal(Why.NOT_A_PLACE, places=play.catalog.places)
    return place


def _carry_on(play: Play, turn: Turn) -> None:
    """Taking a turn back would undo the intervention too, so that turn now stands."""
    rounds.advance(play)
    play.state.checkpoint = None
    if play.turn is not turn:
        play.state.number += 1
