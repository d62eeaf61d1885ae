"""A suggested move as an instruction."""

from msgspec.structs import asdict

from astrolabio.engine.codec import tag_of
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.moves import AnyMove, Order
from astrolabio.games.imperios.terms import Offer
from astrolabio.games.imperios.text.wording import about, advances_in
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Page


def describe(move: AnyMove, page: Page[AnyMove, View]) -> str:
    voice, view, ledger = page.voice, page.view, page.view.ledger
    facts = asdict(move)
    if isinstance(move, Order):
        return voice.name("order", move)
    match move:
        case moves.SetOrders():
            given = ledger.orders if ledger and move.orders[: len(ledger.orders)] == ledger.orders else ()
            return "; ".join(voice.name("order", order) for order in move.orders[len(given) :])
        case moves.ChooseRace():
            facts["race"] = page.game.content.race[move.race].name
        case moves.Accept() | moves.Decline():
            wanted = (move.sender, view.seat, move.number)
            facts["offer"] = next(o for o in view.offers if (o.sender, o.receiver, o.number) == wanted)
        case moves.OfferTrade() if ledger:
            advances = tuple({advance.id: advance for advance in advances_in(view)}.values())
            offer = Offer(ledger.seat, move.receiver, 0, 0, None, move.gives, move.asks, advances)
            return about("advice.offer_trade", offer, voice)
        case moves.SetUpkeep():
            return voice.say("advice.keep_alliance" if move.pays else "advice.break_alliance", ally=move.ally)
    key = f"advice.{tag_of(move)}"
    return voice.say(key, **facts) if voice.knows(key) else ""
