"""A vote written inside a post, on a line of its own: "Voto: Ana", "**Vote: @Ana**" or "Desvoto"."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from astrolabio.engine import Refusal
from astrolabio.games.retribution.moves import OrderKind, Vote, Withdraw
from astrolabio.games.retribution.refusals import Why

_EMPHASIS = "*_ \t"
# With a slash or a colon it is surely meant as a vote. "Voto a Ana" is one only if nothing follows the name.
_SURE = re.compile(r"(?:/vot[oe]\b[*_\s]*:?|vot[oe][*_\s]*:)(.*)", re.IGNORECASE)
_PLAIN = re.compile(r"(?:voto(?:\s+(?:a|por))?|(?:i\s+)?vote(?:\s+for)?)\s(.*)", re.IGNORECASE)
_UNVOTE = re.compile(r"/?(?:desvoto|unvote|retiro mi voto)[*_.!\s]*", re.IGNORECASE)
# The site reads paired BBCode itself. These cope with a tag that was left open.
_BBCODE_STYLE = re.compile(r"\[/?(?:[biu]|color|size)(?:=[^\[\]]*)?\]", re.IGNORECASE)
_BBCODE_ASIDE = re.compile(r"\[(/?)(?:quote|code|spoiler)(?:[= ][^\[\]]*)?\]", re.IGNORECASE)
_LONGEST_QUOTED = 40


def vote_in(text: str, names: Sequence[str]) -> Vote | Withdraw | None:
    """The last one counts."""
    for line in reversed(_own_words(text).splitlines()):
        line = line.strip().lstrip(_EMPHASIS)
        if _UNVOTE.fullmatch(line):
            return Withdraw(OrderKind.VOTE)
        if sure := _SURE.match(line):
            named = _name_in(sure[1], names)
            if named is None:
                raise Refusal(Why.NO_SUCH_NAME, name=sure[1].strip(_EMPHASIS)[:_LONGEST_QUOTED])
            return Vote(named[0])
        plain = _PLAIN.match(line)
        if plain and (named := _name_in(plain[1], names)) and not named[1].strip(f"{_EMPHASIS}.!"):
            return Vote(named[0])
    return None


def _own_words(text: str) -> str:
    first, *rest = _BBCODE_ASIDE.split(_BBCODE_STYLE.sub("", text))
    kept, depth = [first], 0
    for closing, following in zip(rest[::2], rest[1::2], strict=True):
        depth = max(0, depth - 1) if closing else depth + 1
        kept += [] if depth else [following]
    return "\n".join(kept)


def _name_in(text: str, names: Sequence[str]) -> tuple[int, str] | None:
    """The seat whose whole name starts the text, and what follows it. Accents matter only between names."""
    for start in (text.strip(), text.lstrip(_EMPHASIS).removeprefix("@")):
        loose = _longest(start, names, _unaccented)
        found = loose if len(loose) < 2 else _longest(start, names, _folded)
        if len(found) == 1:
            return found[0]
    return None


def _longest(text: str, names: Sequence[str], fold: Callable[[str], str]) -> list[tuple[int, str]]:
    folded = fold(text)
    rests = {
        seat: folded[len(name) :] for seat, name in enumerate(map(fold, names)) if folded.startswith(name)
    }
    whole = {seat: rest for seat, rest in rests.items() if not rest.lstrip("_")[:1].isalnum()}
    return [(seat, rest) for seat, rest in whole.items() if len(rest) == min(map(len, whole.values()))]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(text.split())).casefold()


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", _folded(text)) if not unicodedata.combining(c))
