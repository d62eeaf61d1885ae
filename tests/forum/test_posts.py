from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from astrolabio.forum.posts import mentioned, own_words, render_post
from astrolabio.forum.text import fold, one_line, tidy

NAMES = ["Ana", "Anabel", "Ana María", "<b>Zoë"]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**sí** *no* ~~ya~~", "<strong>sí</strong> <em>no</em> <s>ya</s>"),
        ("uno\ndos", "uno<br>\ndos"),
        ("||el **malo**||", '<span class="spoiler" tabindex="0">el <strong>malo</strong></span>'),
        ("mira #12", 'mira <a href="?post=12">#12</a>'),
        ("@ana maria, hola", '<span class="mention seat-2">@Ana María</span>, hola'),
        ("@<b>Zoë", "@&lt;b&gt;Zoë</span>"),
        ("<script>alert(1)</script>", "&lt;script&gt;"),
        ("# Árbitro", "<p># Árbitro</p>"),
        ("> dijo\nrespondo", "</blockquote>\n<p>respondo</p>"),
    ],
)
def test_markup(text, html):
    assert html in render_post(text, NAMES, "?post={}")


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("@ANA", {0}),
        ("@Anabel", {1}),
        ("@Ana María y @Ana.", {0, 2}),
        ("@Anastasia", set()),
        ("yo@ana", set()),
        ("> @Ana dijo", set()),
    ],
)
def test_a_mention_is_a_whole_name_in_any_case(text, seats):
    assert mentioned(text, NAMES) == seats


def test_quotes_code_spoilers_and_struck_text_are_not_the_authors_own_words():
    text = "> /voto Ana\nyo digo `/voto Bea` ||/voto Eva|| ~~/voto Ana~~\n```\n/voto Luz\n```\n/voto Sol"
    assert own_words(text).split() == ["yo", "digo", "/voto", "Sol"]


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.seen = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.seen.append((tag, dict(attributes)))


PIECES = [
    "<",
    ">",
    '"',
    "||",
    "**",
    "`",
    "[a](",
    "![a](",
    ")",
    "javascript:x",
    "http://a.example/",
    "@",
    "#1",
    "\n",
]


@given(st.lists(st.sampled_from([*PIECES, "<img src=x onerror=y>", "<b>Zoë", " "])).map("".join))
def test_no_text_becomes_a_script_or_an_image(text):
    allowed = {
        "p",
        "br",
        "strong",
        "em",
        "s",
        "code",
        "pre",
        "blockquote",
        "ul",
        "ol",
        "li",
        "a",
        "span",
        "hr",
    }
    for tag, attributes in Tags(render_post(text, NAMES, "?post={}")).seen:
        assert tag in allowed
        assert set(attributes) <= {"href", "class", "tabindex", "title", "start"}
        assert not attributes.get("href", "").startswith("javascript:")


def test_names_compare_without_case_accents_or_invisible_letters():
    assert fold("ÁN\u200bA") == fold("ana")


def test_control_and_direction_characters_are_dropped():
    assert tidy("a\0b\r\nc\u202e") == "ab\nc"
    assert one_line("  Ana \n María ") == "Ana María"


@pytest.mark.parametrize(
    ("bbcode", "markdown"),
    [
        ("[B] uno [/B] y [i]dos\ntres[/i]", "**uno**  y *dos*\n*tres*"),
        ("[color=red][b]rojo[/b][/color] [spoiler]x[/spoiler]", "**rojo** ||x||"),
        ('[quote="Ana"][quote]a[/quote]b[/quote]c', "> **Ana**:\n> > a\n>\n> b\n\nc"),
        ("[code]\n[b]a[/b]\n[/code]", "```\n[b]a[/b]\n```"),
    ],
)
def test_the_bbcode_of_a_forum_reads_as_its_markdown_does(bbcode, markdown):
    assert render_post(bbcode) == render_post(markdown)


def test_bbcode_stays_as_typed_in_code_or_with_no_end():
    assert render_post("`[b]a[/b]` [i]b") == "<p><code>[b]a[/b]</code> [i]b</p>\n"


def test_what_is_quoted_in_bbcode_is_not_the_authors_own_words():
    assert own_words("[quote=Ana]Voto: Bea\n\nya[/quote]No.") == "No."
