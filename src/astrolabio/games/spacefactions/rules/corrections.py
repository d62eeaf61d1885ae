"""The máster's corrections. One that touches a ship first undoes the steps that could still be taken back."""

from msgspec.structs import replace

from astrolabio.engine import Log, Refusal
from astrolabio.engine.codec import clone
from astrolabio.engine.refusal import Why as SharedWhy
from astrolabio.games.spacefactions import corrections as kinds
from astrolabio.games.spacefactions.content.grid import BIT
from astrolabio.games.spacefactions.events import CardGiven, Relocated
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, drafts, losses, turn
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import IN_FLIGHT, Status
from astrolabio.games.spacefactions.terms import NOWHERE


def correct(scene: Scene, correction: kinds.AnyCorrection) -> None:
    state = scene.state
    if isinstance(correction, kinds.SetLastRound):
        if correction.round < state.round:
            raise Refusal(Why.ROUND_IS_PAST, round=state.round)
        state.limits = replace(state.limits, last_round=correction.round)
    elif not 0 <= correction.seat < len(state.factions):
        raise Refusal(SharedWhy.NO_SUCH_SEAT, seat=correction.seat, last=len(state.factions) - 1)
    elif not state.round:
        raise Refusal(Why.STILL_DEPLOYING)
    elif isinstance(correction, kinds.SetCount):
        state.factions[correction.seat].count = correction.count
    elif state.factions[correction.seat].out:
        raise Refusal(Why.FACTION_OUT, seat=correction.seat)
    else:
        # On a copy first, so that a refusal does not cost the player their drafts.
        _change_fleet(Scene(scene.catalog, clone(state)).with_dice(scene.dice, Log()), correction)
        _change_fleet(scene, correction)
        turn.carry_on(scene)


def _change_fleet(scene: Scene, correction: kinds.SetReserves | kinds.PlaceShip | kinds.RemoveShip) -> None:
    drafts.take_all_back(scene.catalog, scene.state)
    scene = scene.of(correction.seat)
    if isinstance(correction, kinds.PlaceShip):
        _place(scene, correction)
    elif isinstance(correction, kinds.RemoveShip):
        _remove(scene, correction)
    elif scene.faction.motherships:
        scene.faction.reserves = correction.reserves
    else:
        raise Refusal(Why.NO_MOTHERSHIP, seat=scene.seat)


def _place(scene: Scene, correction: kinds.PlaceShip) -> None:
    ship = scene.ship(correction.ship)
    scene.check_cell(correction.cell)
    if not scene.empty & BIT[correction.cell]:
        raise Refusal(Why.CELL_TAKEN, cell=correction.cell)
    hand = [] if ship.status in IN_FLIGHT else cards.hand(scene.catalog, scene.faction)
    if hand and correction.card not in hand:
        raise Refusal(Why.NEEDS_A_CARD, hand=hand)
    if not hand and correction.card is not None:
        raise Refusal(Why.NEEDS_NO_CARD)
    before = None if ship.cell == NOWHERE else ship.cell
    scene.log.announce(Relocated(scene.seat, ship.number, before, correction.cell))
    ship.status, ship.cell = Status.FLYING, correction.cell
    if correction.card is not None:
        cards.give(scene.catalog, scene.faction, ship, correction.card)
        scene.log.tell(scene.seat, CardGiven(ship.number, correction.card))


def _remove(scene: Scene, correction: kinds.RemoveShip) -> None:
    ship = scene.ship(correction.ship)
    if ship.status is Status.LOST:
        raise Refusal(Why.ALREADY_LOST, ship=ship.number)
    scene.log.announce(Relocated(scene.seat, ship.number, ship.cell, None))
    losses.take_off_board(scene, scene.seat, ship)
