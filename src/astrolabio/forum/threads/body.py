"""The HTML of a post's body as markup for the site's own parser. Only what bears on its sense is kept."""

import re
from collections.abc import Collection, Iterator

from selectolax.lexbor import LexborNode

from astrolabio.forum.markup.tags import tag_at
from astrolabio.forum.text import tidy

_SILENT_TAGS = frozenset(
    [
        "script",
        "style",
        "noscript",
        "template",
        "head",
        "title",
        "svg",
        "iframe",
        "object",
        "video",
        "audio",
        "button",
        "select",
        "textarea",
    ]
)
_LINE_TAGS = frozenset(
    [
        "p",
        "div",
        "ul",
        "ol",
        "li",
        "dl",
        "dt",
        "dd",
        "table",
        "tr",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
        "hr",
        "center",
        "section",
        "article",
        "aside",
        "header",
        "footer",
        "fieldset",
        "legend",
        "figure",
        "summary",
        "cite",
    ]
)
_ASIDE_BY_TAG = {
    **dict.fromkeys(("blockquote", "q"), "quote"),
    **dict.fromkeys(("s", "strike", "del"), "s"),
    **dict.fromkeys(("code", "tt", "kbd"), "icode"),
    "pre": "code",
    "details": "spoiler",
}
# Themes and add-ons name their classes freely, but nearly always after what they are.
_ASIDE_BY_CLASS = re.compile(
    r"(?P<spoiler>spoil|\bsp-(?:wrap|body)|hide(?:code|box|-?content)|--hid(?:e|den)|\bblur)"
    r"|(?P<quote>(?<!selectto)quote|\bcita\b)"
    r"|(?P<s>strike|line-?through|tachado|\bbbc(?:ode)?[-_](?:s|del)\b)"
    r"|(?P<code>codebox|codecontent|codeblock--code|bbcodecode|\bbbc(?:ode)?_code|^code$)",
    re.IGNORECASE,
)
_ASIDE_BY_STYLE = re.compile(
    r"(?P<s>line-through)|(?P<spoiler>display: ?none|visibility: ?hidden|(?<![\w-])color: ?transparent)",
    re.IGNORECASE,
)
_BLOCK_ASIDES = ("quote", "code")
_KEEPS_LINES = re.compile(r"white-space(?:-collapse)?: ?pre")
_SIGN = re.compile(r"[\\`*~|\[<>_]")
# Brackets around a word, as in "[LX]Rui", are left as they are. One that stays open could join a later tag.
_LONGEST_IN_BRACKETS = 40
# Stands for the edge of a block: a line ends here unless one has just ended.
_EDGE = "\x1e"


def as_markup(
    body: LexborNode, skipped: Collection[int] = (), quotes: Collection[int] = (), plain: Collection[int] = ()
) -> str:
    """The collections hold the `mem_id` of elements to leave out, to quote, and not to take for an aside."""
    parts: list[str] = []
    # Not recursive, since a page may nest to any depth. An entry is an element, or the text that closes one.
    ahead: list[LexborNode | str] = [*_last_first(body)]
    open_asides: list[str] = []
    while ahead:
        node = ahead.pop()
        if isinstance(node, str):
            parts.append(node or _closing(open_asides.pop()))
        elif node.is_text_node:
            parts.append(_text(node))
        elif node.tag in ("br", "img"):
            parts.append("\n" if node.tag == "br" else " ")
        elif _is_shown(node) and node.mem_id not in skipped:
            aside = "quote" if node.mem_id in quotes else "" if node.mem_id in plain else _aside_of(node)
            if aside in ("code", "icode"):
                parts.append(_code(node, aside, skipped))
                continue
            opening, closing = _around(node)
            parts.append(opening)
            ahead += [closing] if closing else []
            # One inside another of its kind adds nothing, and could nest deeper than the parser goes.
            if aside and aside not in open_asides:
                parts.append(f"{_EDGE}[{aside}]" if aside in _BLOCK_ASIDES else f"[{aside}]")
                open_asides.append(aside)
                ahead.append("")
            ahead += _last_first(node)
    return re.sub("\n\n\n+", "\n\n", tidy("\n".join(_lines("".join(parts)))))


def _lines(text: str) -> Iterator[str]:
    """With blanks collapsed, as a browser shows them. The edges of blocks leave no empty line."""
    for run in text.split("\n"):
        lines = [" ".join(line.split()) for line in run.split(_EDGE)]
        yield from filter(None, lines) if len(lines) > 1 else lines


def _last_first(node: LexborNode) -> Iterator[LexborNode]:
    """Its children, in the order in which a stack takes them."""
    return reversed(list(node.iter(include_text=True)))


def _is_shown(node: LexborNode) -> bool:
    return node.is_element_node and node.tag not in _SILENT_TAGS


def _closing(aside: str) -> str:
    return f"[/{aside}]{_EDGE}" if aside in _BLOCK_ASIDES else f"[/{aside}]"


def _aside_of(node: LexborNode) -> str:
    attributes = node.attributes
    found = _ASIDE_BY_CLASS.search(attributes.get("class") or "") or _ASIDE_BY_STYLE.search(
        attributes.get("style") or ""
    )
    return (found and found.lastgroup) or _ASIDE_BY_TAG.get(node.tag or "", "")


def _around(node: LexborNode) -> tuple[str, str]:
    if node.tag == "li":
        is_numbered = node.parent is not None and node.parent.tag == "ol"
        return f"{_EDGE}{_number_of(node)}. " if is_numbered else f"{_EDGE}• ", _EDGE
    if node.tag in _LINE_TAGS:
        return _EDGE, _EDGE
    return ("", " ") if node.tag in ("td", "th") else ("", "")


def _number_of(item: LexborNode, most: int = 99) -> int:
    number, earlier = 1, item.prev
    while earlier is not None and number < most:
        number, earlier = number + (earlier.tag == "li"), earlier.prev
    return number


def _text(node: LexborNode) -> str:
    text = (node.text_content or "").replace(_EDGE, "")
    style = node.parent.attributes.get("style") if "\n" in text and node.parent else ""
    return _SIGN.sub(_escaped, text if style and _KEEPS_LINES.search(style) else text.replace("\n", " "))


def _escaped(sign: re.Match[str]) -> str:
    """What the forum showed as text stays text, so nothing typed in a quotation can close it."""
    text, place = sign.string, sign.start()
    is_in_a_word = (
        sign[0] == "_" and text[place - 1 : place].isalnum() and text[place + 1 : place + 2].isalnum()
    )
    is_closed = sign[0] == "[" and "]" in text[place : place + _LONGEST_IN_BRACKETS]
    return sign[0] if is_in_a_word or (is_closed and not tag_at(text, place, len(text))) else f"\\{sign[0]}"


def _code(node: LexborNode, tag: str, skipped: Collection[int]) -> str:
    parts, ahead = [], [node]
    while ahead:
        inner = ahead.pop()
        if inner.is_text_node:
            parts.append(inner.text_content or "")
        elif _is_shown(inner) and inner.mem_id not in skipped:
            parts.append("\n" if inner.tag in ("br", "div", "li") else "")
            ahead += _last_first(inner)
    text = "".join(parts).strip().replace("[/", "[ /")
    is_block = tag == "code" or "\n" in text
    return f"{_EDGE}[code]{text}[/code]{_EDGE}" if is_block else f"[icode]{text}[/icode]"
