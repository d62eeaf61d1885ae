import pytest

from astrolabio.forum.threads.count import Players, count_votes
from astrolabio.forum.threads.joining import joined
from astrolabio.forum.threads.reader import read_page

NAMES = ("Ana", "Bruno", "Eva")


def page(text):
    return read_page(text.replace("⏎", "\n"), "page", NAMES)


def said(text):
    return [(post.author, post.text) for post in page(text).posts]


@pytest.mark.parametrize(
    "heading",
    [
        "De: {}",
        "FROM:{}",
        "  de : @{} ",
        "**De:** {}",
        "[b]De:[/b]\u00a0{}",
        "From: {} <a@foro.example>",
        "\u200bDe: {}",
    ],
)
def test_a_heading_opens_a_post_however_it_is_typed(heading):
    text = f"Día 1⏎{heading.format('Ana')}\r\nHola  ⏎Eva⏎⏎{heading.format('[LX]Rui')}⏎Adiós"
    assert said(text) == [("Ana", "Hola\nEva"), ("[LX]Rui", "Adiós")]


@pytest.mark.parametrize(
    "body",
    [
        "[quote]⏎De: Eva⏎Voto: Ana⏎[/quote]",
        "> De: Eva⏎> Voto: Ana",
        "[code]De: Eva⏎De: Eva[/code]",
        "De acuerdo: sí",
    ],
)
def test_a_quoted_heading_opens_no_post(body):
    assert said(f"De: Ana⏎{body}") == [("Ana", body.replace("⏎", "\n"))]


def test_a_quotation_that_is_left_open_hides_no_later_post():
    assert said("De: Ana⏎[quote]Hola⏎De: Eva⏎[quote]Hola[/quote]Adiós")[1][0] == "Eva"


def test_a_messages_other_headers_give_its_time_and_subject_and_its_sender_is_never_sure():
    text = "Enviado: Lun 10:00⏎De: Ana⏎Para: Zoe⏎Asunto: Noche 1⏎Hola⏎⏎Enviado: Lun 11:00⏎De: Eva⏎Adiós"
    assert [(post.time, post.subject, post.text, post.author_is_sure) for post in page(text).posts] == [
        ("Lun 10:00", "Noche 1", "Hola", False),
        ("Lun 11:00", "", "Adiós", False),
    ]


def test_text_that_overlaps_counts_once_and_a_post_that_was_repeated_counts_again():
    pages = [page("De: Ana⏎a⏎De: Eva⏎b"), page("De: Eva⏎b⏎De: Ana⏎a⏎De: Ana⏎a")]
    assert [post.text for post in joined(pages)] == ["a", "b", "a", "a"]


def test_a_page_that_is_given_twice_counts_once_wherever_it_comes():
    first, second = page("De: Ana⏎a⏎De: Eva⏎b⏎De: Ana⏎c"), page("De: Ana⏎d")
    assert [post.text for post in joined([first, second, first])] == ["a", "b", "c", "d"]


def test_a_vote_above_the_first_heading_is_not_lost():
    assert said("Voto: Eva⏎De: Ana⏎Hola") == [("", "Voto: Eva"), ("Ana", "Hola")]


COPIED = {
    "phpBB": "{author}⏎Mensajes: 12⏎Re: Día 1⏎Citar⏎"
    "Mensaje por {author} » Lun Mar 03, 2025 10:0{n} am⏎⏎{text}⏎Arriba",
    "Foroactivo": "Re: Día 1⏎Mensaje por {author} Lun 3 Mar 2025 - 10:0{n}⏎{text}⏎Volver arriba Ir abajo",
    "XenForo": "{author}⏎Miembro⏎3 Mar 2025⏎#{n}⏎{text}⏎Me gusta Citar⏎Responder",
    "vBulletin": "03-03-2025, 10:0{n} #{n}⏎{author}⏎Miembro⏎Fecha de ingreso⏎ene 2020⏎"
    "Mensajes⏎12⏎{text}⏎Responder con cita",
    "SMF": "{author}⏎Novato⏎Mensajes: 12⏎Re: Día 1⏎« Respuesta #{n} en: Hoy a las 10:00 »⏎{text}⏎En línea",
    "Discourse": "{author}⏎{n} h⏎{text}⏎Responder",
}


def copied(engine, *posts):
    texts = (
        COPIED[engine].format(author=author, text=text, n=n) for n, (author, text) in enumerate(posts, 1)
    )
    return page("Foro⏎Día 1⏎" + "⏎".join(texts))


@pytest.mark.parametrize("engine", COPIED)
def test_a_thread_that_was_copied_as_plain_text_is_read_by_its_engines_wording(engine):
    read = copied(
        engine, ("Ana", "Hola⏎Voto: Eva"), ("Bruno", "Voto a Ana⏎Última edición por Bruno el lunes")
    )
    assert read.engine == engine
    assert [(post.author, post.text, post.edited, post.author_is_sure) for post in read.posts] == [
        ("Ana", "Hola\nVoto: Eva", False, False),
        ("Bruno", "Voto a Ana", True, False),
    ]
    assert count_votes(read.posts, Players(NAMES)).votes == {0: 2, 1: 0}


@pytest.mark.parametrize(
    "texts",
    [
        ["Bruno escribió: ↑Lun Mar 03⏎Voto: Eva⏎No estoy de acuerdo con esto"],
        ["Bruno escribió:Voto: Eva"],
        ["Cita de: Bruno en Hoy⏎Voto: Eva"],
        ["Voto: Bruno⏎Voto: Eva"],
        ["Hola⏎Voto: Eva", "Adiós⏎Voto: Eva"],
    ],
    ids=["quotation", "quotation on one line", "SMF's quotation", "struck out", "signature"],
)
def test_in_plain_text_a_vote_that_may_not_be_its_authors_is_pointed_out(texts):
    count = count_votes(copied("phpBB", *(("Ana", text) for text in texts)).posts, Players(NAMES))
    assert (count.votes, len(count.uncounted)) == ({}, len(texts))


def test_a_name_at_the_end_of_a_post_is_not_the_next_posts_author():
    posts = copied("XenForo", ("Ana", "Sospecho de:⏎Eva"), ("Zoe", "Voto: Ana")).posts
    assert [post.author for post in posts] == ["Ana", ""]
