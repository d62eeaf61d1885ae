"""Mercadillo: sealed bids, in pieces, for a few items."""

from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.games.retribution.board import Incident
from astrolabio.games.retribution.events.goods import Source
from astrolabio.games.retribution.events.public import MarketClosed
from astrolabio.games.retribution.moves import Bid
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks, stances
from astrolabio.games.retribution.rules.inventory import gain_item, has_room, take_pieces
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import IncidentKind, Side


def lay_out(scene: Scene, incident: Incident) -> Incident:
    terms = scene.content.incidents.market
    return replace(incident, lots=tuple(scene.dice.draw("lots").sample(terms.wares, terms.lots)))


def bid(scene: Scene, sheet: Sheet, move: Bid) -> None:
    incident = stances.incident_for(scene.board, sheet, IncidentKind.MARKET)
    if len(move.bids) != len(incident.lots) or min(move.bids) < 0:
        raise Refusal(Why.BAD_BIDS, lots=len(incident.lots))
    checks.has_pieces(sheet, sum(move.bids))
    scene.order(sheet, bids=tuple(move.bids))


def resolve(scene: Scene, incident: Incident) -> None:
    """A bid is void if, when its lot comes up, the bidder lacks the pieces or a free hand."""
    bonus = incident.figure(0, xeno=scene.content.incidents.market.alien_bonus)
    bidders = [scene.sheets[seat] for seat in scene.state.hidden.personnel if scene.sheets[seat].orders.bids]
    sold = []
    for lot, item in enumerate(incident.lots):
        offers = {
            sheet.seat: sheet.orders.bids[lot] + (bonus if sheet.alien else 0)
            for sheet in bidders
            if 0 < sheet.orders.bids[lot] <= sheet.pieces and has_room(sheet)
        }
        if offers:
            winner = scene.sheets[max(offers, key=offers.__getitem__)]
            price = winner.orders.bids[lot]
            take_pieces(
                scene, winner, (price + 1) // 2 if incident.twist is Side.CREW else price, Source.MARKET
            )
            gain_item(scene, winner, item, Source.MARKET)
            sold.append(item)
    scene.log.announce(MarketClosed(tuple(sold)))
