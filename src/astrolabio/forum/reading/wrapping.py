"""Putting back together a line that a mailer has wrapped, so that half an order is never played."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from astrolabio.forum.reading.lines import Line
from astrolabio.forum.reading.names import Directory

# No order is longer, so nothing is joined beyond it.
LONGEST_ORDER = 600

_LONGEST_NAME = 40
_WORD_START = re.compile(r"(?<![^\W_])[^\W_]")
_NEEDS_MORE = re.compile(
    r"(?<!\S)(?:de|del|a|al|en|con|desde|hacia|contra|sobre|por|para|el|la|los|las|especie"
    r"|of|to|from|with|the|on|at|for|over|species)$"
)
# A sentence may also end with one of these, so the next line must go on in lower case.
_MAY_NEED_MORE = re.compile(r"(?<!\S)(?:y|e|o|no|ni|que|si|sin|nunca|and|or|not|never|if|\w+n['’]t)$", re.I)
_LEFT_OPEN = re.compile(r"(?:\(\w[^()]*|«[^«»]*|“[^“”]*)$")
_CLOSES = re.compile(r"[^(«“]*[)»”]")


def unwrapped(lines: Iterable[Line], names: Sequence[Directory[Any]] = ()) -> list[Line]:
    """Joins two lines where the first cannot end as it does, or where the break cuts one of `names`."""
    whole: list[Line] = []
    for line in lines:
        if whole and may_continue(whole[-1], line) and _is_cut(whole[-1].text, line.text, names):
            whole[-1] = joined(whole[-1], line)
        else:
            whole.append(line)
    return whole


def may_continue(above: Line, below: Line) -> bool:
    both_speak = bool(above.text and below.text) and len(above.text) + len(below.text) < LONGEST_ORDER
    return both_speak and above.quoted == below.quoted and not below.is_listed


def joined(above: Line, below: Line) -> Line:
    return replace(
        above,
        written=f"{above.written} {below.written}",
        text=f"{above.text} {below.text}",
        struck=f"{above.struck} {below.struck}".strip(),
    )


def _is_cut(above: str, below: str, names: Sequence[Directory[Any]]) -> bool:
    if _NEEDS_MORE.search(above.lower() if above.isupper() else above):
        return True
    if (below[0].islower() and _MAY_NEED_MORE.search(above)) or (
        _LEFT_OPEN.search(above) and _CLOSES.match(below)
    ):
        return True
    text = f"{above} {below}"
    starts = [word.start() for word in _WORD_START.finditer(above, max(0, len(above) - _LONGEST_NAME))]
    found = (directory.at(text, start) for directory in names for start in starts)
    return any(named and named.end > len(above) + 1 for named in found)
