"""A sign-up list as it stands in a forum's thread: numbers, @, markup, struck names and reserves below."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from astrolabio.engine import Refusal
from astrolabio.forum.markup.tags import KINDS
from astrolabio.forum.refusals import Why
from astrolabio.forum.text import one_line, visible

MOST_LETTERS = 50_000
_LONGEST_LINE = 400
_LONGEST_NAME = 50
_MOST_WORDS_OF_A_NAME = 5


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_TAG = _pattern(r"\[(/?)([a-z*][a-z0-9]*)(?::\w{1,16})?(?:[= ](?:\"[^\"\n]{0,200}\"|[^\]\n]{0,200}))?\]")
_STRUCK = _pattern(
    r"\[(s|strike|del)\](?s:.){0,2000}?\[/\1\]|<(s|strike|del)>.{0,200}?</\2>|~~(?!~).{1,200}?~~"
    r"|(?:[^\n][\u0335\u0336])+"
)
_MARKDOWN = _pattern(r"\*\*(.+?)\*\*|\[(@?[^\[\]]+)\]\(https?://\S+\)|\\([^\w\s]|_)")
_NUMBER = r"(?:#\d{1,3}\b[.):]?|[(\[]?\d{1,3}(?:\.?[ºª°][.)]?| ?[.)\]:–—-]+(?!\d)|\ufe0f?\u20e3|(?=\s|$)))"
_MARK = _pattern(rf"(?:(?:[-–—*+>]+(?=[\s@]|$)|[•·◦▪●○■►→✓✔✅])\s*)*(?P<number>{_NUMBER})?\s*")
_NEXT_NUMBER = _pattern(r"[,;]?\s+(?=\d{1,2}(?:\.-?|\)|-)\s*[^\d\s])")
_NEXT_NAME = _pattern(r"\s*[,;\t]\s*|\s+(?=@)")
_LAST_NAME = _pattern(r"\s+(?:y|e|and)\s+")
_NOTE = _pattern(r"\s+(?:[(\[]|[-–—]+\s|<-|←|//)|[:,]\s")
_REPLACED_BY = _pattern(r"(?:^|\s)\(?(?:-{1,2}>|=>|→|(?:sustituid|reemplazad)[oa] por|replaced by)\s*")
_OTHER_NAME = _pattern(r"\s+/\s+|\s+\(?(?:a\.?k\.?a\.?|alias|también|also)\s+")
_TICKS = " ✓✔✅☑❌\ufe0f"
_VACANCY = _pattern(r"[\W_]*(?:(?:plaza |hueco )?(?:libre|vacante|vac[ií][oa])|open|empty|free|tbd)?[\W_]*")

_RESERVES = (
    r"reservas?|suplentes?|sustitut[oa]s?|banquillo|(?:lista de|en) espera"
    r"|reserves?|replacements?|subs|substitutes?|backups?|wait(?:ing)? ?list"
)
_PLAYERS = (
    r"jugador[ea]s|participantes|inscrit[oa]s|apuntad[oa]s|inscripciones|titulares|tripulaci[oó]n|viv[oa]s"
    r"|players|player ?list|participants|sign[- ]?ups?|signed up|roster|alive|living|lista"
)
_OTHERS = (
    r"(?:co-?)?m[aá]sters?|director(?:a|es)?|narradora?|moderador(?:a|es)?|espectadores|muert[oa]s|bajas"
    r"|(?:co-?)?(?:mods?|hosts?|gms?)|moderators?|spectators|dead|graveyard"
)
_HEADING = _pattern(
    rf"[\W_]*(?:(?:lista de|list of|jugadores(?: de| en)?|l[oa]s) )?"
    rf"(?:(?P<RESERVES>{_RESERVES})|(?P<OTHERS>{_OTHERS})|(?P<PLAYERS>{_PLAYERS}))\b"
    r"(?:[^:]{0,40}:(?P<rest>.*)|(?: (?:list|players|confirmad[oa]s))?[\W\d_]*)"
)
_IS_A_RESERVE = _pattern(rf"\W*(?:de |como |as )?(?:{_RESERVES})\W*")


class _Part(Enum):
    PLAYERS = auto()
    RESERVES = auto()
    OTHERS = auto()


@dataclass(frozen=True)
class SignUp:
    name: str
    # From "Ana (alias Anita)" or "Ana / Anita".
    other_names: tuple[str, ...] = ()


@dataclass
class SignUps:
    players: list[SignUp] = field(default_factory=list)
    reserves: list[SignUp] = field(default_factory=list)
    # Whatever else had words: chatter, a name that was struck out, or one that came twice. Show it.
    skipped: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Entry:
    part: _Part
    text: str
    is_marked: bool


def read_signups(text: str, known: Collection[str] = ()) -> SignUps:
    """A name among the `known`, such as the authors of a thread, stays whole whatever it looks like."""
    if len(text) > MOST_LETTERS:
        raise Refusal(Why.LIST_TOO_LONG, most=MOST_LETTERS)
    signups = SignUps()
    entries = list(_entries(_lines(text, signups.skipped), known))
    marked = [entry.part for entry in entries if entry.is_marked]
    # Among numbers or bullets, a line that has none is chatter.
    listed = {part for part in _Part if marked.count(part) > 1}
    seen = set()
    for entry in entries:
        if _VACANCY.fullmatch(entry.text) and entry.text not in known:
            continue
        signup, note = (SignUp(entry.text), "") if entry.text in known else _signup(entry.text)
        is_chatter = not entry.is_marked and (entry.part in listed or _is_a_sentence(signup.name))
        is_name = entry.text in known or (0 < len(signup.name) <= _LONGEST_NAME and not is_chatter)
        if entry.part is _Part.OTHERS or not is_name or signup.name.casefold() in seen:
            signups.skipped.append(entry.text)
            continue
        seen.add(signup.name.casefold())
        is_reserve = entry.part is _Part.RESERVES or _IS_A_RESERVE.fullmatch(note)
        (signups.reserves if is_reserve else signups.players).append(signup)
    return signups


def _lines(text: str, struck: list[str]) -> list[str]:
    """Without markup. What was struck out goes to `struck`."""
    closed = {tag[2].lower() for tag in _TAG.finditer(text) if tag[1]}

    def in_place_of(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        if name in ("*", "li"):
            return "\n" if tag[1] else "\n• "
        # "[B]Rui" is a name unless something closes it.
        if name not in KINDS or name not in closed | {"hr", "br"}:
            return tag[0]
        return "\n" if name in ("list", "ol", "ul", "quote", "code", "spoiler", "tr", "hr", "br") else ""

    def strike(found: re.Match[str]) -> str:
        struck.append(one_line(re.sub(r"~~|</?\w+>|[\u0335\u0336]", "", _TAG.sub("", found[0]))))
        return "\n" * found[0].count("\n")

    bare = _TAG.sub(in_place_of, _STRUCK.sub(strike, visible(text)))
    lines = (one_line(line[:_LONGEST_LINE].strip().replace("\t", " \t")) for line in bare.splitlines())
    plain = (_MARKDOWN.sub(lambda found: found[found.lastindex or 0], line) for line in lines)
    return [line for line in plain if line and not line.startswith("```")]


def _entries(lines: list[str], known: Collection[str]) -> Iterator[_Entry]:
    part = _Part.PLAYERS
    for line in lines:
        if line in known:
            yield _Entry(part, line, is_marked=False)
        elif heading := _HEADING.fullmatch(line):
            named = next(each for each in _Part if heading[each.name])
            rest = (heading["rest"] or "").strip()
            has_names = any(map(str.isalpha, rest))
            # "Máster: Zoe" opens no part of its own.
            part = part if has_names and named is _Part.OTHERS else named
            if has_names:
                yield from (_Entry(named, _unmarked(name), is_marked=True) for name in _run_of_names(rest))
        elif len(names := _run_of_names(line)) > (1 if len(lines) == 1 else 2) and _are_names(names):
            yield from (_Entry(part, _unmarked(name), name != _unmarked(name)) for name in names)
        else:
            yield _Entry(part, _unmarked(line), line != _unmarked(line))


def _run_of_names(line: str) -> list[str]:
    """As in "1. Ana 2. Bruno", "@Ana @Bruno" and "Ana, Bruno y Eva"."""
    if len(numbered := _NEXT_NUMBER.split(line)) > 1:
        return numbered
    if _unmarked(line) != line.removeprefix("@"):
        return [line]
    *names, last = _NEXT_NAME.split(line.rstrip("."))
    return [*names, *_LAST_NAME.split(last)]


def _are_names(texts: list[str]) -> bool:
    return not any(_is_a_sentence(_signup(_unmarked(text))[0].name) for text in texts)


def _unmarked(line: str) -> str:
    return _MARK.sub("", line, count=1).removeprefix("@")


def _signup(text: str) -> tuple[SignUp, str]:
    """And the note that follows the name."""
    *former, current = _REPLACED_BY.split(text)
    first, *others = _OTHER_NAME.split(current.rstrip(")") if former else current)
    name, *note = _NOTE.split(first, maxsplit=1)
    other_names = (one.strip(" @)") for other in others for one in other.split(","))
    return SignUp(name.strip(_TICKS).rstrip(",;").removeprefix("@"), tuple(other_names)), "".join(note)


def _is_a_sentence(text: str) -> bool:
    words = len(text.split())
    return (
        words > _MOST_WORDS_OF_A_NAME
        or text[:1] in "¡¿"
        or text[-1] == ":"
        or (words > 2 and text[-1] in ".!?")
    )
