"""Cutting a line into clauses of one order each, and telling which of them their writer stands by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto

from astrolabio.games.retribution.text.orders.tokens import Token
from astrolabio.games.retribution.text.orders.vocabulary import Kind

# What may follow each verb past a comma or an "and", and still be its own.
_GOES_ON_WITH = {
    Kind.SEAT: (
        "protect", "look", "scan", "block", "learn", "choose", "kill", "hunt", "shoot", "aim", "role_list",
        "personnel", "use", "heal", "give", "leave", "successor", "heir", "vote", "collect",
    ),
    Kind.ROLE: ("kill", "hunt", "role_list"),
    Kind.ROOM: ("go", "slip", "search", "open", "close", "plant"),
    Kind.ITEM: ("bid", "scan", "collect"),
    Kind.NUMBER: ("bid", "sabotage", "pledge", "craft"),
    Kind.SIDE: ("twist",),
}  # fmt: skip
# "Doy el botiquín y dos piezas a Ana" is two orders with one verb.
_ONE_THING_EACH = ("give", "use", "discard", "dismantle", "craft")
# They leave the deed to the next verb: "uso mi rol para proteger a Ana".
_HELPERS = ("use", "withdraw")
# In words. No order is longer, and looking for the end of one takes time in step with its square.
_LONGEST_CLAUSE = 80
_MANNERS = ("forced", "paying", "of_role", "of_side", "first", "last")


class Mood(IntEnum):
    """The higher, the further from an order."""

    FIRM = auto()
    # "…para fabricar un Bláster"
    PURPOSE = auto()
    HEDGED = auto()
    REPORTED = auto()
    DENIED = auto()
    TALK = auto()


@dataclass
class Clause:
    tokens: list[Token]
    # Where its own words are in the line. Its tokens may include some that it shares with a neighbour.
    start: int
    end: int
    mood: Mood = Mood.FIRM
    on_death: bool = False
    # It follows a "cambio:" or a "no,".
    corrects: bool = False
    # The "and", "but" or comma before it.
    link: Token | None = None
    siblings: list["Clause"] = field(default_factory=list)

    def has(self, *words: str) -> bool:
        return any(token.is_(*words) for token in self.tokens)

    def holds(self, kind: Kind) -> bool:
        return any(token.values(kind) for token in self.tokens)

    @property
    def verbs(self) -> list[Token]:
        return [token for token in self.tokens if token.is_verb]

    @property
    def substance(self) -> list[Token]:
        return [token for token in self.tokens if not token.is_glue or token.is_verb]

    def lower(self, mood: Mood) -> None:
        self.mood = max(self.mood, mood)


def sentences(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Each keeps its question marks."""
    sentence: list[Token] = []
    for token in tokens:
        if token.is_("asking") and sentence:
            yield sentence
            sentence = []
        if not token.is_("stop"):
            sentence.append(token)
        if token.is_("stop", "question") and sentence:
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def clauses_of(tokens: Sequence[Token]) -> list[Clause]:
    clauses: list[Clause] = []
    for sentence in sentences(tokens):
        found = list(_cut(sentence))
        _set_moods(found)
        _ask(found, sentence)
        # "Protejo a Ana. Solo si sigue viva."
        said = [clause for clause in found if clause.substance or clause.has("only_if")]
        if clauses and len(said) == 1 and said[0].has("only_if"):
            clauses[-1].lower(Mood.HEDGED)
        on_death = any(token.is_("on_death") for token in sentence)
        clauses += _joined([replace(clause, on_death=on_death) for clause in found])
    return clauses


def _cut(sentence: Sequence[Token]) -> Iterator[Clause]:
    words: list[Token] = []
    link = None
    for place, token in enumerate(sentence):
        parts = token.is_("comma", "and", "but") and not token.is_thing
        has_room = 0 < len(words) < _LONGEST_CLAUSE
        if parts or (has_room and _begins_another(words, token, sentence[place + 1 : place + 3])):
            if words:
                yield Clause(words, words[0].start, words[-1].end, link=link)
                link = None
            words, link = [], token if parts and (link is None or not token.is_("comma")) else link
        if not parts:
            words.append(token)
    if words:
        yield Clause(words, words[0].start, words[-1].end, link=link)


def _begins_another(words: Sequence[Token], token: Token, ahead: Sequence[Token]) -> bool:
    verbs = [word for word in words if word.is_verb]
    has_object = any(word.is_thing or word.is_("card", "hull", "engine", "pieces") for word in words)
    is_whole = bool(verbs) and has_object and not all(verb.is_(*_HELPERS) for verb in verbs)
    # "Bruno va a matar a Eva"
    is_whole &= not all(verb.is_("doer") for verb in verbs) or any(word.values(Kind.ROOM) for word in words)
    if token.is_("if", "only_if", "otherwise", "instead_of", "retract", "on_death"):
        return True
    if words[0].is_("instead_of"):
        return words[-1].is_thing
    if words[-1].is_("retract") or (token.is_("because") and not all(word.is_glue for word in words)):
        return True
    if token.is_("colon"):
        return False
    if token.is_("change") and ahead and not ahead[0].values(Kind.SIGN):
        return has_object and any(word.is_thing or word.is_verb or word.is_("to") for word in ahead)
    if token.is_("to") and not token.is_verb:
        is_a_purpose = bool(ahead) and (
            ahead[0].is_verb or (not ahead[0].meanings and ahead[0].text.islower())
        )
        return is_a_purpose and not ahead[0].is_thing and (is_whole or (has_object and not verbs))
    if token.is_("no", "subject") and any(word.is_verb for word in ahead):
        return is_whole
    # "Apunto mi Bláster" and "Armas: abrir" have one verb, and "Hangar protejo a Ana" has two orders.
    is_a_noun = token.is_thing and not token.values(Kind.STANCE) and words[-1].is_("to", "from", "article")
    is_a_noun |= words[-1].is_("article") and not words[-1].is_("pronoun") and not ahead
    if token.is_verb and not is_a_noun and not token.slip:
        return is_whole and any(
            verb.end <= word.start for verb in verbs[:1] for word in words if not word.is_glue
        )
    return token.is_verb and token.slip and is_whole


def _set_moods(clauses: Sequence[Clause]) -> None:
    # What a condition or a "she said" does to the rest of its sentence.
    lasting = Mood.FIRM
    in_quotes = False
    for place, clause in enumerate(clauses):
        before, first = clauses[place - 1] if place else None, clause.tokens[0]
        turns = clause.link is not None and clause.link.is_("but")
        if turns:
            lasting = Mood.FIRM
        if clause.has("if", "only_if", "otherwise"):
            lasting = max(lasting, Mood.HEDGED)
            opens_a_new_thought = turns or (clause.link is not None and clause.link.is_("and"))
            # "Si no" is "otherwise" by itself, and a condition in "protejo a Ana si no la linchan".
            is_a_fallback = clause.has("otherwise") and len(clause.tokens) == 1
            if clause.has("only_if") or not (opens_a_new_thought or is_a_fallback):
                for earlier in clauses[:place]:
                    earlier.lower(Mood.HEDGED)
        if first.is_("supposing") and not clause.holds(Kind.ROLE):
            lasting = max(lasting, Mood.HEDGED)
        if clause.has("said"):
            lasting = max(lasting, Mood.REPORTED)
        clause.lower(max(lasting, _own_mood(clause, before)))
        for token in clause.tokens:
            in_quotes ^= token.is_("quote")
            if in_quotes and token.is_verb and not token.is_thing and not clause.has("withdraw"):
                clause.lower(Mood.REPORTED)
        is_a_bare_hedge = clause.has("maybe") and not clause.substance
        if before and (
            is_a_bare_hedge or first.is_("or") or (first.is_("afterthought") and first.end == clause.end)
        ):
            before.lower(Mood.HEDGED)
            clause.lower(Mood.HEDGED if first.is_("or") else Mood.TALK)


def _own_mood(clause: Clause, before: Clause | None) -> Mood:
    first, verbs = clause.tokens[0], clause.verbs
    is_over = (
        clause.has("past") and all(verb.is_("infinitive") for verb in verbs) and not clause.has("subject")
    )
    if first.is_("instead_of") or is_over or (clause.has("saw", "shows") and not verbs):
        return Mood.TALK
    for token in clause.tokens:
        if token.is_("no", "nobody") and not token.is_thing:
            follows_an_order = (
                token.is_("no")
                and token is not clause.tokens[-1]
                and any(
                    word.is_thing and verb.start < word.start < token.start
                    for verb in verbs
                    for word in clause.tokens
                )
            )
            return Mood.HEDGED if follows_an_order else Mood.DENIED
    # "Is it all right to…" is a question, with its mark or without.
    if clause.has("maybe", "or", "past") or (
        before is None and first.is_("is") and not clause.holds(Kind.ROLE)
    ):
        return Mood.HEDGED
    if before is None:
        return Mood.FIRM
    if before.has("have") and not verbs and not clause.has("to", "change") and not clause.holds(Kind.ROOM):
        return Mood.TALK
    is_infinitive = bool(verbs) and verbs[0].is_("infinitive") and not clause.has("subject")
    if (first.is_("because") and before.substance) or (
        first.is_("to") and clause.link is None and before.substance
    ):
        return Mood.PURPOSE if is_infinitive or not verbs else Mood.HEDGED
    # "No voy a ir al hangar y proteger a Ana", "Quizá, voy al hangar", "Voy al hangar o protejo a Ana".
    shares_its_mood = is_infinitive and clause.link is not None and clause.link.is_("and")
    if shares_its_mood and before.mood is not Mood.FIRM:
        return Mood.PURPOSE if before.mood is Mood.PURPOSE else Mood.HEDGED
    follows_a_hedge = before.tokens[-1].is_("or") or (before.has("maybe") and not before.substance)
    goes_on_hedging = before.has("maybe") and clause.link is not None and clause.link.is_("and")
    return Mood.HEDGED if follows_a_hedge or goes_on_hedging else Mood.FIRM


def _ask(clauses: Sequence[Clause], sentence: Sequence[Token]) -> None:
    """With no "¿", nobody can tell where the question begins. "…, vale?" asks nothing."""
    if not clauses or not (sentence[0].is_("asking") or sentence[-1].is_("question")):
        return
    *earlier, last = clauses
    is_a_tag = not last.substance and not last.has("maybe", "no", "or")
    for clause in earlier:
        is_parted = last.link is not None and last.link.is_("comma") and not sentence[0].is_("asking")
        clause.lower((Mood.FIRM if is_a_tag else Mood.HEDGED) if is_parted else Mood.TALK)
    last.lower(Mood.TALK)


def _joined(clauses: Sequence[Clause]) -> list[Clause]:
    """Gives each verb what a comma or an "and" had cut off from it."""
    whole: list[Clause] = []
    for clause in clauses:
        before = whole[-1] if whole else None
        is_a_price = before is not None and before.has("craft") and not clause.holds(Kind.ITEM)
        if before and _is_a_list(before, clause):
            _extend(before, clause)
        elif before is None or not _may_go_on(before, clause):
            whole.append(clause)
        elif (
            before.has(*_ONE_THING_EACH) and _names_goods(clause) and _names_goods(before) and not is_a_price
        ):
            siblings = before.siblings = before.siblings or [before]
            tokens = [*before.verbs, *clause.tokens]
            whole.append(replace(clause, tokens=tokens, mood=before.mood, siblings=siblings))
            siblings.append(whole[-1])
        elif _goes_on(before, clause):
            _extend(before, clause)
        else:
            # "No voy al hangar, y a los almacenes" denies both.
            clause.lower(before.mood)
            whole.append(clause)
    for clause in whole:
        if clause.has("give") and clause.siblings and not clause.holds(Kind.SEAT):
            clause.tokens += _shared_receiver(clause)
    return whole


def _extend(clause: Clause, more: Clause) -> None:
    clause.tokens += [*filter(None, [more.link]), *more.tokens]
    clause.end = more.end


def _is_a_list(before: Clause, clause: Clause) -> bool:
    """Names, or names and roles, with no heading. In the personnel list, one of them may be "yo"."""
    if before.has("personnel") and all(token.is_("me") and not token.is_verb for token in clause.tokens):
        return True
    tokens = [token for token in (*before.tokens, *clause.tokens) if token.is_thing or not token.is_glue]
    are_firm = (
        before.mood is clause.mood is Mood.FIRM and not clause.has("change", "to") and not before.has("to")
    )
    return (
        are_firm
        and bool(before.substance)
        and all(t.values(Kind.SEAT) or t.values(Kind.ROLE) for t in tokens)
    )


def _may_go_on(before: Clause, clause: Clause) -> bool:
    substance = clause.substance
    is_bare = bool(substance) and all(token.is_thing or token.values(Kind.NOUN) for token in substance)
    stands_apart = clause.has("change", "doer", "have", "i_am") or any(not v.is_thing for v in clause.verbs)
    follows = before.mood is not Mood.DENIED or (clause.link is not None and clause.link.is_("and"))
    return is_bare and bool(before.verbs) and not stands_apart and clause.mood is Mood.FIRM and follows


def _names_goods(clause: Clause) -> bool:
    return clause.holds(Kind.ITEM) or clause.holds(Kind.NUMBER) or clause.has("card", "pieces")


def _goes_on(before: Clause, clause: Clause) -> bool:
    def fits(token: Token) -> bool:
        kinds = [kind for kind, verbs in _GOES_ON_WITH.items() if before.has(*verbs)]
        return (
            any(map(token.values, kinds))
            or token.is_(*_MANNERS)
            or (token.is_("pieces") and Kind.NUMBER in kinds)
        )

    lacks_an_object = not any(token.is_thing for token in before.tokens) and not before.has("ready", "audit")
    takes_any = lacks_an_object and before.has("vote", "choose", "plan", "course", "craft", "use", "give")
    return takes_any or all(map(fits, clause.substance))


def _shared_receiver(clause: Clause) -> list[Token]:
    """The next gift's, or else the last one's."""
    later = [one for one in clause.siblings if one.start > clause.start]
    for sibling in (*later, *reversed(clause.siblings)):
        if seats := [token for token in sibling.tokens if token.values(Kind.SEAT)]:
            return seats
    return []
