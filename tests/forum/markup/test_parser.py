import pytest

from astrolabio.engine import Refusal
from astrolabio.forum.markup.html import as_html
from astrolabio.forum.markup.parser import MOST_SIGNS, parse
from astrolabio.forum.markup.tree import own_words

SPOILER = '<span class="spoiler" tabindex="0">'
LINK = '<a href="https://example.org/a_b_" rel="nofollow ugc">'


def html(text, names=()):
    return str(as_html(parse(text, names), "?post={0}")).replace("<br>\n", "<br>")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**sí** *no* ~~ya~~ `a`", "<strong>sí</strong> <em>no</em> <s>ya</s> <code>a</code>"),
        ("uno\ndos\n\n\ntres", "uno<br>dos<br><br>tres"),
        ("||el **malo**|| a || b", f"{SPOILER}el <strong>malo</strong></span> a || b"),
        ("mira #12, no a#1", 'mira <a href="?post=12">#12</a>, no a#1'),
        ("<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"),
        ("# Árbitro", "# Árbitro"),
        ("> dijo\nrespondo", "<blockquote>dijo</blockquote>respondo"),
        ("3. a\n4. b\nfin", '<ol start="3"><li>a</li><li>b</li></ol>fin'),
        ("```py\na\n  b\n```", "<pre>a\n  b</pre>"),
        ("```dos palabras\nmás", "<pre>dos palabras\nmás</pre>"),
        ("\\[b]a\\*", "[b]a*"),
        ("[**aquí**](https://example.org/a_b_)", f"{LINK}<strong>aquí</strong></a>"),
        ("[url=https://example.org/a_b_]ver #1[/url]", f"{LINK}ver #1</a>"),
        ("(www.example.org).", '(<a href="https://www.example.org" rel="nofollow ugc">www.example.org</a>).'),
        ("[url=javascript:alert(1)]a[/url] [b](c)", "a <strong>(c)</strong>"),
        ("[a](javascript:alert(1))", "[a](javascript:alert(1))"),
    ],
)
def test_markdown(text, shown):
    assert html(text) == shown


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("[B] uno [/B]y [i]dos\ntres[/i]", "<strong>uno</strong> y <em>dos<br>tres</em>"),
        ("[b]Voto:[/b]Ana", "<strong>Voto:</strong>Ana"),
        ("[color=red][u]rojo[/u][/color] [ISPOILER]x[/ISPOILER]", f"<u>rojo</u> {SPOILER}x</span>"),
        ("[b]a[i]b[/b]c[/i]d", "<strong>a<em>b</em></strong><em>c</em>d"),
        ("[quote][b]a[/quote]b", "<blockquote><strong>a</strong></blockquote>b"),
        ("[b][quote]a[/b]b[/quote]c", "<strong><blockquote>ab</blockquote></strong>c"),
        (
            "[quote]\n[quote]a[/quote]\nb\n[/quote]\n\nc",
            "<blockquote><blockquote>a</blockquote>b</blockquote>c",
        ),
        ("[hide]a\n\n> b\n[/hide]c", f"{SPOILER}a<blockquote>b</blockquote></span>c"),
        ("[list=1]\n[*]a\n[*]b[/*]\n[/list]c", '<ol start="1"><li>a</li><li>b</li></ol>c'),
        ("[*]a[*]b", "<ul><li>a</li><li>b</li></ul>"),
        ("[code]\n> [b]a[/b]\n\n**b**\n[/code]", "<pre>&gt; [b]a[/b]\n\n**b**</pre>"),
        ("`[b]a[/b]` y `[code]`", "<code>[b]a[/b]</code> y <code>[code]</code>"),
        ("a[/b] b[/quote]", "a b[/quote]"),
        ("[LX]Rui [i think so] [x]", "[LX]Rui [i think so] [x]"),
    ],
)
def test_bbcode_is_shown_as_a_forum_would(text, shown):
    assert html(text) == shown


@pytest.mark.parametrize(
    ("opening", "author"),
    [
        ("[quote=Eva]", "Eva"),
        ("[quote author=Eva link=topic=1.msg2 date=3]", "Eva"),
        ("[quote author=Ana María link=topic=1.msg2#msg2 date=3]", "Ana María"),
        ('[QUOTE="Eva, post: 7, member: 9"]', "Eva"),
        ('[quote="Eva, post:7, topic:1, full:true"]', "Eva"),
        ("[quote=Eva post_id=7 time=1]", "Eva"),
        ('[quote="Ana María" post_id=7 time=1 user_id=2]', "Ana María"),
        ("[QUOTE=Eva;1234]", "Eva"),
        ("[quote name='Eva' timestamp='1' post='2']", "Eva"),
        ('[quote:2x7k1q9a="Eva"]', "Eva"),
        ("[quote=“Eva”]", "Eva"),
        ("[quote=O'Hara]", "O'Hara"),
        ('[quote="[LX]Rui"]', "[LX]Rui"),
        ('[quote="[url=https://example.org]Eva[/url]"]', "Eva"),
        ("[quote post_id=7]", ""),
    ],
)
def test_a_quote_names_its_author_alone(opening, author):
    (quote,) = parse(f"{opening}hola[/quote]").children
    assert (quote.detail, quote.children) == (author, ["hola"])


def test_a_players_name_stays_text_and_cannot_change_what_other_markup_means():
    names = ["||Sol||", "> Voto", "~~Voto", "a[/quote]"]
    assert html("hola ||Sol|| y ||Luna||", names) == f"hola ||Sol|| y {SPOILER}Luna</span>"
    assert own_words(parse("> Voto: Eva\n\nsí ~~Voto: Eva~~ [quote]x a[/quote] no", names)).split() == [
        "sí",
        "no",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "a" + "`" * 9_999,
        "[spoiler]" * 8 + "a\n" * 4_900 + "[/spoiler]" * 8,
        "> " * 30 + "a",
        "- " * 12 + "a\nand this would be lost",
    ],
    ids=["backticks", "lines", "quotes", "lists"],
)
def test_too_much_markup_is_refused(text):
    with pytest.raises(Refusal, match="too_much_markup"):
        parse(text)


def test_code_and_plain_words_do_not_count_towards_the_limit():
    assert html("[code]" + "*\n" * MOST_SIGNS + "[/code]" + "¡sí, no! " * 900).count("*") == MOST_SIGNS


def test_quotes_past_the_deepest_level_stay_quoted():
    assert own_words(parse("[quote]" * 20 + "a[/quote]" * 20 + "b")) == "b"
