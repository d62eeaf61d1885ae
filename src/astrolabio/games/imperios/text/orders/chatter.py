"""Whether a line that cannot be read was meant as an order.

In doubt it was: an error costs the máster a minute, and a skipped order costs a player the turn.
"""

from collections.abc import Sequence
from itertools import pairwise

from astrolabio.forum.reading.lines import Line
from astrolabio.games.imperios.terms import Attribute, Mission
from astrolabio.games.imperios.text.orders.grammar.clause import IDLE
from astrolabio.games.imperios.text.orders.grammar.dice import is_labelled
from astrolabio.games.imperios.text.orders.grammar.lines import VERBS, is_about_a_race
from astrolabio.games.imperios.text.orders.grammar.tokens import Token
from astrolabio.games.imperios.text.orders.lexicon import ACTIONS, PREPOSITIONS, Word, spellings
from astrolabio.games.imperios.text.orders.names import Gazetteer

# A line that starts with one of these is an order. The other verbs also open plain sentences.
_TELLING_VERBS = (*ACTIONS, Word.ATTACK, Word.ALLIANCE, Word.ABSENT, Word.RENAME, Word.GROWTH, Word.RESIGN)
# And one that starts with one of these is the rest of the order above.
_DETAILS = (
    Word.PREFER,
    Word.GUINEA_PIGS,
    Word.BOOST,
    Word.PAYING,
    Word.SPECIES,
    Word.CRITICAL,
    *Mission,
    *Attribute,
)
_PLACES = (Word.AT, Word.FROM)
_LINKS = (*PREPOSITIONS, Word.AND, Word.EXCHANGE, Word.WITHOUT, Word.FILLER, Word.NAMED, *_DETAILS)


def looks_like_an_order(line: Line, tokens: Sequence[Token], names: Gazetteer, seat: int | None) -> bool:
    words = [token for token in tokens if not token.means(*IDLE)]
    if not words:
        return False
    if line.numbering or any(token.means(Word.DICE) and is_labelled(token.text) for token in words):
        return True
    if is_about_a_race(tokens, names) or _opens_like_one(tokens, words):
        return True
    planets = [
        t for t in words if t.means(Word.CELL) or (t.means(Word.NAME) and names.is_planet(t.text, seat))
    ]
    others = [t for t in words if t.means(Word.NAME) and names.empires.find(t.text) not in ([], [seat])]
    if any(token.means(*VERBS, *Mission) for token in words):
        # "Que no me ataque Zhurn" is talk: an attack needs a planet.
        deals = others and any(token.means(*VERBS) and not token.means(Word.ATTACK) for token in words)
        if planets or line.bulleted or (deals and seat is not None):
            return True
    elif any(token.means(Word.GREETING) for token in tokens):
        return False
    # A signature may start with a dash too, and say "of" some planet.
    if line.bulleted and any(other in planets and not one.means(Word.OF) for one, other in pairwise(tokens)):
        return True
    return _has_a_strange_verb(tokens, words, planets)


def is_rest_of_an_order(above: Sequence[Token], below: Sequence[Token], names: Gazetteer, seat: int) -> bool:
    """Whether a line under an order goes on with it, although the two cannot be read together."""
    first = below[0]
    if above[-1].means(Word.NAME) and first.means(Word.UNKNOWN) and len(first.text) > 2:
        cut = f"{above[-1].text} {first.text}"
        if names.planets.has_near(cut) and len(names.planets.candidates(cut)[0]) > len(above[-1].text):
            return True
    counts = (Word.PEOPLE, Word.LEVY, Word.PRODUCE)
    if any(token.means(Word.GUINEA_PIGS, Word.BOOST, Word.PAYING) for token in below) or any(
        token.means(Word.NUMBER) and any(later.means(*counts) for later in below[place + 1 : place + 3])
        for place, token in enumerate(below)
    ):
        return True
    if not first.means(*_LINKS) or first.text.istitle():
        return False
    return " " in first.text or any(
        token.means(Word.NUMBER, Word.MONEY, Word.CELL, Word.PEOPLE, *_DETAILS)
        or names.is_planet(token.text, seat)
        or (
            token.means(Word.UNKNOWN)
            and (spellings(*_DETAILS).has_near(token.text) or names.planets.has_near(token.text))
        )
        for token in below[1:4]
    )


def _opens_like_one(tokens: Sequence[Token], words: Sequence[Token]) -> bool:
    first, rest = words[0], words[1:]
    understood = not any(token.means(Word.UNKNOWN) for token in words)
    if first.means(*_TELLING_VERBS) or (understood and first.means(*_DETAILS, *VERBS)):
        return True
    if first.means(*VERBS) and any(token.means(*VERBS, Word.MONEY) for token in rest):
        return True
    if first.means(Word.REPEAT):
        return any(token.means(Word.ORDERS, Word.TURN) for token in tokens)
    if first.means(Word.NUMBER):
        return understood and any(token.means(Word.PEOPLE, *_DETAILS, *VERBS) for token in tokens)
    return first.means(Word.RACE) and any(token.text == ":" for token in tokens[1:2])


def _has_a_strange_verb(tokens: Sequence[Token], words: Sequence[Token], planets: Sequence[Token]) -> bool:
    """Something done on a planet or from it, with a verb that is misspelt or is none of ours."""
    if any(one.means(*_PLACES) and other in planets for one, other in pairwise(tokens)):
        return True
    strange = [token for token in words[:3] if token.means(Word.UNKNOWN)]
    if planets:
        infinitive = words[0] in strange and words[0].text.lower().endswith(("ar", "er", "ir"))
        if (infinitive and words[1] in planets) or any(token.means(Word.SEND) for token in tokens):
            return True
    elif not any(token.means(*_PLACES) for token in tokens[1:4]):
        return False
    return any(spellings(*ACTIONS).has_near(token.text) for token in (strange if planets else strange[:1]))
