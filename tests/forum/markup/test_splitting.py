import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from astrolabio.forum.document import Bullets, Document, Drawing, Heading, Paragraph, labelled
from astrolabio.forum.markup.splitting import SHORTEST_PART, length_of, split
from astrolabio.forum.markup.writers import Format, write

LINES = st.lists(
    st.sampled_from(["Ana", "Íñigo", "[b]", "```", "🚀🚀", "a" * 90, "**"]), min_size=1, max_size=30
).map(" ".join)
BLOCKS = st.one_of(
    LINES.map(Heading),
    LINES.map(lambda line: Paragraph(labelled("Sala", line))),
    st.lists(LINES, max_size=12).map(Bullets),
    st.lists(LINES, min_size=1, max_size=12).map(Drawing),
)


def letters(text):
    return re.sub(r"\[/?\w+\]|\W", "", text)


@pytest.mark.parametrize("markup", Format)
@given(blocks=st.lists(BLOCKS, max_size=5), longest=st.integers(SHORTEST_PART, 900))
def test_parts_fit_lose_no_word_and_close_their_own_markup(markup, blocks, longest):
    text = write(Document("Día 1", blocks), markup)
    parts = split(text, markup, longest)
    assert all(0 < length_of(part) <= longest for part in parts)
    assert letters("".join(parts)) == letters(text)
    for part in parts if markup is Format.BBCODE else ():
        assert all(part.count(f"[{tag}]") == part.count(f"[/{tag}]") for tag in ("b", "u", "list", "code"))


def test_a_list_that_fits_a_part_is_not_cut():
    blocks = [Paragraph("x" * 200), Bullets(["y" * 60, "z" * 60])]
    first, second = split(write(Document("Día 1", blocks), Format.BBCODE), Format.BBCODE, 300)
    assert first.endswith("x")
    assert second == f"[list]\n[*]{'y' * 60}\n[*]{'z' * 60}\n[/list]"
