"""Whether a line of talk may be the start of somebody else's message."""

import re
from collections.abc import Iterator
from enum import IntEnum, auto

from astrolabio.forum.reading.chatter import is_attribution, is_header
from astrolabio.forum.reading.lookalikes import in_latin_letters
from astrolabio.forum.reading.names import Directory
from astrolabio.forum.reading.passage import WORD
from astrolabio.forum.text import fold

_REACH = 200
_WORDS_OF_A_HEADING = 4
_ARTICLE = r"\W*(?:(?:de|del|el|la|los|las|of|for|from|the|\d+)\W+){0,4}$"
_INTRODUCES = re.compile(
    r"\b(?:soy|somos|aqui|habla|hablan|de parte|en nombre|juego con|llevo a|i am|i'm|we are|this is|it's"
    rf"|on behalf|playing|ordenes|acciones|turno|imperio|raza|orders|actions|turn|empire|race){_ARTICLE}"
)
_FOLLOWS_A_SENDER = re.compile(r"\W*(?:here|speaking|aqui|al habla|s? ?orders|s? ?turn|ordenes|turno)\b")


class Claim(IntEnum):
    """How strongly a line says that what follows is another player's."""

    NONE = auto()
    # "Espero que Eva no me ataque."
    MENTION = auto()
    # "Eva (Pedro)", or a name with a slip in it.
    LIKELY = auto()
    # "Eva escribió:", "Asunto: Eva, turno 1", "Hola, soy Eva."
    PLAIN = auto()


def claim_in(text: str, seats: Directory[int], sender: int | None) -> Claim:
    text = text[:_REACH]
    is_short = sum(word[0].isalpha() for word in WORD.findall(text)) <= _WORDS_OF_A_HEADING
    claim = Claim.NONE
    for start, end in _other_names(text, seats, sender, is_short):
        before, after = fold(text[:start]).replace("’", "'"), fold(text[end:])
        if is_attribution(text) or is_header(text) or _INTRODUCES.search(before):
            return Claim.PLAIN
        if _FOLLOWS_A_SENDER.match(after):
            return Claim.PLAIN
        stands_out = is_short or text.endswith(":") or (not WORD.search(before) and after[:2] in (" (", ": "))
        claim = max(claim, Claim.LIKELY if stands_out else Claim.MENTION)
    return claim


def _other_names(
    text: str, seats: Directory[int], sender: int | None, is_short: bool
) -> Iterator[tuple[int, int]]:
    """Where each name, or near miss of one, starts and ends."""
    done = 0
    for word in WORD.finditer(text):
        if word.start() < done:
            continue
        if named := seats.at(text, word.start()):
            done, found = named.end, named.values
        elif seats.has_near(in_latin_letters(word[0])):
            alike = seats.candidates(in_latin_letters(word[0])) if len(word[0]) > 2 else []
            done, found = word.end(), [seat for name in alike[:1] for seat in seats.find(name)]
        else:
            continue
        if found and sender not in found:
            yield word.start(), done
    # What is all its line, but for an aside in brackets, may be half a name, or one with worse slips.
    alone = text.partition("(")[0].strip(" .:")
    if is_short and not done and len(alone) > 2:
        near = [seat for name in seats.candidates(in_latin_letters(alone))[:1] for seat in seats.find(name)]
        if near and sender not in near:
            yield 0, len(alone)
