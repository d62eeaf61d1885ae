"""One try at reading a clause: what the try has made use of, and what it is unsure about."""

from typing import Any

from astrolabio.engine import Refusal
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Item
from astrolabio.games.retribution.text.orders.clauses import Clause
from astrolabio.games.retribution.text.orders.speaker import Speaker
from astrolabio.games.retribution.text.orders.tokens import Token
from astrolabio.games.retribution.text.orders.vocabulary import Kind


class Words:
    def __init__(self, clause: Clause, speaker: Speaker) -> None:
        self.clause, self.tokens, self.speaker = clause, clause.tokens, speaker
        self.me, self.board = speaker.me, speaker.board
        self.used: set[Token] = set()
        self.doubt: Refusal | None = None

    def unsure(self, why: str = Why.ORDER_UNSURE, **facts: object) -> None:
        self.doubt = self.doubt or Refusal(why, **facts)

    def use(self, *tokens: Token) -> None:
        self.used.update(tokens)
        for token in tokens:
            if token.slip:
                self.unsure(Why.ORDER_NEAR_MISS, word=token.text)

    def say(self, *words: str) -> bool:
        """Whether the clause has one of these words, which then count as understood."""
        found = [token for token in self.tokens if token.is_(*words)]
        self.use(*([token for token in found if not token.slip] or found))
        return bool(found)

    def lead(self, token: Token) -> Token | None:
        """The word before it, past articles and signs."""
        before = reversed(self.tokens[: self.tokens.index(token)])
        return next(
            (one for one in before if one.is_("to") or not (one.is_("article") or one.values(Kind.SIGN))),
            None,
        )

    def follows(self, token: Token, *words: str) -> bool:
        lead = self.lead(token)
        return lead is not None and lead.is_(*words)

    def naming(self, kind: Kind) -> list[Token]:
        """In "del Hangar a los Almacenes", the first is only where it comes from."""
        found = [token for token in self.tokens if token.values(kind)]
        found = [token for token in found if not token.slip or token.text.istitle()] or found
        self.use(*found)
        # In "Pablo protege a Eva", Pablo is the writer himself.
        if kind is Kind.SEAT and found[1:] and self._is_own_subject(found[0]):
            found = found[1:]
        aimed_at = [token for token in found if not self.follows(token, "from")]
        if any(self.follows(token, "to") for token in aimed_at):
            return aimed_at
        return found

    def _is_own_subject(self, token: Token) -> bool:
        comes_first = any(token.start < verb.start for verb in self.clause.verbs[:1])
        return comes_first and token.values(Kind.SEAT) == [self.me.seat] and not self.follows(token, "to")

    def take(self, kind: Kind) -> list[Any]:
        """Every thing of that kind that the clause may mean."""
        return list(dict.fromkeys(value for token in self.naming(kind) for value in token.values(kind)))

    def seats(self) -> list[int]:
        """Those named, or else whoever a pronoun points at."""
        seats: list[int] = self.take(Kind.SEAT)
        is_all_known = all(token.meanings for token in self.tokens)
        if not seats and is_all_known and any(self._points_back(token) for token in self.tokens):
            return self.speaker.last_seats
        return seats

    def _points_back(self, token: Token) -> bool:
        after = self.tokens[self.tokens.index(token) + 1 :][:1]
        return token.is_("pronoun") and not (
            token.is_("article")
            and after
            and not (after[0].is_verb or after[0].is_("article") or after[0].values(Kind.NUMBER))
        )

    def items(self) -> list[Item]:
        """Those named, or else the one that "it" is. Of several, those that the speaker holds."""
        speaker, held = self.speaker, list(dict.fromkeys(self.speaker.items))
        tokens = self.naming(Kind.ITEM)
        items = list(dict.fromkeys(item for token in tokens for item in token.values(Kind.ITEM)))
        if len(tokens) == 1 and len(items) > 1:
            for aspect, item in (("of_role", Item.ROLE_SCANNER), ("of_side", Item.SIDE_SCANNER)):
                if item in items and self.say(aspect):
                    return [item]
            return [item for item in items if item in held] or items
        if items or not (any(map(self._points_back, self.tokens)) or self.say("goods")):
            return items
        if speaker.last_item:
            return [speaker.last_item]
        if not self.say("goods"):
            self.unsure()
        return held

    def amounts(self) -> list[int]:
        """Of pieces."""
        numbers: list[int] = self.take(Kind.NUMBER)
        is_one = self.say("pieces") and self.say("one_piece")
        return numbers or [1] * is_one

    @property
    def left_over(self) -> list[Token]:
        return [token for token in self.tokens if token not in self.used and not token.is_glue]
