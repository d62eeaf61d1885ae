from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from astrolabio.engine import Refusal
from astrolabio.forum import posts
from astrolabio.forum.posts import read_post, read_stored_post
from astrolabio.forum.reading.votes import Vote, vote_in

NAMES = ("Ana", "Anabel", "Ana María", "<b>Zoë", "O'Hara", "||Sol||", "Bruno")


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("@ANA", {0}),
        ("@Anabel", {1}),
        ("@ana maria y @Ana.", {0, 2}),
        ("@O’Hara, @||Sol|| y **@<b>Zoë**", {3, 4, 5}),
        ("is @Bruno's vote odd?", {6}),
        ("@Anastasia @Ana_77 @ Ana yo@ana", set()),
        ("> @Ana dijo\n\n~~@Ana~~ ||@Ana|| `@Ana` [quote]@Ana[/quote]", set()),
    ],
)
def test_a_mention_is_a_whole_name_in_the_authors_own_words(text, seats):
    assert read_post(text, NAMES).mentions == seats


def test_a_mention_shows_the_name_as_its_owner_writes_it():
    assert read_post("@<B>zoe, hola", NAMES).html == '<span class="mention seat-3">@&lt;b&gt;Zoë</span>, hola'


def test_a_stored_post_with_too_much_markup_is_shown_as_typed_and_its_spoilers_stay_hidden():
    assert read_stored_post("<a" + "`" * 9_998).html == "<pre>&lt;a" + "`" * 9_998 + "</pre>"
    assert read_stored_post("||a||\n" * 1_500).html.startswith('<span class="spoiler"')


def test_the_cache_counts_bytes():
    cache = posts._read.cache
    before = cache.currsize
    read_post('"' * 10_000)
    assert cache.currsize - before > 60_000


class Reader(HTMLParser):
    """What a browser would make of a post's HTML. It knows nothing of the parser's tree."""

    ELEMENTS = frozenset(
        {
            "blockquote",
            "cite",
            "bdi",
            "ul",
            "ol",
            "li",
            "pre",
            "hr",
            "br",
            "strong",
            "em",
            "u",
            "s",
            "span",
            "code",
            "a",
        }
    )

    def __init__(self, html):
        super().__init__()
        self.open, self.own, self.aside = [], "", ""
        self.feed(str(html))
        self.close()
        assert self.open == []

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        assert tag in self.ELEMENTS
        assert set(attributes) <= {"href", "rel", "class", "tabindex", "start"}
        assert attributes.get("href", "?").lower().startswith(("http://", "https://", "?"))
        # A browser would close the elements around either of these, and so show what they hide.
        assert tag != "li" or self.open[-1][0] in ("ul", "ol")
        assert tag != "a" or all(outer != "a" for outer, _ in self.open)
        if tag not in ("br", "hr"):
            hides = tag in ("blockquote", "pre", "code", "s") or attributes.get("class") == "spoiler"
            self.open.append((tag, hides))

    def handle_endtag(self, tag):
        assert self.open.pop()[0] == tag

    def handle_data(self, data):
        if any(hides for _, hides in self.open):
            self.aside += data
        else:
            self.own += data


MARKUP = [
    *(
        "\n",
        "\n",
        "\n\n",
        " ",
        "hola",
        "> ",
        "- ",
        "1. ",
        "  ",
        "**",
        "*",
        "_",
        "~~",
        "||",
        "`",
        "```",
        "\\",
        "---",
    ),
    *(
        f"[{slash}{tag}]"
        for tag in ("quote", "b", "s", "spoiler", "hide", "code", "list", "center")
        for slash in ("", "/")
    ),
    *(
        '[quote="[LX]Rui"]',
        "[*]",
        "[icode]",
        "[/icode]",
        "<del>",
        "</del>",
        "[url=http://a.example]",
        "[/url]",
    ),
]
DANGERS = [
    "<",
    ">",
    '"',
    "[a](",
    "![a](",
    ")",
    "javascript:x",
    "http://a.example/",
    "@",
    "#1",
    "<img src=x onerror=y>",
]
markup = st.lists(st.sampled_from(MARKUP), max_size=8).map("".join)
messes = st.lists(
    st.sampled_from([*MARKUP, *DANGERS, "@<b>Zoë", "||Sol||", "\x02", "0\x03"]), max_size=30
).map("".join)


@settings(max_examples=400)
@given(markup, markup, markup)
def test_the_vote_that_counts_is_the_last_that_a_reader_sees_in_the_authors_own_words(before, between, after):
    post = read_post(f"{before}\nVoto: Ana.\n{between}\nVoto: Bruno.\n{after}", NAMES)
    seen = Reader(post.html)
    votes = {name: f"Voto: {name}." for name in ("Ana", "Bruno")}
    assert all((line in seen.own) != (line in seen.aside) for line in votes.values())
    own = [Vote(NAMES.index(name)) for name, line in votes.items() if line in seen.own]
    assert vote_in(post.own_words, NAMES) == (own[-1] if own else None)


@settings(max_examples=300)
@given(messes)
def test_own_words_are_those_that_a_reader_sees_and_no_text_becomes_a_script(text):
    post = read_post(text, NAMES)
    assert "".join(post.own_words.split()) == "".join(Reader(post.html).own.split())


@given(messes.filter(bool), st.sampled_from([10, 100, 1_000]))
def test_the_page_is_in_proportion_to_the_post(pattern, times):
    text = (pattern * times)[:10_000]
    try:
        html = read_post(text, NAMES).html
    except Refusal:
        html = read_stored_post(text, NAMES).html
    assert len(html) <= min(40 * len(text), 5 * len(text) + 50_000)
