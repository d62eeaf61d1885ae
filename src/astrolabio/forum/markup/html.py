"""A tree as HTML. Every text in it is escaped."""

from collections.abc import Iterator

from markupsafe import Markup, escape

from astrolabio.forum.markup.tree import Kind, Node

_ELEMENTS = {
    Kind.POST: ("", ""),
    Kind.QUOTE: ("<blockquote>", "</blockquote>"),
    Kind.LIST: ("<ul>", "</ul>"),
    Kind.ITEM: ("<li>", "</li>"),
    Kind.CODE_BLOCK: ("<pre>", "</pre>"),
    Kind.RULE: ("<hr>", ""),
    Kind.BOLD: ("<strong>", "</strong>"),
    Kind.ITALIC: ("<em>", "</em>"),
    Kind.UNDERLINED: ("<u>", "</u>"),
    Kind.STRUCK: ("<s>", "</s>"),
    Kind.SPOILER: ('<span class="spoiler" tabindex="0">', "</span>"),
    Kind.CODE: ("<code>", "</code>"),
}


def as_html(tree: Node, post_url: str = "") -> Markup:
    """`post_url` has `{0}` where a post's number goes. Without it, `#12` is no link."""
    return Markup("".join(_written(tree, post_url, line_end="<br>\n")))


def _written(node: Node, post_url: str, line_end: str) -> Iterator[str]:
    opening, closing = _element(node, post_url)
    line_end = "\n" if node.kind is Kind.CODE_BLOCK else line_end
    yield opening
    for child in node.children:
        if isinstance(child, str):
            yield str(escape(child)).replace("\n", line_end)
        else:
            yield from _written(child, post_url, line_end)
    yield closing


def _element(node: Node, post_url: str) -> tuple[str, str]:
    if not node.detail:
        return _ELEMENTS[node.kind]
    detail = str(escape(node.detail))
    match node.kind:
        case Kind.QUOTE:
            return f"<blockquote><cite><bdi>{detail}</bdi></cite>", "</blockquote>"
        case Kind.LIST:
            return f'<ol start="{detail}">', "</ol>"
        case Kind.MENTION:
            return f'<span class="mention seat-{detail}">', "</span>"
        case _ if detail.startswith("#"):
            return (f'<a href="{escape(post_url.format(detail[1:]))}">', "</a>") if post_url else ("", "")
        case _:
            scheme = "https://" if detail.lower().startswith("www") else ""
            return f'<a href="{scheme}{detail}" rel="nofollow ugc">', "</a>"
