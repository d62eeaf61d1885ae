"""TOML in and out, forgiving what a forum or a word processor does to it."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.items import AoT, Table

from astrolabio.engine import Refusal
from astrolabio.forum.reading.lines import Line
from astrolabio.forum.text import one_line
from astrolabio.games.imperios.text.orders.faults import Fault, Problem, Unusable

_CODE_OPENS = re.compile(r"\[code(?:=\w+)?\]|^```\w*", re.IGNORECASE | re.MULTILINE)
_CODE_CLOSES = re.compile(r"\[/code\]|^```", re.IGNORECASE | re.MULTILINE)
_WORDS = r"[^\W\d][\w'’-]{0,40}(?: [\w'’-]{1,40}){0,5}"
_SLIP = re.compile(
    r"""(?P<sound>(?<!\\)"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\#.*)"""
    r"""|[“”„«‘"](?P<quoted>[^\n“”»"]{0,200}?)[“”»’"](?=\s*(?:[,\]}=#]|$))"""
    rf"|(?<![\w-])(?P<key>{_WORDS})(?=\s*=)"
    r"|\b(?P<flag>(?i:true|false))\b"
    r"|(?P<minus>[−–—‐‑])|(?P<space>[^\S\n \t])|(?P<unseen>[\u200b-\u200f\u2060])",
    re.MULTILINE,
)
_AT_LINE = re.compile(r"\(at line (\d+), column \d+\)")


def parse(text: str) -> dict[str, Any]:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_SLIP.sub(_mended, _code_in(text)))
    except (ValueError, RecursionError) as error:
        where = _AT_LINE.search(str(error))
        refusal = Refusal(Fault.NOT_TOML, cause=_AT_LINE.sub("", str(error)).strip()[:200])
        written = one_line(text.split("\n")[int(where[1]) - 1]) if where else ""
        raise Unusable([Problem(refusal, where and Line(int(where[1]), written, written))]) from error


def _code_in(text: str) -> str:
    """The inside of a post's only code block, on the same lines as before."""
    opens = _CODE_OPENS.search(text)
    closes = opens and _CODE_CLOSES.search(text, opens.end())
    if not opens or not closes or _CODE_OPENS.search(text, closes.end()):
        return text
    return "\n" * text.count("\n", 0, opens.end()) + text[opens.end() : closes.start()]


def _mended(slip: re.Match[str]) -> str:
    match slip.lastgroup:
        case "quoted" | "key":
            return tomlkit.string(slip[slip.lastgroup]).as_string()
        case "flag":
            return slip[0].lower()
        case "minus":
            return "-"
        case "space":
            return " "
        case "unseen":
            return ""
    return slip[0]


def dump(data: Mapping[str, Any]) -> str:
    """Each empire, planet, alliance and offer is a `[[section]]`, with one line for each of its keys."""
    document = tomlkit.document()
    for key, value in data.items():
        document[key] = AoT([*map(_section, value)]) if isinstance(value, list) else _inline(value)
    return document.as_string()


def _section(table: Mapping[str, Any]) -> Table:
    section = tomlkit.table()
    section.update({key: _inline(value) for key, value in table.items()})
    return section.add(tomlkit.nl())


def _inline(value: Any, outermost: bool = True) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(item, outermost=False) for key, item in value.items()})
        return table
    if isinstance(value, list) and value and isinstance(value[0], dict):
        # Reports and advances are long, so each has a line of its own.
        array = tomlkit.array().multiline(outermost)
        array.extend(map(_inline, value))
        return array
    return value
