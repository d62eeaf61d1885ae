"""Cutting a line into keywords, names, numbers, cells and dice. The longest reading of each stretch wins."""

import re
import unicodedata
from dataclasses import dataclass

from astrolabio.forum.reading.names import loosely
from astrolabio.games.imperios.terms import Attribute, Mission, Pact
from astrolabio.games.imperios.text.orders.grammar.dice import find_dice
from astrolabio.games.imperios.text.orders.lexicon import (
    NUMBER_WORDS,
    PIECE,
    PREPOSITIONS,
    Word,
    pieces_of,
    senses,
)
from astrolabio.games.imperios.text.orders.names import Gazetteer

QUOTED = re.compile(r"«([^»]+)»|[“„]([^”“]+)[”“]|\"([^\"]+)\"|‘([^’]+)’|'([^']+)'")

_SIGNS = str.maketrans("−–—‐‑‒－➖＋➕［］", "--------++[]")
_NUMBER = re.compile(r"[-+]?[0-9]{1,6}(?![0-9])")
_TIMES = re.compile(r"[x×] ?([0-9]{1,2})\b", re.IGNORECASE)
_TIGHT_CELL = re.compile(r"([0-9]{1,3})[,·]([0-9]{1,3})(?![0-9])")
_LOOSE_CELL = re.compile(r"([0-9]{1,3}) ?[-,·.;:/x] ?([0-9]{1,3})(?![0-9])")
_PAUSES = frozenset(",;:()[]|")
# Other signs, such as a question mark, change what a line means and are not passed over.
_TELLING_SIGNS = frozenset("¿?%")
_BEFORE_A_PLACE = (
    *PREPOSITIONS,
    Word.SECTOR,
    Word.PLANET,
    Word.EXPLORE,
    Word.COLONIZE,
    Word.INVADE,
    Word.SPY,
    Word.BOMBARD,
)
_DETAILS = frozenset([*Attribute, *Mission, *Pact])
_LONGEST_KEYWORD = 5


@dataclass(frozen=True, eq=False)
class Token:
    text: str
    start: int
    end: int
    meanings: frozenset[str]
    numbers: tuple[int, ...] = ()

    def means(self, *meanings: str) -> bool:
        return not self.meanings.isdisjoint(meanings)

    @property
    def number(self) -> int:
        return self.numbers[0]


def tokens_of(text: str, names: Gazetteer) -> list[Token]:
    scanner = _Scanner(text, names)
    tokens: list[Token] = []
    for index, piece in enumerate(scanner.pieces):
        if not tokens or piece.start() >= tokens[-1].end:
            place_expected = bool(tokens) and tokens[-1].means(*_BEFORE_A_PLACE)
            token = scanner.token_at(index, place_expected)
            if token and token.means(Word.NAME) and _ends_in_a_count(tokens):
                # "Con 1 de producción" spends production, even where a planet has that name.
                counted = scanner.token_at(index, place_expected=False)
                token = counted if counted and counted.means(Word.PEOPLE, Word.PRODUCE, Word.LEVY) else token
            if token:
                tokens.append(token)
    return tokens


def _ends_in_a_count(tokens: list[Token]) -> bool:
    is_counting = len(tokens) > 1 and tokens[-2].means(Word.NUMBER, Word.INCLUDING)
    return is_counting and tokens[-1].means(Word.OF, Word.FROM)


def plain_signs(text: str) -> str:
    """With typographic minus signs as hyphens, and of the same length."""
    return text.translate(_SIGNS)


class _Scanner:
    def __init__(self, text: str, names: Gazetteer) -> None:
        self.written = text
        self.text = plain_signs(text)
        self.names = names
        self.pieces = list(PIECE.finditer(self.text))
        self.folded = ["".join(pieces_of(piece[0])) for piece in self.pieces]

    def token_at(self, index: int, place_expected: bool) -> Token | None:
        start = self.pieces[index].start()
        name, others = self._name(index), [self._dice(start), self._keyword(index), self._number(index)]
        # Where a name is also a keyword or a number, only its place in the line tells which is meant.
        readings = [name, *others] if place_expected else [*others, name]
        readings += [self._quoted_name(start, place_expected), self._cell(start, place_expected)]
        return max(filter(None, readings), key=lambda token: token.end, default=None) or self._rest(index)

    def _token(self, start: int, end: int, *meanings: str, numbers: tuple[int, ...] = ()) -> Token:
        return Token(self.text[start:end], start, end, frozenset(meanings), numbers)

    def _name(self, index: int) -> Token | None:
        start, key, end = self.pieces[index].start(), "", None
        for place in range(index, len(self.pieces)):
            part = loosely(self.pieces[place][0])
            key += part
            if key not in self.names.beginnings:
                break
            if part and key in self.names.keys:
                end = self.pieces[place].end()
        return None if end is None else Token(self.written[start:end], start, end, frozenset([Word.NAME]))

    def _quoted_name(self, start: int, place_expected: bool) -> Token | None:
        found = QUOTED.match(self.written, start)
        if found is None or loosely(name := found[0][1:-1].strip()) not in self.names.keys:
            return None
        keyword = frozenset() if place_expected else senses().get(pieces_of(name), frozenset())
        return Token(name, start, found.end(), keyword & _DETAILS | {Word.NAME})

    def _keyword(self, index: int) -> Token | None:
        for last in reversed(range(index, min(index + _LONGEST_KEYWORD, len(self.pieces)))):
            if meanings := senses().get(tuple(self.folded[index : last + 1])):
                start, end = self.pieces[index].start(), self.pieces[last].end()
                return Token(self.text[start:end], start, end, meanings)
        return None

    def _number(self, index: int) -> Token | None:
        piece, word = self.pieces[index], self.folded[index]
        if found := _NUMBER.match(self.text, piece.start()):
            return self._token(*found.span(), Word.NUMBER, numbers=(int(found[0]),))
        if found := _TIMES.match(self.text, piece.start()):
            return self._token(*found.span(), Word.TIMES, numbers=(int(found[1]),))
        if word in NUMBER_WORDS:
            article = (Word.FILLER,) if word in ("un", "una") else ()
            return self._token(*piece.span(), Word.NUMBER, *article, numbers=(NUMBER_WORDS[word],))
        return None

    def _cell(self, start: int, place_expected: bool) -> Token | None:
        loose = place_expected or self.text[start - 1 : start] in ("(", "[")
        found = (_LOOSE_CELL if loose else _TIGHT_CELL).match(self.text, start)
        return found and self._token(*found.span(), Word.CELL, numbers=(int(found[1]), int(found[2])))

    def _dice(self, start: int) -> Token | None:
        found = find_dice(self.text, start)
        return found and self._token(*found.span(), Word.DICE)

    def _rest(self, index: int) -> Token | None:
        piece = self.pieces[index]
        if piece[0] in _PAUSES:
            return self._token(*piece.span(), Word.PAUSE)
        if piece[0] in _TELLING_SIGNS or unicodedata.category(piece[0][0])[0] in "LN":
            return self._token(*piece.span(), Word.UNKNOWN)
        return None
