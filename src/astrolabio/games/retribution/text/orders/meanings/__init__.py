"""What a clause can mean. A rule gives every move that fits it: one is an order, and several are a doubt."""

from collections.abc import Callable
from dataclasses import dataclass, field

from astrolabio.engine import Refusal
from astrolabio.forum.refusals import Why as ForumWhy
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.text.orders.clauses import Clause
from astrolabio.games.retribution.text.orders.meanings import day, fragments, goods, powers, turn, violence
from astrolabio.games.retribution.text.orders.speaker import Deed, Speaker
from astrolabio.games.retribution.text.orders.tokens import Token
from astrolabio.games.retribution.text.orders.vocabulary import Kind
from astrolabio.games.retribution.text.orders.words import Words

Rule = Callable[[Words], list[Deed]]

# Each rule, and the words of which a clause needs one. The first rule that finds a move decides.
_RULES: tuple[tuple[Rule, tuple[str, ...]], ...] = (
    (turn.resign, ("resign",)),
    (turn.withdraw, ("withdraw",)),
    (turn.ready, ("ready",)),
    (violence.adopt, ("adopt", "choose")),
    (day.stance, ()),
    (day.plan, ()),
    (day.course, ()),
    (powers.audit, ("audit", "personnel")),
    (violence.role_list, ("role_list", "personnel")),
    (powers.reorder, ("personnel", "plant", "go")),
    (violence.hunt, ("hunt",)),
    (violence.bequeath, ()),
    (violence.unload, ("unload",)),
    (violence.aim, ("aim",)),
    (violence.damage, ("damage", "sabotage")),
    (violence.sabotage, ("sabotage",)),
    (violence.shoot, ("shoot",)),
    (violence.kill, ("kill",)),
    (day.door, ("open", "close", "door", "neither")),
    (day.bid, ("bid",)),
    (day.search, ("search",)),
    (goods.plant, ("plant",)),
    (day.pledge, ("pledge", "give")),
    (goods.dismantle, ("dismantle",)),
    (goods.craft, ("craft",)),
    (goods.heal, ("heal",)),
    (goods.repair, ("repair",)),
    (powers.twist, ("twist",)),
    (powers.protect, ("protect",)),
    (powers.look, ("look", "scan")),
    (powers.block, ("block",)),
    (powers.learn, ("learn",)),
    (goods.collect, ("collect",)),
    (goods.give, ("give", "pledge", "leave")),
    (goods.discard, ("discard",)),
    (day.vote, ("vote",)),
    (day.door, ("vote",)),
    (powers.go, ("go", "slip")),
    (violence.killer, ("doer", "go")),
    (violence.blaster, ("use",)),
    (violence.own_ability, ()),
    (powers.own_power, ()),
    (goods.use, ("use",)),
    (powers.go, ("choose", "plan")),
)
_WITH_NO_VERB: tuple[Rule, ...] = (fragments.names, fragments.gift, fragments.room, fragments.seat)
# The orders that wait for their giver's death anyway.
_WILLS = (moves.Aim, moves.NameSuccessor, moves.NameHeir, moves.Withdraw)


@dataclass
class Sense:
    deeds: list[Deed] = field(default_factory=list)
    doubt: Refusal | None = None
    # The things that the clause names, and that its order has no use for.
    spare: list[Token] = field(default_factory=list)


def sense_of(clause: Clause, speaker: Speaker) -> Sense:
    has_a_verb = any(not verb.slip and not verb.is_("common") for verb in clause.verbs)
    fragments_too = () if has_a_verb or clause.has("have") else _WITH_NO_VERB
    for rule, needed in (*_RULES, *((rule, ()) for rule in fragments_too)):
        words = Words(clause, speaker)
        if needed and not words.say(*needed):
            continue
        try:
            deeds = list(dict.fromkeys(rule(words)))
        except Refusal as refusal:
            is_talk = not has_a_verb and any(not token.meanings for token in clause.tokens)
            return Sense(doubt=None if is_talk else refusal)
        if deeds:
            spare = _check(words, deeds)
            if len(deeds) > 1:
                words.unsure(ForumWhy.UNCLEAR_ORDER)
            return Sense(deeds, words.doubt, spare)
    return Sense(doubt=_unread(clause))


def _check(words: Words, deeds: list[Deed]) -> list[Token]:
    """An order is firm only if nothing around it could change its meaning. Gives what it left unused."""
    clause, deed = words.clause, deeds[0]
    if clause.on_death and not isinstance(deed, _WILLS):
        words.unsure(ForumWhy.HEDGED_ORDER)
    is_for_later = clause.has("tomorrow") and words.board.night and not isinstance(deed, moves.Go)
    if is_for_later or (not words.board.night and clause.has("tonight", "tomorrow")):
        words.unsure(Why.ORDER_FOR_LATER)
    left = [token for token in words.left_over if not _is_harmless(words, token, deed)]
    last_understood = max((token.start for token in words.used), default=0)
    is_terse = all(verb.is_("infinitive") for verb in clause.verbs) and not clause.has("subject")
    # "Veo a Eva muy callada"
    is_loose = all(verb.is_("common") for verb in clause.verbs) and not isinstance(
        deed, moves.Go | moves.Craft
    )
    for token in words.tokens:
        is_the_subject = token.values(Kind.SEAT) and any(
            token.start < verb.start for verb in clause.verbs[:1]
        )
        if is_the_subject and not words.follows(token, "to") and not _may_come_first(words, token, deed):
            words.doubt = Refusal(ForumWhy.ANOTHER_SENDER)
            deeds.clear()
    for token in left:
        is_a_tail = (
            token.start > last_understood
            and not (is_terse or is_loose)
            and (not token.meanings or token.slip)
        )
        lead = words.lead(token)
        goes_on_a_name = lead is not None and lead.values(Kind.SEAT) and token.text[0].isupper()
        if not is_a_tail or goes_on_a_name or token.values(Kind.SEAT):
            words.unsure(Why.ORDER_HAS_MORE, word=token.text)
    if is_terse and clause.verbs and any(t.is_("is") and t.start > last_understood for t in words.tokens):
        words.unsure()
    return [token for token in left if token.is_thing and not token.slip]


def _may_come_first(words: Words, token: Token, deed: Deed) -> bool:
    is_an_actor = isinstance(
        deed, moves.Kill | moves.NameHeir | moves.NameSuccessor | moves.Hunt | moves.Reorder
    )
    is_a_label = (
        any(one.is_("colon") and one.start >= token.end for one in words.tokens[:3]) and token in words.used
    )
    return (
        words.me.seat in token.values(Kind.SEAT)
        or token.slip
        or (token in words.used and is_an_actor)
        or is_a_label
    )


def _is_harmless(words: Words, token: Token, deed: Deed) -> bool:
    me = words.me
    is_a_helper = (
        token.is_("go", "choose", "use", "craft", "power", "of_role", "course", "supposing")
        and not token.is_thing
        and not token.slip
    )
    is_a_signature = me.seat in token.values(Kind.SEAT) or me.role in token.values(Kind.ROLE)
    is_company = isinstance(deed, moves.Go) and bool(token.values(Kind.SEAT)) and words.follows(token, "with")
    is_a_title = isinstance(deed, moves.Kill | moves.Target | moves.Vote) and words.clause.holds(Kind.SEAT)
    is_an_opener = token is words.tokens[0] and token.is_("first", "second", "last")
    is_own_kind = me.strain in token.values(Kind.ABILITY)
    return (
        is_a_helper or is_a_signature or is_company or is_an_opener or is_own_kind
        or (is_a_title and bool(token.values(Kind.ROLE)) and not token.values(Kind.ITEM))
    )  # fmt: skip


def _unread(clause: Clause) -> Refusal | None:
    """Why a clause with no move in it may still be meant as an order. None for mere talk."""
    unknown = [token for token in clause.tokens if not token.meanings]
    things = [token for token in clause.substance if token.is_thing and not token.slip]
    verbs = [verb for verb in clause.verbs if not verb.slip and not verb.is_("subject")]
    is_about_things = any(token.values(Kind.ITEM) or token.values(Kind.ROOM) for token in things)
    if clause.has("have", "i_am", "suspect", "trust", "is"):
        return None
    if not verbs:
        is_a_role = all(token.values(Kind.ROLE) for token in things)
        has_goods = any(token.values(Kind.ITEM) for token in things) or (
            things and clause.has("pieces", "card")
        )
        return Refusal(Why.ORDER_INCOMPLETE) if has_goods and not is_a_role else None
    if all(verb.is_("common") for verb in verbs) and not (is_about_things or clause.has("pieces", "card")):
        return None
    if stranger := next((token for token in unknown if token.start > verbs[0].start), None):
        return Refusal(Why.ORDER_NAMES_NOTHING, word=stranger.text)
    return Refusal(Why.ORDER_INCOMPLETE)
