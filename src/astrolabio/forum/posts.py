"""A post's markup: a small Markdown with `||spoilers||`, `@mentions` and `#12` for another post."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup, escape

from astrolabio.forum.bbcode import as_markdown
from astrolabio.forum.text import fold

_SPOILER = re.compile(r"\|\|(.+?)\|\|", re.DOTALL)
_POST_NUMBER = re.compile(r"#(\d{1,7})\b")
_INLINE_CODE = re.compile(r"(`+).+?\1", re.DOTALL)
_STRUCK_OUT = re.compile(r"~~.+?~~", re.DOTALL)
_END_OF_QUOTE = re.compile(r"^( {0,3}>.*\n)(?= {0,3}[^>\s])", re.MULTILINE)
_NOT_SPOKEN = ("blockquote_open", "fence")


def render_post(text: str, names: Sequence[str] = (), post_url: str = "") -> Markup:
    """`names` are the seats', for mentions. `post_url` has `{}` where a post's number goes."""
    return Markup(_MARKDOWN.render(_prepared(text), {"names": names, "post_url": post_url}))


def own_words(text: str) -> str:
    """The source without quotes, code, spoilers and what is struck out: what the author is really saying."""
    source = _prepared(text)
    lines = source.split("\n")
    for token in _MARKDOWN.parse(source, {"names": (), "post_url": ""}):
        if token.type in _NOT_SPOKEN and token.map:
            first, last = token.map
            lines[first:last] = [""] * (last - first)
    spoken = "\n".join(lines)
    for pattern in (_INLINE_CODE, _SPOILER, _STRUCK_OUT):
        spoken = pattern.sub("", spoken)
    return spoken.strip()


def mentioned(text: str, names: Sequence[str]) -> set[int]:
    spoken = own_words(text)
    found = (_mention_at(spoken, at.start(), names) for at in re.finditer("@", spoken))
    return {mention[0] for mention in found if mention}


def _prepared(text: str) -> str:
    """In Markdown a reply right under a quote would join the quote, which nobody on a forum expects."""
    return _END_OF_QUOTE.sub("\\1\n", as_markdown(text))


def _mention_at(source: str, at: int, names: Sequence[str]) -> tuple[int, int] | None:
    """The seat and the end of the longest whole name after the `@`, so that Ana never matches Anabel."""
    if at and source[at - 1].isalnum():
        return None
    for seat, name in sorted(enumerate(names), key=lambda named: -len(named[1])):
        end = at + 1 + len(name)
        if fold(source[at + 1 : end]) == fold(name) and not source[end : end + 1].isalnum():
            return seat, end
    return None


def _emit(state: StateInline, html: str, end: int, silent: bool) -> bool:
    if not silent:
        state.push("html_inline", "", 0).content = html
    state.pos = end
    return True


def _mention(state: StateInline, silent: bool) -> bool:
    found = state.src[state.pos] == "@" and _mention_at(state.src, state.pos, state.env["names"])
    if not found:
        return False
    seat, end = found
    name = escape(state.env["names"][seat])
    return _emit(state, f'<span class="mention seat-{seat}">@{name}</span>', end, silent)


def _post_number(state: StateInline, silent: bool) -> bool:
    found = _POST_NUMBER.match(state.src, state.pos, state.posMax)
    if not found or not state.env["post_url"] or state.linkLevel or state.src[: state.pos][-1:].isalnum():
        return False
    address = escape(state.env["post_url"].format(found[1]))
    return _emit(state, f'<a href="{address}">{found[0]}</a>', found.end(), silent)


def _spoiler(state: StateInline, silent: bool) -> bool:
    found = _SPOILER.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    inner = state.md.renderInline(found[1], state.env)
    return _emit(state, f'<span class="spoiler" tabindex="0">{inner}</span>', found.end(), silent)


def _markdown() -> MarkdownIt:
    # No HTML, images or headings: a post can neither track its readers nor dress up as the referee.
    markdown = MarkdownIt("zero", {"breaks": True, "linkify": True})
    markdown.enable(["blockquote", "fence", "list", "newline", "escape", "backticks", "emphasis"])
    markdown.enable(["strikethrough", "link", "autolink", "linkify"])
    markdown.inline.add_terminator_char("|")
    for name, rule in (("spoiler", _spoiler), ("mention", _mention), ("post_number", _post_number)):
        markdown.inline.ruler.before("emphasis", name, rule)
    return markdown


_MARKDOWN = _markdown()
