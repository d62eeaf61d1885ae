"""What a refused line would say with its slips mended. These are offered to the máster, and never played."""

from collections.abc import Iterator
from dataclasses import replace

from astrolabio.games.imperios.text.orders.faults import Fault
from astrolabio.games.imperios.text.orders.lexicon import Word, synonyms
from astrolabio.games.imperios.text.orders.meanings import Meaning, meaning_of
from astrolabio.games.imperios.text.orders.names import Gazetteer
from astrolabio.games.imperios.text.orders.statements import Statement

_MOST_SLIPS = 2
_MOST_PLANETS = 4


def mended(meaning: Meaning, names: Gazetteer, seat: int, slips: int = _MOST_SLIPS) -> Iterator[Statement]:
    for text in _mendings(meaning, names, seat):
        better = meaning_of(replace(meaning.line, text=text), names, seat)
        if len(better.statements) == 1:
            yield better.statements[0]
        elif slips > 1:
            yield from mended(better, names, seat, slips - 1)


def _mendings(meaning: Meaning, names: Gazetteer, seat: int) -> Iterator[str]:
    if meaning.refusal is None:
        return
    text, code, facts = meaning.line.text, meaning.refusal.code, meaning.refusal.facts
    strange = [token for token in meaning.tokens if token.means(Word.UNKNOWN)]
    candidates = facts.get("candidates")
    if code == Fault.WHICH_OWN_PLANET:
        own = [names.state.planets[index] for index in names.state.planets_of(seat)[:_MOST_PLANETS]]
        yield from (f"{text} {synonyms(Word.FROM)[0]} {planet.x},{planet.y}" for planet in own)
    elif code == Fault.WHICH_ATTACK:
        verb = next(token for token in meaning.tokens if token.means(Word.ATTACK))
        yield from (text.replace(verb.text, synonyms(each)[0], 1) for each in (Word.INVADE, Word.BOMBARD))
    elif candidates and isinstance(candidates, list):
        cells = [token.text for token in meaning.tokens if token.numbers == (facts.get("x"), facts.get("y"))]
        slips = [str(facts["name"])] if "name" in facts else cells or [token.text for token in strange[:2]]
        yield from (text.replace(slip, each, 1) for slip in slips for each in candidates)
    elif code == Fault.STRAY_WORDS and all(token.text in "¿?" for token in strange):
        yield text.replace("¿", "").replace("?", "")
