"""The end: endgame intrigues, the count, and its ties."""

from astrolabio.engine import Outcome
from astrolabio.games.imperium import events
from astrolabio.games.imperium.rules import intrigues
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.rules.steps import settle
from astrolabio.games.imperium.table import House, Phase


def standing(house: House) -> tuple[int, int, int, int, int]:
    """Points, and then what breaks a tie, in order."""
    return house.points, house.spice, house.solari, house.water, house.garrison


def finish(play: Play, reason: str) -> None:
    state = play.state
    state.phase = Phase.OVER
    for seat in state.clockwise(state.first):
        play.give_turn(seat)
        # They cost nothing and ask nothing, so nobody would keep one back.
        for card in sorted(play.hand.intrigues):
            if intrigues.playable([card], state.phase, play.house, state.board, play.catalog):
                intrigues.play_intrigue(play, card)
                settle(play)
    play.give_turn(state.first)
    players = sorted((state.houses[seat] for seat in state.clockwise(0)), key=standing, reverse=True)
    for house in players:
        play.announce(events.Scored(house.seat, *standing(house)))
    winners = tuple(house.seat for house in players if standing(house) == standing(players[0]))
    state.outcome = Outcome(winners, reason)
