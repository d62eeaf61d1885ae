"""A house leaves the game."""

from astrolabio.games.imperium import events
from astrolabio.games.imperium.rules import ending, influence, rounds, setup
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import Hand
from astrolabio.games.imperium.terms import FACTIONS, TROOPS, Phase


def resign(scene: Scene, seat: int) -> None:
    """The house gives up all that others compete for. Agents already sent stay for the round."""
    state, turn, house = scene.state, scene.turn, scene.playing(seat)
    scene.log.announce(events.Withdrew(seat))
    house.resigned = house.revealed = True
    for faction in FACTIONS:
        influence.set_level(scene, house, faction, 0)
    house.points = house.agents = house.garrison = house.fighters = house.swords = house.persuasion = 0
    house.supply = TROOPS
    house.in_play, house.discards = (), tuple(sorted(house.cards))
    state.board.intrigue_discards += tuple(sorted(state.hands[seat].intrigues))
    state.hands[seat] = Hand(deck=[])
    state.board.control = {place: owner for place, owner in state.board.control.items() if owner != seat}
    state.awards = [award for award in state.awards if award.seat != seat]
    if state.board.mentat == seat:
        state.board.mentat, state.board.mentat_won = None, False
    # Once turns have begun, the first-player token waits for recall, or the next seat would lose its round.
    if state.phase in (Phase.LEADERS, Phase.DEFENCE):
        state.first = state.clockwise(state.first)[0]
    if len(state.clockwise(0)) == 1:
        ending.finish(scene, "resignation")
    elif turn.seat == seat:
        _skip_turn(scene)
    rounds.carry_on(scene, turn)


def _skip_turn(scene: Scene) -> None:
    match scene.state.phase:
        case Phase.LEADERS:
            setup.next_to_choose(scene)
        case Phase.DEFENCE:
            rounds.defend(scene, False)
        case Phase.TURNS:
            rounds.next_player(scene)
        case _:
            rounds.close_turn(scene)
