"""Applying the máster's corrections. The turn under way then stands, since a take-back would undo them."""

from astrolabio.engine import Refusal
from astrolabio.games.imperium import corrections
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import influence, market, rounds
from astrolabio.games.imperium.rules.effects import cards
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.terms import TROOPS


def correct(scene: Scene, correction: corrections.AnyCorrection) -> None:
    board = scene.state.board
    match correction:
        case corrections.SetGood(seat, good, amount):
            setattr(scene.playing(seat), good, amount)
        case corrections.SetTroops(seat, garrison, fighters):
            house = scene.playing(seat)
            if garrison + fighters > TROOPS:
                raise Refusal(Why.ONLY_SO_MANY_TROOPS, most=TROOPS)
            house.garrison, house.fighters, house.supply = garrison, fighters, TROOPS - garrison - fighters
        case corrections.SetInfluence(seat, faction, level):
            influence.set_level(scene, scene.playing(seat), faction, level)
        case corrections.GiveControl(seat, place):
            board.control[_place(scene, place)] = scene.playing(seat).seat
        case corrections.FreePlace(place):
            board.control.pop(_place(scene, place), None)
        case corrections.GiveCard(seat, card):
            house = scene.playing(seat)
            if card not in market.stock(board):
                raise Refusal(Why.NOT_FOR_SALE)
            cards.hand_out(scene, house, card)
    rounds.carry_on(scene, scene.turn)


def _place(scene: Scene, place: str) -> str:
    if place not in scene.catalog.places:
        raise Refusal(Why.NOT_A_PLACE, places=scene.catalog.places)
    return place
