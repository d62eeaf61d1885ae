"""A faction that resigns takes its pieces off the board, which score for nobody, and cannot win."""

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.games.spacefactions.content import Box
from astrolabio.games.spacefactions.events import Piece, Resigned
from astrolabio.games.spacefactions.grid import NOWHERE
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, deployment, drafts, turn
from astrolabio.games.spacefactions.rules.movement import boarders
from astrolabio.games.spacefactions.state import State, Status


def resign(box: Box, state: State, seat: int, dice: Dice, log: Log) -> None:
    faction = state.factions[seat]
    if faction.out:
        raise Refusal(Why.FACTION_OUT, seat=seat)
    if seat == state.turn.seat:
        drafts.take_all_back(state)
    # A deployment is still secret, and is not told even now.
    ships = [ship for ship in faction.ships if ship.cell != NOWHERE and state.round]
    hulls = tuple(faction.motherships) if state.round else ()
    log.announce(Resigned(seat, tuple(Piece(seat, ship.number, ship.cell) for ship in ships), hulls))
    for hull in hulls:
        for _, boarder in boarders(state, hull):
            boarder.status = Status.FLYING
    for ship in faction.ships:
        cards.discard(ship)
        ship.status, ship.cell = Status.LOST, NOWHERE
    faction.motherships, faction.reserves = [], 0
    faction.ready = faction.out = faction.resigned = True
    turn.carry_on(box, state, log)
    if not state.round and state.outcome is None:
        deployment.begin_if_all_ready(state, dice, log)
