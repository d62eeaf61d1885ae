"""One line's tokens, which a grammar takes one by one. Whatever is left over is an error."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from astrolabio.engine import Refusal
from astrolabio.games.imperios.terms import Attribute, Mission, Pact
from astrolabio.games.imperios.text.orders.faults import Fault
from astrolabio.games.imperios.text.orders.grammar.tokens import QUOTED, Token
from astrolabio.games.imperios.text.orders.lexicon import ACTIONS, PREPOSITIONS, Word, meant_by
from astrolabio.games.imperios.text.orders.names import Gazetteer

T = TypeVar("T", bound=str)

# Words that add nothing once the rest of the line has been understood.
IDLE = (
    *PREPOSITIONS,
    Word.AND,
    Word.FILLER,
    Word.FIRST,
    Word.GREETING,
    Word.ORDERS,
    Word.PAUSE,
    Word.PEOPLE,
    Word.PLANET,
    Word.SECTOR,
    Word.SEND,
    Word.TURN,
)
_SUGGESTED = (*ACTIONS, *Attribute, *Mission, *Pact, Word.GUINEA_PIGS, Word.BOOST, Word.PEOPLE, Word.FROM)
_END_OF_FREE_TEXT = re.compile(r"[,;(\[]|$")


class Place(NamedTuple):
    planet: int
    # The preposition that leads to it, if any.
    role: Word | None
    token: Token


def missing(part: str) -> Refusal:
    return Refusal(Fault.MISSING_PART, part=part)


class Clause:
    def __init__(self, text: str, tokens: Sequence[Token], names: Gazetteer, seat: int) -> None:
        self.text = text
        self.tokens = _with_strangers_joined(text, tokens)
        self.names = names
        self.seat = seat
        self.own = names.state.planets_of(seat)
        self._taken: set[Token] = set()

    def left(self, *meanings: str) -> list[Token]:
        return [token for token in self.tokens if token not in self._taken and token.means(*meanings)]

    def drop(self, *tokens: Token | None) -> None:
        self._taken.update(filter(None, tokens))

    def take(self, *meanings: str) -> Token | None:
        token = next(iter(self.left(*meanings)), None)
        self.drop(token)
        return token

    def take_all(self, *meanings: str) -> list[Token]:
        tokens = self.left(*meanings)
        self.drop(*tokens)
        return tokens

    def one_of(self, values: Iterable[T]) -> T | None:
        """The first attribute, mission or type of alliance that is named."""
        listed = tuple(values)
        token = self.take(*listed)
        return next(value for value in listed if token.means(value)) if token else None

    def before(self, token: Token, wanted: Sequence[str], across: Sequence[str] = ()) -> Token | None:
        return self._nearest(reversed(self.tokens[: self.tokens.index(token)]), wanted, across)

    def after(self, token: Token, wanted: Sequence[str], across: Sequence[str] = ()) -> Token | None:
        return self._nearest(self.tokens[self.tokens.index(token) + 1 :], wanted, across)

    def _nearest(self, tokens: Iterable[Token], wanted: Sequence[str], across: Sequence[str]) -> Token | None:
        for token in tokens:
            if token.means(*wanted):
                return None if token in self._taken else token
            if not (token.means(*across) or token.text == ":"):
                break
        return None

    def flag(self, meaning: str) -> bool:
        """True for "con cobayas", and false for "sin cobayas" or for no mention."""
        token = self.take(meaning)
        refusal = token and self.before(token, [Word.WITHOUT], [Word.FILLER])
        self.drop(refusal)
        return token is not None and refusal is None

    def count_of(self, token: Token) -> int | None:
        """The number in "2 puntos de producción" or in "producción: 2"."""
        number = self.before(token, [Word.NUMBER], [Word.OF, Word.FROM, Word.FILLER, Word.INCLUDING])
        if number is None and (number := self.after(token, [Word.NUMBER])) and not number.text[0].isdigit():
            return None
        self.drop(number)
        return number.number if number else None

    def free_text(self, marker: Token, to_the_end: bool = False) -> str:
        """What follows the marker, as it was typed: a new name."""
        rest = self.text[marker.end :]
        start = marker.end + len(rest) - len(rest.lstrip(" :="))
        if quoted := QUOTED.match(self.text, start):
            text, end = quoted[0][1:-1], quoted.end()
        else:
            stop = None if to_the_end else _END_OF_FREE_TEXT.search(self.text, start)
            dice = [token.start for token in self.left(Word.DICE) if token.start > start and not to_the_end]
            end = min([stop.start() if stop else len(self.text), *dice])
            text = self.text[start:end].rstrip(". ")
        self.drop(marker, *(token for token in self.tokens if start <= token.start < end))
        if not text.strip():
            raise missing("new_name")
        return text.strip()

    def is_place(self, token: Token) -> bool:
        return token.means(Word.CELL) or (
            token.means(Word.NAME) and self.names.is_planet(token.text, self.seat)
        )

    def planet(self, token: Token) -> int:
        self.drop(token)
        if token.means(Word.CELL):
            return self.names.planet_at(*token.numbers)
        return self.names.planet(token.text, self.seat)

    def places(self, most: int | None = None) -> list[Place]:
        """The planets that are named. While fewer than `most` are, a strange word is a misspelt one."""
        named = self.left(Word.CELL, Word.NAME, Word.UNKNOWN)
        found = [token for token in named if self.is_place(token)]
        if most is None or len(found) < most:
            strangers = [token for token in named if token not in found]
            strangers.sort(key=lambda token: not self.names.planets.candidates(token.text))
            for token in strangers[:1]:
                could_be_one = self._role(token) or token.text[0].isupper()
                if self.names.planets.candidates(token.text) or (could_be_one and not _suggestions(token)):
                    self.planet(token)
                raise _stray(token.text, _suggestions(token))
        return [Place(self.planet(token), self._role(token), token) for token in found[:most]]

    def own_place(self) -> int:
        """The one planet that is named, which an empire with a single one can leave out."""
        places = self.places(1)
        return places[0].planet if places else self.sole_planet()

    def sole_planet(self) -> int:
        if len(self.own) != 1:
            raise Refusal(Fault.WHICH_OWN_PLANET, planets=self.own)
        return self.own[0]

    def partner(self) -> int:
        """The other empire that the line speaks of."""
        named = self.left(Word.NAME, Word.UNKNOWN)
        if not named:
            raise missing("empire")
        token = min(named, key=lambda each: (not self.names.empires.find(each.text), not self._role(each)))
        if not (self._role(token) or self.names.empires.candidates(token.text)):
            raise _stray(token.text, _suggestions(token))
        self.drop(token)
        return self.names.empire(token.text)

    def finish(self) -> None:
        stray = [token for token in self.tokens if token not in self._taken and not token.means(*IDLE)]
        if stray:
            raise _stray(self.text[stray[0].start : stray[-1].end], _suggestions(stray[0]))

    def _role(self, token: Token) -> Word | None:
        leading = self.before(token, PREPOSITIONS, [Word.FILLER, Word.PLANET, Word.SECTOR, Word.PAUSE])
        return next(word for word in PREPOSITIONS if leading.means(word)) if leading else None


def _stray(words: str, candidates: list[str]) -> Refusal:
    return Refusal(Fault.STRAY_WORDS, words=words, candidates=candidates)


def _suggestions(token: Token) -> list[str]:
    return meant_by(token.text, *_SUGGESTED) if token.means(Word.UNKNOWN) else []


def _with_strangers_joined(text: str, tokens: Sequence[Token]) -> list[Token]:
    """So that "Nido Nuevo" is one name that does not exist, and not "Nido" with a word to spare."""
    joined: list[Token] = []
    for token in tokens:
        last = joined[-1] if joined else None
        if (
            last is not None
            and {Word.UNKNOWN} <= last.meanings | token.meanings <= {Word.UNKNOWN, Word.NAME}
            and text[last.end : token.start] == " "
        ):
            joined[-1] = Token(text[last.start : token.end], last.start, token.end, frozenset([Word.UNKNOWN]))
        else:
            joined.append(token)
    return joined
