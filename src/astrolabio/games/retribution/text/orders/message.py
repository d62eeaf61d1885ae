"""One player's message, clause by clause, with its pronouns, its corrections and its second thoughts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from astrolabio.engine import Refusal
from astrolabio.forum.reading.orders import Chatter, Doubt, Order, Reading
from astrolabio.forum.refusals import Why as ForumWhy
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.text.orders.clauses import Clause, Mood, clauses_of
from astrolabio.games.retribution.text.orders.clean import Scribe
from astrolabio.games.retribution.text.orders.meanings import Sense, sense_of
from astrolabio.games.retribution.text.orders.speaker import Deed, Speaker, order_kind, slot
from astrolabio.games.retribution.text.orders.statements import statements_in
from astrolabio.games.retribution.text.orders.tokens import OrderContext, Token, Tokenizer
from astrolabio.games.retribution.text.orders.vocabulary import THINGS, Kind

_MOST_GUESSES = 6
_WHY_NOT_FIRM = {
    Mood.PURPOSE: Why.ORDER_UNSURE,
    Mood.HEDGED: ForumWhy.HEDGED_ORDER,
    Mood.REPORTED: ForumWhy.QUOTED_ORDER,
}


@dataclass(eq=False)
class Part:
    """A clause as it was read. With neither deeds nor a doubt, it is chatter."""

    clause: Clause
    deeds: list[Deed] = field(default_factory=list)
    doubt: Refusal | None = None
    # The part that it corrects or completes.
    replaces: "Part | None" = None

    @property
    def counts(self) -> bool:
        return bool(self.deeds or self.doubt)

    def question(self, why: str) -> None:
        if self.deeds:
            self.doubt = self.doubt or Refusal(why)

    def drop(self) -> None:
        self.deeds, self.doubt = [], None


class Message:
    def __init__(self, context: OrderContext) -> None:
        self.context, self.tokenize = context, Tokenizer(context)
        self.scribe = Scribe(context, self.tokenize)
        self.speaker = Speaker(context)
        self._orders: list[Part] = []
        # Set by "cambio:" or "no,", until the next order.
        self._correcting = False
        # The orders that "olvida eso" or a bare "no" has taken back, unless they turn out to be replaced.
        self._retracted: list[Part] = []
        self._is_anothers = False

    def recall(self, clean_forms: Sequence[str]) -> None:
        """The seat's earlier messages, which have not been played yet."""
        for clean in clean_forms:
            self.read(clean)
            self._orders.clear()
        self.speaker.last_item, self.speaker.last_seats = None, []

    def read(self, text: str) -> list[Part]:
        """A later line may still change the parts, until `finish`."""
        tokens = self.tokenize(text)
        if declared := self._declaration(tokens):
            return declared
        return [part for clause in clauses_of(tokens) for part in self._read(clause)]

    def finish(self) -> None:
        for part in self._retracted:
            part.question(ForumWhy.SECOND_THOUGHTS)

    def _declaration(self, tokens: Sequence[Token]) -> list[Part]:
        """A message makes a public statement only if it says so: "soy el Médico" must stay private."""
        opening = next((token for token in tokens if not token.is_glue), None)
        if (
            opening is None
            or not opening.is_("declare")
            or any(t.is_("no", "if") for t in tokens[: tokens.index(opening)])
        ):
            return []
        claims = statements_in(tokens[tokens.index(opening) + 1 :], self.context.seat, self.speaker.board)
        whole = Clause(list(tokens), tokens[0].start, tokens[-1].end)
        return [Part(whole, list(claims), None if len(claims) == 1 else Refusal(Why.BAD_CLAIM))]

    def _read(self, clause: Clause) -> Iterator[Part]:
        self._heed(clause)
        clause.corrects = self._correcting
        amended = self._amended(clause)
        sense = Sense() if clause.mood is Mood.TALK else sense_of(amended or clause, self.speaker)
        part = self._weighed(clause, sense)
        if not part.deeds and not clause.holds(Kind.ROOM) and not clause.has("damage", "sabotage", "shoot"):
            self._mind_the_kill(clause)
        if part.counts:
            self._settle(part)
        self._remember(part)
        yield part
        # "Hangar protejo a Ana"
        rooms = [token for token in sense.spare if token.values(Kind.ROOM)]
        if part.deeds and rooms and self.speaker.board.night:
            also = sense_of(replace(clause, tokens=rooms), self.speaker)
            yield Part(clause, also.deeds, Refusal(Why.ORDER_UNSURE))

    def _heed(self, clause: Clause) -> None:
        """What the clause does to the orders around it."""
        names = [token for token in clause.tokens[:3] if token.values(Kind.SEAT) and not token.slip]
        if names and self.context.seat not in names[0].values(Kind.SEAT) and clause.mood is not Mood.TALK:
            place = clause.tokens.index(names[0])
            is_a_heading = place == 0 and any(token.is_("colon") for token in clause.tokens[1:2])
            is_a_heading &= not clause.holds(Kind.ROLE) and not clause.has(
                "successor", "heir", "first", "last"
            )
            self._is_anothers |= is_a_heading or (place > 0 and clause.tokens[place - 1].is_("i_am"))
        is_a_bare_no = clause.mood is Mood.DENIED and not clause.substance
        # "¿O mejor al puente?"
        wonders = (
            clause.mood is Mood.TALK and clause.has("or", "change") and any(t.is_thing for t in clause.tokens)
        )
        if clause.has("retract"):
            self._retracted += self._orders
        elif is_a_bare_no or wonders:
            self._retracted += self._orders[-1:]
        is_a_change = clause.has("change", "instead_of") and clause.mood is not Mood.PURPOSE
        self._correcting |= is_a_change or is_a_bare_no or clause.has("retract")

    def _amended(self, clause: Clause) -> Clause | None:
        """For "mejor a Bruno": the last order that has such a thing, with this one in its place."""
        new = clause.substance
        if not (self._correcting and new) or any(not t.is_thing and not t.is_("pieces") for t in new):
            return None
        kinds = [kind for kind in THINGS if any(token.values(kind) for token in new)]
        for earlier in reversed(self._orders):
            old = [t for t in earlier.clause.tokens if any(map(t.values, kinds)) and not t.is_verb]
            if old and earlier.clause.verbs and not isinstance(earlier.deeds[0], moves.Kill | moves.Reorder):
                clause.tokens = [*(t for t in earlier.clause.tokens if t not in old), *clause.tokens]
                clause.on_death = earlier.clause.on_death
                return clause
        return None

    def _weighed(self, clause: Clause, sense: Sense) -> Part:
        deeds, mood = sense.deeds, clause.mood
        if mood is Mood.DENIED:
            instead = self._instead_of(clause, deeds)
            return Part(clause, instead, Refusal(ForumWhy.HEDGED_ORDER) if instead else None)
        is_only_an_aim = mood is Mood.PURPOSE and not (
            clause.verbs and deeds and order_kind(self.speaker.board, deeds[0])
        )
        if mood is not Mood.FIRM and (not deeds or is_only_an_aim):
            return Part(clause)
        if self._is_anothers and deeds:
            return Part(clause, deeds, Refusal(ForumWhy.ANOTHER_SENDER))
        return Part(clause, deeds, sense.doubt if mood is Mood.FIRM else Refusal(_WHY_NOT_FIRM[mood]))

    def _instead_of(self, clause: Clause, denied: Sequence[Deed]) -> list[Deed]:
        """A denial is never an order, but it may be meant to undo one, or to choose the other way."""
        speaker = self.speaker
        if clause.has("nobody") and not denied:
            somebody = Token(
                "", 0, 0, self.tokenize(f"@{self.context.names[speaker.board.living[0]]}")[1].meanings
            )
            tokens = [somebody if token.is_("nobody") else token for token in clause.tokens]
            denied = sense_of(replace(clause, tokens=tokens), speaker).deeds if clause.verbs else []
        for deed in denied[:1]:
            for earlier in self._orders:
                if deed in earlier.deeds:
                    earlier.question(ForumWhy.SECOND_THOUGHTS)
            if isinstance(deed, moves.Ready) and speaker.is_ready:
                return [moves.NotReady()]
            if isinstance(deed, moves.TakeStance) and (
                other := stances.opposite(self.speaker.board, deed.stance)
            ):
                return [moves.TakeStance(other)]
            is_just_given = any(
                slot(self.speaker.board, part.deeds[0]) == slot(self.speaker.board, deed)
                for part in self._orders
            )
            if (
                (kind := order_kind(self.speaker.board, deed)) in speaker.standing
                and kind
                and not is_just_given
            ):
                return [moves.Withdraw(kind)]
        return []

    def _settle(self, part: Part) -> None:
        """Of two orders that cannot both stand, the later one wins only if it says that it is a change."""
        correcting, self._correcting = self._correcting, False
        if not part.deeds:
            if correcting and self._orders:
                self._orders[-1].question(ForumWhy.SECOND_THOUGHTS)
            return
        deed = part.deeds[0]
        rival = next(
            (
                one
                for one in reversed(self._orders)
                if slot(self.speaker.board, one.deeds[0]) == slot(self.speaker.board, deed)
            ),
            None,
        )
        names_the_killer = (
            isinstance(deed, moves.Kill) and rival and getattr(rival.deeds[0], "target", None) == deed.target
        )
        adds_a_bid = isinstance(deed, moves.Bid) and rival is not None and not correcting
        if adds_a_bid and part.doubt and part.doubt.code == ForumWhy.UNCLEAR_ORDER:
            part.deeds, part.doubt = [deed], None
        if rival and (correcting or order_kind(self.speaker.board, deed)):
            if rival.deeds == part.deeds and not rival.doubt and not correcting:
                part.drop()
                return
            if part.clause.mood is not Mood.FIRM and not (correcting or names_the_killer):
                pass
            elif correcting or names_the_killer or adds_a_bid or (rival.doubt and not part.doubt):
                self._replace(rival, part, keeps_its_doubt=bool(names_the_killer) and not correcting)
            elif not part.doubt:
                part.deeds, part.doubt = [*part.deeds, *rival.deeds], Refusal(Why.ORDERS_CLASH)
                self._forget(rival)
        elif correcting and self._orders and not order_kind(self.speaker.board, self._orders[-1].deeds[0]):
            self._orders[-1].question(ForumWhy.SECOND_THOUGHTS)
        self._orders.append(part)
        self.speaker.note(deed)

    def _replace(self, old: Part, new: Part, keeps_its_doubt: bool) -> None:
        if keeps_its_doubt:
            new.doubt = new.doubt or old.doubt
            victims = [deed.target for deed in old.deeds if isinstance(deed, moves.Kill)]
            killers = [deed.killer for deed in new.deeds if isinstance(deed, moves.Kill)]
            new.deeds = [moves.Kill(victim, killer) for victim in victims for killer in killers]
        elif old.doubt and old.clause.mood is not Mood.FIRM:
            return
        new.replaces = old
        self._forget(old)

    def _forget(self, part: Part) -> None:
        self._orders.remove(part)
        part.drop()

    def _mind_the_kill(self, clause: Clause) -> None:
        """A comrade who is named near the kill, in words that were not understood, may be its killer."""
        last = self._orders[-1] if self._orders else None
        comrades = [
            seat for t in clause.tokens for seat in t.values(Kind.SEAT) if seat in self.speaker.aliens
        ]
        if self.speaker.victim is None and clause.mood is Mood.FIRM and clause.has("doer", "kill"):
            is_plain = len(comrades) == 1 and not any(
                token.slip or not token.meanings for token in clause.tokens
            )
            self.speaker.volunteer = comrades[0] if is_plain else None
        kill = last.deeds[0] if last else None
        if last and isinstance(kill, moves.Kill) and kill.killer is None and clause.mood is not Mood.DENIED:
            if clause.has("doer") and any(not t.meanings and t.text.istitle() for t in clause.tokens):
                last.question(Why.WHO_KILLS)
            for seat in sorted(set(comrades) - {self.context.seat}):
                last.deeds.append(moves.Kill(kill.target, seat))
                last.question(Why.WHO_KILLS)

    def _remember(self, part: Part) -> None:
        """Talk adds to the people that "her" can mean, and an order leaves only its own."""
        speaker, tokens = self.speaker, [token for token in part.clause.tokens if not token.slip]
        seats = [seat for token in tokens for seat in token.values(Kind.SEAT) if seat != self.context.seat]
        if seats:
            is_an_order = part.deeds and not part.doubt
            speaker.last_seats = list(dict.fromkeys(seats if is_an_order else [*speaker.last_seats, *seats]))
        items = {item for token in tokens for item in token.values(Kind.ITEM) if item in speaker.items}
        items |= {deed.item for deed in part.deeds if isinstance(deed, moves.Collect)}
        if items or part.doubt:
            speaker.last_item = items.pop() if len(items) == 1 and not part.doubt else None

    def readings(self, text: str, parts: Sequence[Part]) -> list[Reading]:
        """Every word of the line, in its order. Nothing, if it is all chatter."""
        found: list[Reading] = []
        done = 0
        for part in (part for part in parts if part.counts):
            first = part.replaces if part.replaces and part.replaces in parts else part
            start = first.clause.start if first.clause.start >= done else part.clause.start
            found += _chatter(text[done:start])
            words = text[start : part.clause.end]
            guesses = tuple(map(self.scribe, part.deeds[:_MOST_GUESSES]))
            found.append(Doubt(words, part.doubt, guesses) if part.doubt else Order(words, guesses[0]))
            done = part.clause.end
        return found and [*found, *_chatter(text[done:])]


def _chatter(words: str) -> list[Chatter]:
    words = words.strip(" ,.;:")
    return [Chatter(words)] if any(map(str.isalnum, words)) and words.lower() not in ("y", "e", "and") else []
