"""Being ready, taking an order back, and leaving the game."""

from astrolabio.engine import Refusal
from astrolabio.forum.reading.orders import Resign
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.moves import OrderKind
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.terms import Gene, Power
from astrolabio.games.retribution.text.orders.speaker import Deed
from astrolabio.games.retribution.text.orders.vocabulary import Kind
from astrolabio.games.retribution.text.orders.words import Words

# The words that name each kind of order. The first row that a clause has decides.
_NAMED_BY = (
    (OrderKind.ANSWER, ("written_answer",)),
    (OrderKind.REQUEST, ("written_request",)),
    (OrderKind.BRIDGE, ("bridge_votes", "door", "course", "open")),
    (OrderKind.PLAN, ("plan",)),
    (OrderKind.AUDIT, ("audit",)),
    (OrderKind.VOTE, ("vote",)),
    (OrderKind.ROLE_LIST, ("role_list",)),
    (OrderKind.HUNT, ("hunt",)),
    (OrderKind.PERSONNEL, ("personnel",)),
    (OrderKind.AIMS, ("aim",)),
    (OrderKind.SUCCESSOR, ("successor",)),
    (OrderKind.HEIR, ("heir",)),
    (OrderKind.KILL, ("kill",)),
    (OrderKind.GENE, ("shoot", "damage", "sabotage", "ability")),
    (OrderKind.TARGET, ("protect", "look", "block", "learn", "power", "choose")),
    (OrderKind.PLEDGE, ("pledge",)),
    (OrderKind.SEARCH, ("search",)),
    (OrderKind.BIDS, ("bid",)),
    (OrderKind.STANCE, ("stance",)),
    (OrderKind.DECLARATION, ("declaration",)),
    (OrderKind.ROOM, ("go",)),
)


def ready(words: Words) -> list[Deed]:
    words.say("have")
    return [] if words.left_over else [moves.Ready()]


def resign(words: Words) -> list[Deed]:
    return [Resign()]


def withdraw(words: Words) -> list[Deed]:
    if words.say("ready"):
        return [moves.NotReady()]
    kind = _kind_named(words)
    if kind is None:
        standing = [kind for kind in OrderKind if kind in words.speaker.standing]
        if not standing:
            raise Refusal(Why.NOTHING_TO_WITHDRAW)
        words.unsure(Why.WITHDRAW_WHICH)
    else:
        # "Retiro mi voto a Ana" says no more than "retiro mi voto".
        words.use(*(token for token in words.tokens if token.meanings and not token.slip))
    return [moves.Withdraw(one) for one in ([kind] if kind else standing)]


def _kind_named(words: Words) -> OrderKind | None:
    me = words.me
    if named := words.take(Kind.STANCE):
        return OrderKind.DECLARATION if stances.is_open(words.board, named[0]) else OrderKind.STANCE
    kind = next((kind for kind, names in _NAMED_BY if words.say(*names)), None)
    if kind is OrderKind.TARGET and me.power is Power.BY_HAND:
        return OrderKind.REQUEST
    if kind is OrderKind.KILL and me.hunter and not me.alien:
        return OrderKind.HUNT
    if words.clause.has("shoot") and (words.clause.on_death or Gene.ASSASSIN not in me.genes):
        return OrderKind.AIMS
    if kind is OrderKind.PERSONNEL and me.power is Power.ACCOUNTANT and not words.board.night:
        return OrderKind.AUDIT
    return kind or (OrderKind.ROOM if words.board.night and words.take(Kind.ROOM) else None)
