"""An auction, as the Mercadillo: sealed bids, in pieces, for a few items."""

from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.games.retribution.content.trials import Auction
from astrolabio.games.retribution.events import MarketClosed, Source
from astrolabio.games.retribution.moves import Bid
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aboard import rooms
from astrolabio.games.retribution.rules.goods.inventory import gain_item, has_room, take_pieces
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.incidents.result import Result
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Incident, Player
from astrolabio.games.retribution.terms import Side, TrialKind


def lay_out(scene: Scene, incident: Incident, terms: Auction) -> Incident:
    return replace(incident, lots=tuple(scene.dice.draw("lots").sample(terms.wares, terms.lots)))


def bid(scene: Scene, player: Player, move: Bid) -> None:
    incident = stances.incident_for(scene.board, player, TrialKind.AUCTION)
    if len(move.bids) != len(incident.lots) or min(move.bids) < 0:
        raise Refusal(Why.BAD_BIDS, lots=len(incident.lots))
    checks.has_pieces(player, sum(move.bids))
    scene.order(player, bids=tuple(move.bids))


def resolve(scene: Scene, incident: Incident, terms: Auction) -> Result:
    """A bid is void if, when its lot comes up, the bidder lacks the pieces or a free hand.

    It goes well, for the buyers, if anything is sold.
    """
    bonus = incident.figure(0, xeno=terms.alien_bonus)
    bidders = [
        scene.players[seat] for seat in scene.state.hidden.personnel if scene.players[seat].orders.bids
    ]
    sold, buyers = [], set()
    for lot, item in enumerate(incident.lots):
        offers = {
            player.seat: player.orders.bids[lot] + (bonus if player.alien else 0)
            for player in bidders
            if 0 < player.orders.bids[lot] <= player.pieces and has_room(player)
        }
        if offers:
            winner = scene.players[max(offers, key=offers.__getitem__)]
            price = winner.orders.bids[lot]
            take_pieces(
                scene, winner, (price + 1) // 2 if incident.twist is Side.CREW else price, Source.MARKET
            )
            gain_item(scene, winner, item, Source.MARKET)
            sold.append(item)
            buyers.add(winner.seat)
    scene.log.announce(MarketClosed(tuple(sold)))
    return Result(bool(sold), [scene.players[seat] for seat in sorted(buyers)] or rooms.aboard(scene))
