"""markdown-it, set up to read Markdown as forum players expect it, and BBCode among it."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from astrolabio.forum.markup.nesting import MOST_LEVELS
from astrolabio.forum.markup.tags import tag_at

# A level of a list is two of markdown-it's, which drops whatever is nested deeper than this.
DEEPEST_TOKEN = 2 * MOST_LEVELS + 2

_START_OF_ADDRESS = r"(?<![^\W_])(?:https?://|www\.)"
# Where some rule may begin. All that lies between is plain text.
SIGN = re.compile(rf"[*_~`|\\\[<#]|{_START_OF_ADDRESS}", re.IGNORECASE)
_IN_AN_ADDRESS = r"""[^\s\[\]<>()"`|\x02]"""
_ADDRESS = rf"{_START_OF_ADDRESS}(?:{_IN_AN_ADDRESS}|\({_IN_AN_ADDRESS}{{0,200}}\))"
ADDRESS = re.compile(rf"{_ADDRESS}++", re.IGNORECASE)
_LINK = re.compile(rf"\[([^\[\]\n]{{1,300}}+)\]\(({_ADDRESS}{{1,2000}}+)\)", re.IGNORECASE)
_AFTER_AN_ADDRESS = ".,;:!?'’”»*_~…"
_POST_NUMBER = re.compile(r"(?<!\w)#[0-9]{1,7}\b")


def _plain_text(state: StateInline, silent: bool) -> bool:
    """In place of markdown-it's own, which also stops at many signs that mean nothing here."""
    sign = SIGN.search(state.src, state.pos, state.posMax)
    end = sign.start() if sign else state.posMax
    if end == state.pos:
        return False
    state.pending += state.src[state.pos : end]
    state.pos = end
    return True


def _tag(state: StateInline, silent: bool) -> bool:
    tag = tag_at(state.src, state.pos, state.posMax)
    if tag is None:
        return False
    token = state.push("tag", "", 0)
    token.content, token.meta["tag"] = state.src[state.pos : tag.end], tag
    state.pos = tag.end
    return True


def _bars(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("||", state.pos, state.posMax):
        return False
    state.push("bars", "", 0)
    state.pos += 2
    return True


def _labelled_link(state: StateInline, silent: bool) -> bool:
    """In place of markdown-it's own, which searches the rest of the paragraph from every bracket."""
    link = _LINK.match(state.src, state.pos, state.posMax)
    if not link:
        return False
    end_of_text = state.posMax
    state.push("link_open", "a", 1).content = link[2]
    state.pos, state.posMax = link.span(1)
    state.md.inline.tokenize(state)
    state.push("link_close", "a", -1)
    state.pos, state.posMax = link.end(), end_of_text
    return True


def _bare_link(state: StateInline, silent: bool) -> bool:
    """An address, which ends before any tag that follows it, or `#12` for another post."""
    found = ADDRESS.match(state.src, state.pos, state.posMax) or _POST_NUMBER.match(
        state.src, state.pos, state.posMax
    )
    if not found:
        return False
    address = found[0].rstrip(_AFTER_AN_ADDRESS)
    state.push("link_open", "a", 1).content = address
    state.push("text", "", 0).content = address
    state.push("link_close", "a", -1)
    state.pos += len(address)
    return True


def _unmarked_line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Ends a quote or a list. In Markdown a reply right under one would join it, which nobody expects."""
    return silent and (state.parentType == "blockquote" or state.sCount[line] < state.blkIndent)


def _markdown() -> MarkdownIt:
    # No HTML, images or headings: a post can neither track its readers nor dress up as the referee.
    markdown = MarkdownIt("zero", {"maxNesting": DEEPEST_TOKEN + 1})
    markdown.enable(["blockquote", "fence", "hr", "list", "escape", "backticks", "emphasis", "strikethrough"])
    markdown.block.ruler.push("unmarked_line", _unmarked_line, {"alt": ["paragraph", "blockquote"]})
    # `silent` is for rules that look ahead, and none of those is enabled.
    markdown.inline.ruler.at("text", _plain_text)
    for rule in (_tag, _bars, _labelled_link, _bare_link):
        markdown.inline.ruler.push(rule.__name__, rule)
    return markdown


MARKDOWN = _markdown()
