"""What any game's reader of orders is handed, and what is decided before it sees a line."""

from types import SimpleNamespace

import pytest

from astrolabio.engine import Refusal
from astrolabio.forum.reading.headings import Claim, claim_in
from astrolabio.forum.reading.lines import lines_of
from astrolabio.forum.reading.message import OrdersByLine
from astrolabio.forum.reading.names import seats_by_name
from astrolabio.forum.reading.orders import Chatter, Doubt, Order
from astrolabio.forum.reading.wrapping import unwrapped

NAMES = ("Ana", "Zhurn", "Ana María")
SEATS = seats_by_name(NAMES)


@pytest.mark.parametrize(
    "dressing",
    [
        *(
            "[ltr]{}[/ltr]",
            "[ICODE]{}[/ICODE]",
            "[HEADING=2]{}[/HEADING]",
            "||{}||",
            "[spoiler=MP]{}[/spoiler]",
        ),
        *("```\n{}\n```", "`{}`", "[code][b]{}[/b][/code]", "<p><b>{}</b></p>", "[list=1][*]{}[/list]"),
        *("2) **{}**", "-> {}", "### {}", "\u200b{} // ya", "[b]{}", "[tr][td]{}[/td][/tr]"),
    ],
)
def test_markup_and_numbering_leave_the_words(dressing):
    (line,) = lines_of(dressing.format("Paso"))
    assert (line.text, line.quoted, line.struck) == ("Paso", False, "")


@pytest.mark.parametrize(
    "dressing",
    [
        *("[quote]{}[/quote]", '[QUOTE="[LX]Rui, post: 7"]\n1. {}\n[/QUOTE]', "> {}", ">>> - {}", "&gt; {}"),
        *(
            "<blockquote>{}</blockquote>",
            "[b]> {}[/b]",
            "[quote][quote]a[/quote]{}[/quote]",
            "`[cita]{}[/cita]`",
        ),
    ],
)
def test_a_quotation_is_told_from_the_reply_under_it(dressing):
    *_, quoted, reply = lines_of(dressing.format("Paso") + "\nSigo")
    assert [(line.text, line.quoted) for line in (quoted, reply)] == [("Paso", True), ("Sigo", False)]


@pytest.mark.parametrize(
    "struck",
    [
        *("<del>Paso</del>", "<S>Paso</S>", "~~Paso~~", "[strike]\nPaso\n[/strike]", "P̶a̶s̶o̶"),
        '<span style="text-decoration: line-through">Paso</span>',
    ],
)
def test_what_is_struck_out_is_not_in_the_text(struck):
    (line,) = lines_of(struck)
    assert (line.text, bool(line.struck)) == ("", True)


@pytest.mark.parametrize("text", ["a\n[quote]b\nc", "a\n[s]b\n\nc", "a\nb[/quote]\nc"])
def test_a_quotation_with_no_clear_end_is_refused_with_its_line(text):
    with pytest.raises(Refusal, match=r"unpaired_tag\(line=2\)"):
        lines_of(text)


def test_lines_keep_their_numbers_and_dice_are_no_list():
    lines = lines_of("a\r\n\r\n[list][*]b[*]c[/list]\n- - + 0")
    assert [(line.number, line.text) for line in lines] == [(1, "a"), (3, "b"), (3, "c"), (4, "- - + 0")]


@pytest.mark.parametrize(
    ("text", "count"),
    [("Protejo a Ana\nMaría", 1), ("Voy a\nEl hangar", 1), ("Hoy no\nvoy", 1), ("Protejo a Ana\nPaso", 2)],
)
def test_a_line_is_joined_where_it_cannot_end_or_a_name_is_cut(text, count):
    assert len(unwrapped(lines_of(text), [SEATS])) == count


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("Zhurn escribió:", Claim.PLAIN),
        ("Hola, soy Zhurn. Este turno:", Claim.PLAIN),
        ("Asunto: Zhurn, turno 1", Claim.PLAIN),
        ("Zhurn (Pedro)", Claim.LIKELY),
        ("Zhurm", Claim.LIKELY),
        ("Espero que Zhurn no me ataque", Claim.MENTION),
        ("Hola, soy Ana", Claim.NONE),
    ],
)
def test_a_line_claims_another_sender_more_or_less_plainly(text, claim):
    assert claim_in(text, SEATS, sender=0) is claim


class Passing(OrdersByLine):
    moves = clean_form = None

    def read_line(self, line, context):
        return [Order(line.written, "Paso")] if line.text == "Paso" else []


@pytest.mark.parametrize(
    ("message", "kinds"),
    [
        ("Hola\nPaso", [Chatter, Order]),
        ("> Paso", [Doubt]),
        ("> Paso\nMejor:\nPaso", [Chatter, Chatter, Order]),
        ("Zhurn escribió:\n> Paso\nPaso", [Chatter, Chatter, Order]),
        ("Zhurn escribió:\nPaso", [Chatter, Doubt]),
        ("Paso\nOlvida eso", [Doubt, Chatter]),
        ("Si me atacan:\nPaso", [Chatter, Doubt]),
        ("Paso\nsi me atacan", [Doubt, Chatter]),
        ("~~Paso~~", [Chatter]),
        ("[quote]Paso", [Doubt]),
    ],
)
def test_only_the_senders_own_plain_words_are_orders(message, kinds):
    context = SimpleNamespace(names=NAMES, seats=SEATS, seat=0)
    assert [type(reading) for reading in Passing().understand(message, context)] == kinds
