"""TOML in and out, forgiving what a forum or a word processor does to it."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from astrolabio.engine import Refusal
from astrolabio.forum.pasted import Line
from astrolabio.forum.text import one_line
from astrolabio.games.imperios.referee.faults import Fault, Problem, Unusable

_CODE_OPENS = re.compile(r"\[code(?:=\w+)?\]|^```\w*", re.IGNORECASE | re.MULTILINE)
_CODE_CLOSES = re.compile(r"\[/code\]|^```", re.IGNORECASE | re.MULTILINE)
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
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
            return _string(slip[slip.lastgroup])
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
    """Each list of tables at the top becomes `[[sections]]`, and all that is inside them stays inline."""
    sections = {key: value for key, value in data.items() if _holds_tables(value)}
    parts = [_pairs({key: value for key, value in data.items() if key not in sections})]
    parts += [f"[[{key}]]\n{_pairs(table)}" for key, tables in sections.items() for table in tables]
    return "\n".join(parts)


def _holds_tables(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _pairs(table: Mapping[str, Any]) -> str:
    return "".join(f"{_key(key)} = {_value(value)}\n" for key, value in table.items())


def _value(value: Any, inline: bool = False) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_value(item, inline=True)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if _holds_tables(value) and not inline:
        return "[\n" + "".join(f"  {_value(item)},\n" for item in value) + "]"
    if isinstance(value, list):
        return f"[{', '.join(_value(item, inline=True) for item in value)}]"
    return json.dumps(value, ensure_ascii=False)


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _string(key)


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
