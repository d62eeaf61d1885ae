"""The clean form of each move: a short sentence that the reader takes for that move alone."""

from msgspec.structs import asdict

from astrolabio.engine.codec import tag_of
from astrolabio.forum.reading.orders import Resign
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.rules.aboard.bridge import ROOM_BEHIND
from astrolabio.games.retribution.rules.powers import shared
from astrolabio.games.retribution.terms import Door
from astrolabio.games.retribution.text.orders.speaker import Deed, GiveAllPieces
from astrolabio.games.retribution.text.orders.tokens import OrderContext, Tokenizer
from astrolabio.games.retribution.text.orders.vocabulary import PIECE, spelling


class Scribe:
    def __init__(self, context: OrderContext, tokenize: Tokenizer) -> None:
        self.view, self.names, self.vocabulary = context.view, context.names, tokenize.vocabulary
        self.voice = context.game.voice(context.voice.language, context.view, context.names)
        self.voice.namers["seat"] = self._name

    def _name(self, seat: int) -> str:
        """An "@" marks a name that is also a word of the orders, or that begins with a sign or a number."""
        name = self.names[seat] if 0 <= seat < len(self.names) else "?"
        words = [spelling(word) for word in PIECE.findall(name)]
        is_plain = name[:1].isalpha() and not self.vocabulary.longest(words, 0)[0]
        return name if is_plain else f"@{name}"

    def __call__(self, deed: Deed) -> str:
        say = self.voice.say
        match deed:
            case Resign():
                return say("order.resign")
            case GiveAllPieces(to):
                return say("order.give_all_pieces", to=to)
            case moves.Bid(bids):
                return self._bid(bids)
            case moves.VoteDoor(door) if door is not Door.NEITHER:
                room = ROOM_BEHIND[door]
                return say(
                    f"order.vote_door.{'open' if room in self.view.board.locked else 'close'}", room=room
                )
            case moves.Reorder(order, now):
                return say(f"order.reorder{'.now' * now}", names=", ".join(map(self._name, order)))
            case moves.ListRoles(guesses):
                pairs = (say("order.list_roles.pair", **asdict(guess)) for guess in guesses)
                return say("order.list_roles", pairs=", ".join(pairs))
        return say(".".join(filter(None, ("order", tag_of(deed), self._variant(deed)))), **asdict(deed))

    def _variant(self, move: moves.AnyMove) -> str:
        me = self.view.me
        match move:
            case moves.Claim(variant) | moves.Use(variant) | moves.Withdraw(variant):
                return variant
            case moves.Target() if me and me.power and shared.picks_a_target(self.view.board, me):
                return me.power
            case moves.Aim(target=None):
                return "nobody"
            case moves.SabotageEngine(forced=True):
                return "forced"
            case moves.Kill(killer=int()) | moves.VotePlan(corpse=int()):
                return "named"
        return ""

    def _bid(self, bids: tuple[int, ...]) -> str:
        """It names every lot, so that no earlier bid can be taken to stand."""
        incident = self.view.board.incident
        lots = incident.lots if incident else ()
        if len(set(lots)) != len(bids):
            return self.voice.say("order.bid", bids=", ".join(map(str, bids)))
        each = (
            self.voice.say("order.bid.lot", pieces=n, item=item) for n, item in zip(bids, lots, strict=True)
        )
        return self.voice.say("order.bid", bids=", ".join(each))
