"""What a message of orders says, line by line, without its markup, bullets and numbering.

Spoilers and code are read, since people put orders in them. What is quoted or struck out is kept apart.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

from astrolabio.engine import Refusal
from astrolabio.forum.markup.parser import parse
from astrolabio.forum.markup.tags import CODE_TAGS
from astrolabio.forum.markup.tree import BLOCKS, Kind, Node
from astrolabio.forum.reading.chatter import is_attribution
from astrolabio.forum.refusals import Why
from astrolabio.forum.text import composed, one_line, printable, visible

MOST_LINES = 10_000
_SIGNS_TO_A_LINE = 12

# Each line goes to the parser behind its number, so that it can be found again in the tree. That also keeps
# Markdown from taking the dice "- - + 0" for a list.
_NUMBER_SIGN = "\ue000"
_LINE_NUMBER = re.compile(f"{_NUMBER_SIGN}([0-9]+) ?")
_AFTER_THE_LAST = 0
# What mail programs and editors leave behind, and the signs of code, in terms that the parser reads.
_REWRITINGS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"<span [^<>]{0,300}line-through[^<>]{0,300}>(.{0,600}?)</span>", r"[s]\1[/s]"),
        (r"<(/?)(blockquote|del|strike|s|li|br)(?: [^<>]{0,300}|/)?>", r"[\1\2]"),
        (r"</?(?:b|i|u|em|strong|span|font|code|pre|ul|ol)(?: [^<>]{0,300})?>", ""),
        (r"</?(?:p|div|h[1-6])(?: [^<>]{0,300})?>|\[/?(?:p|div)\]", "[br]"),
        (rf"\[/?(?:{'|'.join(CODE_TAGS)}|td|th)(?:=[^\[\]]{{0,60}})?\]|&nbsp;", " "),
        (r"^([\s>]*+)(?:```|~~~)[`~]*+\w*+\s*+$", r"\1"),
        (r"(?<=\w)`(?=\w)", "'"),
        (rf"`|{_NUMBER_SIGN}", ""),
        (r"&gt;", ">"),
    )
]
_STRAY_CLOSING = re.compile(r"\[ ?/ ?(?:quote|blockquote|citar?|s|strike|del)\]", re.IGNORECASE)
_STRAY_SPOILER = re.compile(r"\[/(?:i?spoiler|hide)\]", re.IGNORECASE)
_QUOTE_SIGNS = re.compile(r"(?:[-*•] )?(?:[>＞] ?)+")
# Struck out letter by letter, as sites that offer "fancy text" do it.
_OVERSTRUCK = re.compile(r"(?:[^\u0335\u0336][\u0335\u0336])+")
_COMMENT = re.compile(r"(?:^|\s)//.*")
_BULLETS = re.compile(
    r"(?:(?:[>*•·◦▪▫‣●○■□►▸→✓✔☐|]|#+(?![#\d])|[-–—−]+(?![-–—−\d])|\+ (?=[^\W\d])"
    r"|\[[ xX]\]|[a-zA-Z]\.(?= ))\s*)*"
)
_NUMBERING = re.compile(
    r"(?:#\d{1,2}\b[.):]?|[(\[]?\d{1,2}(?:(?:\.?[ºª°]|(?:st|nd|rd|th|e?ra|da|ta)\b)[.):]?"
    r"|\u20e3| ?[.)\]:/–—-](?!\d))"
    r"|[①-⑳]|\(?[a-zA-Z]\)|(?:[ivxIVX]{2,5})[.)](?= ))(?:-(?!\d))?\s*"
)


@dataclass(frozen=True)
class Line:
    # In the message, from 1. The items of a list that is written on one line share it.
    number: int
    written: str
    # Without what is struck out, or follows "//".
    text: str
    bulleted: bool = False
    # Such as "2." or "b)".
    numbering: str = ""
    struck: str = ""
    quoted: bool = False

    @property
    def is_listed(self) -> bool:
        return self.bulleted or bool(self.numbering)


def lines_of(message: str, names: Sequence[str] = (), most_lines: int = MOST_LINES) -> list[Line]:
    """Those that are not blank or bare markup. `names` stay text even if they hold signs of markup.

    Raises `Refusal` for too many lines, and for a quotation or a striking out that has no clear end.
    """
    source = {number: line for number, line in enumerate(message.splitlines(), 1) if line.strip()}
    if len(source) > most_lines:
        raise Refusal(Why.TOO_MANY_LINES, most=most_lines)
    numbered = (
        # A blank line ends a paragraph, and with it whatever Markdown left open.
        "\n" * (number - 1 not in source) + f"{_NUMBER_SIGN}{number} {_rewritten(line)}"
        for number, line in source.items()
    )
    text = "\n".join([*numbered, "", f"{_NUMBER_SIGN}{_AFTER_THE_LAST}"])
    splitter = _Splitter()
    splitter.walk(parse(text, names, _SIGNS_TO_A_LINE * most_lines))
    parts = [part for part in splitter.parts if "".join(part.standing + part.struck).strip()]
    return list(_with_attributions([*_lines(parts, source)]))


@lru_cache(maxsize=1_024)
def spellings_of(name: str) -> tuple[str, ...]:
    """A name from a variant and, if it holds markup, what is left of it once a message has been read."""
    with suppress(Refusal):
        if (read := " ".join(line.text for line in lines_of(name))) not in (name, ""):
            return name, read
    return (name,)


def _rewritten(line: str) -> str:
    line = composed(printable(visible(line)))
    for pattern, replacement in _REWRITINGS:
        line = pattern.sub(replacement, line)
    return line


@dataclass
class _Part:
    """What a reader sees as one line."""

    number: int
    quoted: bool = False
    is_item: bool = False
    standing: list[str] = field(default_factory=list)
    struck: list[str] = field(default_factory=list)


class _Splitter:
    def __init__(self) -> None:
        self.parts = [_Part(1)]
        # The quotations and strikings out that are open, each with the line on which it began.
        self._asides: list[tuple[Kind, int]] = []

    def walk(self, node: Node) -> None:
        is_aside = node.kind in (Kind.QUOTE, Kind.STRUCK)
        if is_aside:
            self._asides.append((node.kind, self.parts[-1].number))
        if node.kind in BLOCKS:
            self._break(is_item=node.kind is Kind.ITEM)
        for child in node.children:
            if isinstance(child, Node):
                self.walk(child)
            else:
                self._write(child)
        if is_aside:
            self._asides.pop()
        if node.kind in BLOCKS:
            self._break()

    def _write(self, text: str) -> None:
        for place, piece in enumerate(_LINE_NUMBER.split(text)):
            if place % 2:
                if int(piece) == _AFTER_THE_LAST and self._asides:
                    raise Refusal(Why.UNPAIRED_TAG, line=self._asides[0][1])
                self._break(int(piece))
                continue
            if _STRAY_CLOSING.search(piece):
                raise Refusal(Why.UNPAIRED_TAG, line=self.parts[-1].number)
            for count, words in enumerate(piece.split("\n")):
                if count:
                    self._break()
                part = self.parts[-1]
                (part.struck if self._is_inside(Kind.STRUCK) else part.standing).append(words)

    def _break(self, number: int = 0, is_item: bool = False) -> None:
        self.parts.append(_Part(number or self.parts[-1].number, self._is_inside(Kind.QUOTE), is_item))

    def _is_inside(self, kind: Kind) -> bool:
        return any(opened is kind for opened, _ in self._asides)


def _lines(parts: Sequence[_Part], source: dict[int, str]) -> Iterator[Line]:
    after_a_quote_sign = 0
    for place, part in enumerate(parts):
        standing = _STRAY_SPOILER.sub("", "".join(part.standing))
        struck = one_line(" ".join([*part.struck, *_OVERSTRUCK.findall(standing)]))
        text = one_line(_OVERSTRUCK.sub("", standing))
        shares_its_line = sum(each.number == part.number for each in parts[max(0, place - 1) : place + 2]) > 1
        written = (text or struck) if shares_its_line else one_line(source[part.number])
        if _QUOTE_SIGNS.match(text):
            after_a_quote_sign = part.number
        text = _COMMENT.sub("", _without(_QUOTE_SIGNS, text))
        # Without a letter, its dashes may be dice.
        unbulleted = _without(_BULLETS, text) if any(map(str.isalpha, text)) else text
        numbering = _NUMBERING.match(unbulleted)
        bare = _without(_BULLETS, unbulleted[numbering.end() :]) if numbering else unbulleted
        yield Line(
            part.number,
            written,
            bare,
            bulleted=part.is_item or unbulleted != text,
            numbering=numbering[0].strip() if numbering else "",
            struck=struck,
            quoted=part.quoted or after_a_quote_sign == part.number,
        )


def _with_attributions(lines: Sequence[Line]) -> Iterator[Line]:
    """A line such as "Eva escribió:" is part of the quotation under it."""
    for place, line in enumerate(lines):
        opens_a_quote = place + 1 < len(lines) and lines[place + 1].quoted and is_attribution(line.text)
        yield replace(line, quoted=True) if opens_a_quote else line


def _without(prefix: re.Pattern[str], text: str) -> str:
    found = prefix.match(text)
    return text[found.end() :] if found else text
