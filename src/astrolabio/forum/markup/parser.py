"""The one parser: BBCode, Markdown or any mix of the two, into a tree."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from markdown_it.token import Token

from astrolabio.engine import Refusal
from astrolabio.forum.markup.nesting import MOST_LEVELS, Closing, Gap, Opening, Piece, nested
from astrolabio.forum.markup.syntax import ADDRESS, DEEPEST_TOKEN, MARKDOWN, SIGN
from astrolabio.forum.markup.tags import Tag, quoted_author
from astrolabio.forum.markup.tree import ASIDES, Kind, Node
from astrolabio.forum.markup.verbatim import Verbatim
from astrolabio.forum.refusals import Why

# Parsing costs time for each line and each sign of markup, and next to none for the words between.
MOST_SIGNS = 1_000

_BULLET = r"(?<!\S)(?:[-+*]|[0-9]{1,9}[.)])(?!\S)"
_SIGNS = re.compile(rf"[\n>@\x02]|{_BULLET}|{SIGN.pattern}", re.IGNORECASE)
# Bullets, mentions and links to posts cost twice as much as the rest.
_COUNTED_AGAIN = re.compile(rf"{_BULLET}|@|#[0-9]")
_MARKDOWN_KINDS = {
    "blockquote": Kind.QUOTE,
    "bullet_list": Kind.LIST,
    "ordered_list": Kind.LIST,
    "list_item": Kind.ITEM,
    "strong": Kind.BOLD,
    "em": Kind.ITALIC,
    "s": Kind.STRUCK,
    "link": Kind.LINK,
}


def parse(text: str, names: Sequence[str] = (), most_signs: int = MOST_SIGNS) -> Node:
    """`names` are the players', which stay text even if they hold signs of markup.

    Raises `Refusal` for a text with more than `most_signs`, or one that is nested too deep.
    """
    too_much = Refusal(Why.TOO_MUCH_MARKUP, most=most_signs, levels=MOST_LEVELS)
    verbatim = Verbatim(text, names)
    signs = chain(_SIGNS.finditer(verbatim.rest), _COUNTED_AGAIN.finditer(verbatim.rest))
    if any(islice(signs, most_signs, None)):
        raise too_much
    tokens = MARKDOWN.parse(verbatim.rest)
    if any(token.level >= DEEPEST_TOKEN for token in tokens):
        raise too_much
    return nested(list(_pieces(tokens, verbatim)))


def _pieces(tokens: Sequence[Token], verbatim: Verbatim) -> Iterator[Piece]:
    # Bars pair up within their paragraph, and an odd one is text.
    bars, bars_seen = sum(token.type == "bars" for token in tokens), 0
    for token in tokens:
        match token.type:
            case "text":
                yield from verbatim.shown(token.content)
            case "inline":
                yield from _pieces(token.children or (), verbatim)
            case "paragraph_open" | "paragraph_close":
                yield Gap(2)
            case "hardbreak":
                yield "\n"
            case "hr":
                yield Node(Kind.RULE)
            case "code_inline":
                yield Node(Kind.CODE, [verbatim.as_typed(token.content)])
            case "fence":
                yield Node(Kind.CODE_BLOCK, [verbatim.as_typed(_fenced(token))])
            case "tag":
                yield from _tag_pieces(token.meta["tag"], token.content, verbatim)
            case "bars":
                bars_seen += 1
                opening = Opening(Kind.SPOILER, "||") if bars_seen < bars else "||"
                yield opening if bars_seen % 2 else Closing("||")
            case _:
                yield _markdown_piece(token)


def _fenced(token: Token) -> str:
    """One word after the opening fence names a language. More than that is text, and must not be lost."""
    first_line = f"{token.info.strip()}\n" if not re.fullmatch(r"\s*[\w+#-]*\s*", token.info[:40]) else ""
    return (first_line + token.content).rstrip("\n")


def _markdown_piece(token: Token) -> Piece:
    name = token.type.rpartition("_")[0]
    if token.nesting < 0:
        return Closing(name)
    kind = _MARKDOWN_KINDS[name]
    detail = str(token.attrs.get("start", 1)) if name == "ordered_list" else ""
    return Opening(
        kind, name, token.content if kind is Kind.LINK else detail, yields=kind in (Kind.LIST, Kind.ITEM)
    )


def _tag_pieces(tag: Tag, typed: str, verbatim: Verbatim) -> Iterator[Piece]:
    kind = tag.kind
    if tag.breaks_line:
        yield Gap(1)
    if kind is None:
        return
    if tag.closes:
        # A reader should see that the start of a quote has been cut off.
        yield Closing(kind, stray=verbatim.as_typed(typed) if kind in ASIDES else "")
    elif kind is Kind.RULE:
        yield Node(kind)
    elif kind is Kind.QUOTE:
        yield Opening(kind, kind, quoted_author(verbatim.as_typed(tag.argument)))
    elif kind is Kind.LIST:
        numbered = tag.name in ("ol", "olist") or tag.value in ("1", "a", "A", "i", "I", "type=decimal")
        yield Opening(kind, kind, "1" if numbered else "")
    elif kind is not Kind.LINK:
        yield Opening(kind, kind)
    elif ADDRESS.fullmatch(tag.value):
        yield Opening(kind, kind, tag.value)
