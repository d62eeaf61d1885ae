"""Cutting a line into words and names, each with all that it can mean."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from astrolabio.engine.words import LANGUAGES
from astrolabio.forum.reading.lines import spellings_of
from astrolabio.forum.reading.orders import Context
from astrolabio.games.retribution.content.catalog import Catalog, catalog_of
from astrolabio.games.retribution.moves import AnyMove
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.terms import Gene, Item, Power, Room, Side
from astrolabio.games.retribution.text.orders.vocabulary import (
    PIECE,
    THINGS,
    Kind,
    Meaning,
    Meanings,
    Vocabulary,
    aliases_of,
    spelling,
    vocabulary,
)
from astrolabio.games.retribution.view import View

OrderContext = Context[AnyMove, View]

_SIGNS = {
    **dict.fromkeys(".!;¡", "stop"),
    **dict.fromkeys(",()[]/|+…—–-·•", "comma"),
    **dict.fromkeys(":=>→⇒➡", "colon"),
    **dict.fromkeys('"«»“”', "quote"),
    "?": "question",
    "¿": "asking",
}
_MOST_DIGITS = 6
_FILLER = (Meaning(Kind.GLUE, "filler"),)
_COMMA = (Meaning(Kind.SIGN, "comma"),)


@dataclass(frozen=True, eq=False)
class Token:
    text: str
    start: int
    end: int
    meanings: Meanings = ()
    # It is only like the words that have these meanings.
    slip: bool = False

    def is_(self, *words: str) -> bool:
        """Whether it is under one of these entries of the lexicon."""
        return any(one.value in words and one.kind not in THINGS for one in self.meanings)

    def values(self, kind: Kind) -> list[Any]:
        return [one.value for one in self.meanings if one.kind is kind]

    @property
    def is_thing(self) -> bool:
        return any(one.kind in THINGS for one in self.meanings)

    @property
    def is_verb(self) -> bool:
        return bool(self.values(Kind.VERB))

    @property
    def is_glue(self) -> bool:
        """Nothing is lost if an order ignores it."""
        return any(one.kind in (Kind.GLUE, Kind.SIGN, Kind.TURN) for one in self.meanings)


def _things(catalog: Catalog, view: View) -> Iterator[tuple[Kind, Sequence[Any]]]:
    board, me = view.board, view.me
    yield from ((Kind.ROOM, tuple(Room)), (Kind.ITEM, tuple(Item)), (Kind.SIDE, tuple(Side)))
    yield from ((Kind.ABILITY, tuple(Gene)), (Kind.DESTINATION, catalog.destinations))
    yield Kind.STANCE, stances.of_the_day(board)
    if board.mission and me and (is_away(board, me) or me.power is Power.SLIPPERY):
        yield Kind.PLAN, [plan.id for plan in catalog.missions[board.mission].plans]


def vocabulary_of(context: OrderContext) -> Vocabulary:
    things = [
        *_things(catalog_of(context.game), context.view),
        (Kind.ROLE, [role.id for role in context.game.content.roles]),
    ]
    voices = [context.game.voice(language, context.view) for language in LANGUAGES]
    return vocabulary(
        tuple(
            (name, Meaning(kind, value))
            for voice in voices
            for kind, values in things
            for value in values
            for name in spellings_of(voice.name(kind, value))
        ),
        aliases_of(context.game.content.names),
    )


class Tokenizer:
    def __init__(self, context: OrderContext) -> None:
        self.seats, self.board = context.seats, context.view.board
        self.vocabulary = vocabulary_of(context)
        everyone = (*context.names, *(name for names in context.other_names for name in names))
        self._spelt = {spelling(name) for name in everyone}
        self._parts = [(part, name) for name in everyone for part in map(spelling, PIECE.findall(name))]

    def __call__(self, text: str) -> list[Token]:
        pieces = list(PIECE.finditer(text))
        words = [spelling(piece[0]) for piece in pieces]
        tokens: list[Token] = []
        for place, piece in enumerate(pieces):
            if not tokens or piece.start() >= tokens[-1].end:
                count, meanings = self.vocabulary.longest(words, place)
                # "My role" is a phrase, but not in "my role scanner".
                if (
                    count > 1
                    and words[place] in ("mi", "my")
                    and self.vocabulary.longest(words, place + 1)[0] >= count
                ):
                    count, meanings = self.vocabulary.longest(words[: place + 1], place)
                end = pieces[place + max(count, 1) - 1].end()
                word = self._word(Token(text[piece.start() : end], piece.start(), end, meanings))
                before = tokens[-1] if tokens else None
                tokens.append(self._name(text, word, before) or self._slip(word, before))
        return list(self._without_numbering(tokens))

    def _word(self, token: Token) -> Token:
        text = token.text.lower()
        if text.isascii() and text.isdecimal() and len(text) <= _MOST_DIGITS:
            return replace(token, meanings=(Meaning(Kind.NUMBER, int(text)),))
        if text in ("si", "sí"):
            return replace(token, meanings=_FILLER if text == "sí" else (Meaning(Kind.TURN, "if"),))
        if token.is_verb and text[-1] in "óé" and text.split()[-1] not in self.vocabulary.accented:
            return replace(token, meanings=(Meaning(Kind.TURN, "past"),))
        if token.meanings or text[-1].isalnum():
            return token
        # An emoji parts two thoughts, as a comma does.
        sign = _SIGNS.get(text, "" if text.isascii() or text in "‘’´" else "comma")
        return replace(token, meanings=(Meaning(Kind.SIGN, sign),))

    def _name(self, text: str, word: Token, before: Token | None) -> Token | None:
        """The player's name that begins with that word, unless it is likelier to be just the word."""
        named = self.seats.at(text, word.start)
        marked = before is not None and before.text == "@"
        if named is None or (named.end < word.end and not marked):
            return None
        typed = text[word.start : named.end]
        name = Token(typed, word.start, named.end, tuple(Meaning(Kind.SEAT, seat) for seat in named.values))
        if marked or not word.meanings:
            return name
        if named.end > word.end:
            # "A Dan" is not Adán.
            return name if spelling(typed) in self._spelt or " " not in typed else None
        if word.is_thing:
            is_the_thing = before is not None and before.is_("is", "article") and not before.is_("to")
            return None if is_the_thing else replace(name, meanings=name.meanings + word.meanings)
        expected = before is not None and (before.is_verb or before.is_("to", "from", "colon", "doer"))
        ends_there = not re.match(r" (?!y |and )\w", text[named.end : named.end + 5])
        inside_a_sentence = before is not None and not before.is_("stop", "colon") and typed.istitle()
        return name if (expected and ends_there) or inside_a_sentence else None

    def _slip(self, word: Token, before: Token | None) -> Token:
        if word.meanings:
            return word
        typed = spelling(word.text)
        expected = (
            before is None or before.is_verb or before.is_("to", "from", "colon", "comma", "and", "doer")
        )
        stands_out = word.text[0].isupper() or (before is not None and before.text == "@")
        names = [name for part, name in self._parts if part == typed and len(part) > 2]
        if (expected or stands_out) and self.seats.has_near(typed):
            names += self.seats.candidates(typed)
        meanings = () if names else self.vocabulary.near(typed)
        if not names and not meanings and before is not None and (stands_out or before.is_("to")):
            names = self.seats.candidates(typed) if stands_out else []
            names += [name for part, name in self._parts if len(typed) > 2 and part.startswith(typed)]
        seats = dict.fromkeys(seat for name in names for seat in self.seats.find(name))
        meanings = meanings or tuple(Meaning(Kind.SEAT, seat) for seat in seats)
        return replace(word, meanings=meanings, slip=bool(meanings))

    def _without_numbering(self, tokens: Sequence[Token]) -> Iterator[Token]:
        """The numbers of a list and of a phase count nothing, and some signs are not what they seem."""
        edge = Token("", 0, 0, _COMMA)
        padded = [edge, *tokens, edge, edge]
        skip = False
        for before, token, after, next_but_one in zip(
            padded, padded[1:], padded[2:], padded[3:], strict=False
        ):
            numbers = [] if after.values(Kind.SEAT) else after.values(Kind.NUMBER)
            opens_an_entry = before.values(Kind.SIGN) or before.values(Kind.SEAT) or before.is_thing
            if skip:
                skip = False
            elif token.is_("day", "night") and numbers:
                is_now = numbers[0] - self.board.day in (
                    (0, 1) if token.is_("day") and self.board.night else (0,)
                )
                meanings = _FILLER if is_now else (Meaning(Kind.TURN, "maybe"),)
                yield replace(token, end=after.end, meanings=meanings)
                skip = True
            elif (
                token.text.isdecimal()
                and opens_an_entry
                and after.text in tuple(".)-ºª")
                and next_but_one.text
            ):
                skip = not token.values(Kind.SEAT) and bool(
                    next_but_one.values(Kind.SEAT) or after.text != "."
                )
                yield replace(token, end=after.end, meanings=_COMMA) if skip else token
            elif token.text == "." and "." in (before.text, after.text):
                yield replace(token, meanings=_COMMA)
            elif token.text == "-" and after.text == ">":
                yield replace(token, meanings=after.meanings)
            elif token.is_("if") and token.text.lower() == "si" and after.is_("comma", "stop"):
                yield replace(token, meanings=_FILLER)
            else:
                yield token
