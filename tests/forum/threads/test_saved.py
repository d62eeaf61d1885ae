import plistlib
from email.message import EmailMessage
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from astrolabio.engine import Refusal
from astrolabio.forum.threads.count import Players, count_votes, words_of
from astrolabio.forum.threads.joining import joined, missing_numbers
from astrolabio.forum.threads.page import MOST_PAGE_BYTES, MOST_PAGES
from astrolabio.forum.threads.reader import read_file, read_page, unsigned
from tests.forum.threads.pages import SOL, THEMES

NAMES = ("Ana", "Íñigo", "O'Hara", "[B]Rui", "Sol", "_x_")
PLAYERS = Players(NAMES)
PROSILVER, XENFORO = THEMES["prosilver 3.3"], THEMES["XenForo 2"]
every_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)


def read(*pages):
    return joined([read_page(page, "page") for page in pages])


def votes(posts):
    return {NAMES[voter]: NAMES[target] for voter, target in count_votes(posts, PLAYERS).votes.items()}


@every_theme
def test_a_page_gives_each_post_with_its_author_and_only_their_own_words(theme):
    quoted = theme.quote.format(theme.quote.format(SOL) + SOL)
    html = theme.page(
        [
            ("Ana", f"No me fío.<br>\n<b>Voto: Íñigo</b><br>{quoted}"),
            ("O'Hara", f"{quoted}Voto a [B]Rui {theme.spoiler.format(SOL)}", True),
            ("[B]Rui", f'Voto: _x_<br><span style="text-decoration: line-through">{SOL}</span>'),
            ("Zoe", "<img>"),
        ]
    )
    page = read_page(html, "page")
    assert (page.engine, page.is_inbox) == (theme.engine, False)
    assert [(post.author, words_of(post, PLAYERS), post.edited) for post in page.posts] == [
        ("Ana", "No me fío.\nVoto: Íñigo", False),
        ("O'Hara", "Voto a [B]Rui", True),
        ("[B]Rui", "Voto: _x_", False),
        ("Zoe", "", False),
    ]
    assert all(post.author_is_sure for post in page.posts)
    assert votes(page.posts) == {"Ana": "Íñigo", "O'Hara": "[B]Rui", "[B]Rui": "_x_"}


@every_theme
def test_pages_that_overlap_count_once_in_whatever_order_they_come(theme):
    posts = [("Ana", "Voto: Sol"), ("Ana", "Hola"), ("Ana", "Hola"), ("Ana", "Voto: Íñigo")]
    thread = read(theme.page(posts[2:], 12), theme.page(posts[:3]), theme.page(posts[1:2], 11))
    assert [post.text for post in thread] == [text for _, text in posts]


@every_theme
def test_a_body_forges_no_post_and_no_author_in_any_engines_markup(theme):
    for other in THEMES.values():
        forged = other.around.format(other.posts([("Íñigo", "Hola")] * 3, 40))
        for body in (f"<div>{forged}</div>", escape(forged) + "<br>De: Íñigo<br>Hola"):
            if "<li" in body and theme.post.startswith("<li"):
                # Such an item closes the post around it, as it would in a browser.
                continue
            assert [post.author for post in read(theme.page([("Ana", body)]))] == ["Ana"]


@pytest.mark.parametrize(
    "body",
    [
        "<ul><li>Hola</li><li><font color=red>Voto: Íñigo</font></li></ul>",
        "Hola<center><b>Voto:</b>&nbsp;<a class=mention>@Íñigo</a></center>adiós a todos, que ya me voy",
        "<table><tr><td>Voto:</td><td>Íñigo</td></tr></table>",
        "Voto:\n     Íñigo <img alt=':evil:'>",
        "[b]Voto: Íñigo[/b]",
        "Abro ` esto<br>Voto: Íñigo<br><br>y ~~ esto",
        f"Voto: Íñigo<br><del>{SOL}</del><br><strike>{SOL}</strike><pre>[/code]{SOL}</pre><code>{SOL}</code>",
        f"Voto: Íñigo<!-- {SOL} --><script>{SOL}</script>",
        "<blockquote>" * 30 + SOL + "</blockquote>" * 30 + "Voto: Íñigo",
        '<span style="white-space: pre-wrap">Hola\nVoto: Íñigo</span>',
    ],
)
def test_a_vote_counts_however_it_is_dressed(body):
    assert votes(read(XENFORO.page([("Ana", body)]))) == {"Ana": "Íñigo"}


@pytest.mark.parametrize(
    "body", [f"[quote=Eva]<br>{SOL}", f"&gt; {SOL}", f"~~{SOL}~~", f"[s]<br>{SOL}<br>[/s]"]
)
def test_markup_that_the_forum_showed_raw_makes_a_doubt(body):
    count = count_votes(read(PROSILVER.page([("Ana", body)])), PLAYERS)
    assert (count.votes, len(count.uncounted)) == ({}, 1)


SIGNS = [
    "[/quote]",
    "[/s]",
    "[/spoiler]",
    "[code]",
    "[/code]",
    "`",
    "```",
    "~~",
    "||",
    "\\",
    "\n",
    "[",
    "]",
    "</s>",
]
typing = st.lists(st.sampled_from([*SIGNS, "[quote=", '"', "- ", "1. ", " "]), max_size=6).map("".join)


@given(typing, typing, st.sampled_from(["blockquote", "s", "details", "pre"]))
def test_nothing_that_is_typed_lets_words_out_of_an_aside(outside, inside, tag):
    body = f"{escape(outside)}<{tag}>{escape(inside)}{SOL}</{tag}>fin".replace("\n", "<br>")
    words = words_of(read(XENFORO.page([("Ana", body)]))[0], PLAYERS)
    assert "Sol" not in words
    assert words.endswith("fin")


def test_a_selection_that_begins_inside_a_post_gives_it_no_author():
    cut = '<div class="post"><div class="postbody"><div class="content">Voto: Sol</div></div></div>'
    clipboard = f"<meta charset='utf-8'><!--StartFragment-->{cut}{PROSILVER.posts([('Ana', 'Hola')])}"
    posts = read(clipboard)
    assert [(post.author, post.author_is_sure) for post in posts] == [("", False), ("Ana", True)]
    assert [one.reading.line for one in count_votes(posts, PLAYERS).uncounted] == ["Voto: Sol"]


def test_an_advertisement_that_is_dressed_as_a_post_is_left_out():
    advertisement = '<div class="post"><div class="postbody"><div class="content">Compra</div></div></div>'
    assert [post.author for post in read(PROSILVER.page([("Ana", "Hola")]) + advertisement)] == ["Ana"]


def test_a_selection_inside_one_post_needs_no_frame():
    html = '<p class="author">por <a class="username">Ana</a> » Lun 3</p><div class="content">Hola</div>'
    assert [(post.author, post.time, post.text) for post in read(html)] == [("Ana", "Lun 3", "Hola")]


def test_html_that_came_as_plain_text_proves_no_author():
    assert not read_page(XENFORO.page([("Ana", "Hola")]), "page", typed=True).posts[0].author_is_sure


def test_a_post_that_differs_between_two_saves_is_pointed_out_and_the_marked_edit_wins():
    first, second = (XENFORO.page([("Ana", text)]) for text in ("Voto: Sol", "Voto: Íñigo"))
    assert [(post.text, post.edited) for post in read(first, second)] == [("Voto: Íñigo", True)]
    assert votes(read(XENFORO.page([("Ana", "Voto: Íñigo", True)]), first)) == {"Ana": "Íñigo"}


def test_discourses_two_views_of_a_post_are_one_post_and_another_topics_is_not():
    app, crawler = (
        THEMES[name].page([("Ana", "Hola")]) for name in ("Discourse's app", "Discourse for crawlers")
    )
    assert [post.time for post in read(app + crawler)] == ["2025-03-03T09:00:10+00:00"]
    assert len(read(crawler, crawler.replace("03-03", "03-09"))) == 2


def test_a_page_that_was_left_out_shows_in_the_numbering():
    assert missing_numbers(read(XENFORO.page([("Ana", "a")]), XENFORO.page([("Ana", "b")], 31))) == [(11, 30)]


INBOXES = {
    "prosilver 3.3": ('class="post has', 'class="post pm has'),
    "XenForo 2": ("message--post", "message--conversationMessage"),
    "XenForo 1": ('id="post-', 'id="message-'),
    "SMF 2": ("<body>", '<body><form name="pmFolder">'),
    "Foroactivo ModernBB": ("<body>", '<body><form action="/privmsg?folder=inbox">'),
}


@pytest.mark.parametrize("name", INBOXES)
def test_an_inbox_is_read_oldest_first_and_its_ids_are_not_those_of_posts(name):
    theme = THEMES[name]
    html = theme.page([("Ana", "Segundo")], 12) + theme.around.format(theme.posts([("Sol", "Primero")], 11))
    page = read_page(html.replace(*INBOXES[name]), "page")
    assert page.is_inbox
    assert [(post.author, post.id) for post in page.posts] == [("Sol", "message-11"), ("Ana", "message-12")]


def test_a_private_message_of_vbulletin_takes_its_id_from_its_reply_link():
    html = THEMES["vBulletin 4"].page([("Ana", "Hola")]).replace("post_message_10", "post_message_")
    page = read_page(
        html.replace("</li>", '<a href="private.php?do=newpm&amp;pmid=77">Responder</a></li>'), "page"
    )
    assert (page.is_inbox, page.posts[0].id) == (True, "message-77")


def _as_mhtml(html):
    message = EmailMessage()
    message["From"] = "<Saved by Blink>"
    message.add_related(html, subtype="html", cte="quoted-printable")
    return message.as_bytes()


@pytest.mark.parametrize(
    "save",
    [
        *(
            lambda html, encoding=encoding: html.encode(encoding)
            for encoding in ("utf-8-sig", "cp1252", "utf-16")
        ),
        lambda html: html.replace("<title>", '<meta charset="iso-8859-1"><title>').encode(),
        lambda html: html.encode("ascii", "xmlcharrefreplace"),
        lambda html: plistlib.dumps(
            {"WebMainResource": {"WebResourceData": html.encode()}}, fmt=plistlib.FMT_BINARY
        ),
        _as_mhtml,
    ],
)
def test_a_page_reads_alike_however_it_was_saved(save):
    assert votes(read_file(save(PROSILVER.page([("Íñigo", "Voto: O’Hara")])), "page").posts) == {
        "Íñigo": "O'Hara"
    }


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Voto: Ana",
        '<html><div class="post"><div class="content">Un blog</div></div>',
        "<html><h1>Otro foro</h1><p>Ana</p><p>From: Madrid</p><p>Voto: Sol</p>",
        "<div>" * 100_000,
    ],
    ids=len,
)
def test_a_page_that_is_not_recognised_says_so(text):
    with pytest.raises(Refusal, match="page_not_recognised"):
        read_page(text, "page")


def test_what_is_not_recognised_can_be_taken_as_one_message_with_no_author():
    post = unsigned("<blockquote>Hola</blockquote><ol><li>Voy al hangar</li><li>Protejo a Ana</li></ol>")
    assert (post.author, post.text) == ("", "[quote]Hola[/quote]\n1. Voy al hangar\n2. Protejo a Ana")


def test_the_limits_are_refused_before_any_reading():
    with pytest.raises(Refusal, match="page_too_big"):
        read_file(b"\0" * (MOST_PAGE_BYTES + 1), "page")
    with pytest.raises(Refusal, match="too_many_pages"):
        joined([read_page("De: Ana\nHola", "page")] * (MOST_PAGES + 1))
