"""Resigning is like deserting (R21), but it takes effect at once."""

from astrolabio.games.imperios.events import Resigned
from astrolabio.games.imperios.rules import ending, turn
from astrolabio.games.imperios.rules.corrections import check_living, strike_out_the_impossible
from astrolabio.games.imperios.rules.scene import Scene


def resign(scene: Scene, seat: int) -> None:
    state = scene.state
    check_living(state, seat)
    empire = state.empires[seat]
    empire.out, empire.resigned, empire.out_since, empire.orders = True, True, state.turn, []
    scene.log.announce(Resigned(seat))
    ending.wind_up(scene, seat)
    strike_out_the_impossible(scene)
    if len(ending.sides(state)) < 2:
        ending.judge(state, scene.log)
    elif not turn.prompt(state).must:
        turn.close_phase(scene)
