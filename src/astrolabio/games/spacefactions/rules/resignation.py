"""A faction that resigns takes its pieces off the board, which score for nobody, and cannot win."""

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.events import Piece, Resigned
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, deployment, drafts, turn
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Status
from astrolabio.games.spacefactions.terms import NOWHERE


def resign(scene: Scene) -> None:
    state, seat, faction = scene.state, scene.seat, scene.faction
    if faction.out:
        raise Refusal(Why.FACTION_OUT, seat=seat)
    if seat == state.turn.seat:
        drafts.take_all_back(scene.catalog, state)
    # A deployment is still secret, and is not told even now.
    ships = [ship for ship in faction.ships if ship.cell != NOWHERE and state.round]
    hulls = tuple(faction.motherships) if state.round else ()
    scene.log.announce(Resigned(seat, tuple(Piece(seat, ship.number, ship.cell) for ship in ships), hulls))
    for hull in hulls:
        for _, boarder in state.boarders(hull):
            boarder.status = Status.FLYING
    for ship in faction.ships:
        cards.discard(ship)
        ship.status, ship.cell = Status.LOST, NOWHERE
    faction.motherships, faction.reserves = [], 0
    faction.ready = faction.out = faction.resigned = True
    turn.carry_on(scene)
    if not state.round and state.outcome is None:
        deployment.begin_if_all_ready(scene)
