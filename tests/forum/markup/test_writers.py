import re

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from astrolabio.forum.document import Bullets, Document, Drawing, Heading, Paragraph, Strong, Table, labelled
from astrolabio.forum.markup.writers import Format, write
from astrolabio.forum.text import one_line

REPORT = Document(
    "Turno 3",
    [
        Heading("Ana"),
        Bullets([labelled("Dinero", "8$"), "Dados: + + − 0"]),
        Table(["Planeta", "Pob."], [["Nido", 5], ["宇宙", 12]]),
    ],
)
TABLE = "Planeta  Pob.\n-------  ----\nNido        5\n宇宙       12"

MARKUP = [
    "[b]",
    "[/code]",
    "[*]",
    "[x]",
    "[0]",
    "**",
    "_",
    "`",
    "```",
    "\n",
    "# ",
    "1. ",
    "- ",
    "<i>",
    "&lt;",
    "\\",
]
typed = st.lists(st.sampled_from(MARKUP) | st.text("ab ()![]|~>=+:", max_size=3), max_size=6).map("".join)
named = typed.map(lambda text: f"{text}z")


def holding(text):
    line = (Strong("Voto:"), f" {text}")
    return Document(
        text,
        [Heading(text), Paragraph(text), Bullets([text, line]), Table([text], [[text]]), Drawing([text])],
    )


def test_bbcode_puts_tables_inside_code():
    assert write(REPORT, Format.BBCODE) == (
        "[b][u]Turno 3[/u][/b]\n\n[b]Ana[/b]\n\n[list]\n[*][b]Dinero:[/b] 8$\n[*]Dados: + + − 0\n[/list]\n\n"
        f"[code]\n{TABLE}\n[/code]\n"
    )


def test_markdown_and_plain_text_say_the_same():
    assert write(REPORT, Format.MARKDOWN) == (
        f"## Turno 3\n\n### Ana\n\n- **Dinero:** 8\\$\n- Dados: + + − 0\n\n```\n{TABLE}\n```\n"
    )
    assert write(REPORT, Format.PLAIN) == (
        f"Turno 3\n=======\n\nAna\n---\n\n- Dinero: 8$\n- Dados: + + − 0\n\n{TABLE}\n"
    )


@given(named)
def test_brackets_in_peoples_text_never_become_bbcode(text):
    def tags(text):
        return re.findall(r"\[[^\]]*\]?|\]", write(holding(text), Format.BBCODE))

    assert tags(text) == tags("Ana")


@given(named)
def test_peoples_text_comes_out_of_markdown_as_it_went_in(text):
    def parsed(text):
        return (
            MarkdownIt("commonmark")
            .enable(["table", "strikethrough"])
            .parse(write(holding(text), Format.MARKDOWN))
        )

    assert [token.type for token in parsed(text)] == [token.type for token in parsed("Ana")]
    for token in [token for token in parsed(text) if token.type == "inline"][:4]:
        assert [(child.type, child.content) for child in token.children] == [("text", one_line(text))]
