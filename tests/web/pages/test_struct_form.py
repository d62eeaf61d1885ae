"""Whatever a form is filled with comes back from it: value, fields, HTML, what a browser sends, value."""

from enum import StrEnum, auto
from html.parser import HTMLParser
from typing import Annotated, Literal

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Meta, Struct, inspect

from astrolabio.engine import Text, Voice
from astrolabio.engine.codec import members, plain, strictly_typed
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.engine.words import phrasebook
from astrolabio.web.pages import rendering
from astrolabio.web.pages.struct_form import Form
from astrolabio.widgets import Picks, read_fields
from astrolabio.widgets.fields import alternatives, listed_values, type_info
from astrolabio.widgets.templating import speaking


class Suit(StrEnum):
    CUPS = auto()
    SWORDS = auto()


class Gain(Struct, frozen=True, tag="gain", omit_defaults=True):
    amount: Annotated[int, Meta(ge=1, description="How much")] = 1


class Either(Struct, frozen=True, tag="either"):
    amount: str = ""
    effects: "tuple[Gain | Either, ...]" = ()


class Flags(Struct, frozen=True):
    open: bool = True


class Card(Struct, frozen=True, rename={"cell": "at"}):
    name: Text
    effect: Gain | Either
    spare: Gain | Either | None = None
    flags: Flags | None = Flags()
    many: tuple[Flags, ...] = (Flags(),)
    suits: tuple[Suit, ...] = ()
    ticks: tuple[bool, ...] = ()
    maybe: tuple[Suit, ...] | None = None
    sure: bool | None = None
    cell: tuple[int, str] = (0, "")
    grid: tuple[tuple[int | None, ...], ...] = ()
    prices: dict[int, tuple[Text, ...]] = {}
    level: Literal[1, 2] = 1
    share: float = 0.5


VOICE = Voice(phrasebook(*rendering.SITE_WORDS), "es")
TEMPLATE = rendering._ENV.from_string(
    '{% from "site/struct_form.html" import struct_field %}'
    "{% for f in fields %}{{ struct_field(f) }}{% endfor %}"
)
TEXTS = st.text('a ñ,.@"<&\n0', max_size=5)


def html_of(kind, values):
    with speaking(VOICE):
        return TEMPLATE.render(fields=Form(VOICE, "field").fields(kind, values, "it"))


class Browser(HTMLParser):
    """Collects what a browser would send."""

    def __init__(self, html):
        super().__init__()
        self.sent, self.in_template, self.in_textarea = [], False, False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.in_template |= tag == "template"
        if self.in_template:
            return
        if tag in ("select", "textarea"):
            self.sent.append([given["name"], None])
            self.in_textarea = tag == "textarea"
        elif tag == "option" and ("selected" in given or self.sent[-1][1] is None):
            self.sent[-1][1] = given["value"]
        elif tag == "input" and (given["type"] != "checkbox" or "checked" in given):
            self.sent.append([given["name"], given.get("value", "").replace("\n", "")])

    def handle_data(self, data):
        if self.in_textarea:
            self.sent[-1][1] = data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self.in_template &= tag != "template"
        self.in_textarea = False


def through_a_form(kind, values):
    return read_fields(kind, Picks(map(tuple, Browser(html_of(kind, values)).sent)), "it")


def assert_survives(value):
    assert strictly_typed(through_a_form(type(value), plain(value)), type(value)) == value


def any_data(draw, declared, depth=0):
    """Plain data of that type. A blank optional text means None, so it is never drawn."""
    kinds, optional = alternatives(declared)
    if optional and (depth > 4 or draw(st.booleans())):
        return None
    kind = draw(st.sampled_from(kinds)) if len(kinds) > 1 else kinds[0]
    least = getattr(kind, "min_length", None) or 0

    def several():
        return range(least + (draw(st.integers(0, 2)) if depth < 4 and not least else 0))

    match kind:
        case inspect.StructType():
            tag = {kind.tag_field: kind.tag} if kind.tag_field else {}
            return tag | {field.encode_name: any_data(draw, field.type, depth + 1) for field in kind.fields}
        case inspect.CollectionType():
            return [any_data(draw, kind.item_type, depth + 1) for _ in several()]
        case inspect.TupleType():
            return [any_data(draw, item, depth + 1) for item in kind.item_types]
        case inspect.DictType():
            keys = [str(any_data(draw, kind.key_type)) for _ in several()]
            return {key: any_data(draw, kind.value_type, depth + 1) for key in keys}
        case inspect.IntType():
            return draw(st.integers(kind.ge, kind.le).filter(lambda number: abs(number) < 2**63))
        case inspect.StrType() if kind.pattern:
            return draw(st.from_regex(kind.pattern, fullmatch=True).filter(str.isprintable))
        case inspect.StrType():
            return draw(TEXTS)[: kind.max_length].ljust(max(least, optional), "x")
    simple = {inspect.BoolType: [True, False], inspect.FloatType: [0.1, 1.0]}
    return draw(st.sampled_from(listed_values(kind) or simple[type(kind)]))


def entries(content):
    """Each card, role or table of figures: what one form would edit."""
    for section in msgspec.structs.astuple(content):
        yield from (
            e for e in (section if isinstance(section, tuple) else [section]) if isinstance(e, Struct)
        )


def kinds_of(game):
    corrections = members(game.correction_type) if game.correction_type else ()
    return [game.options_type, *corrections, *dict.fromkeys(map(type, entries(game.content)))]


@pytest.mark.parametrize("name", game_ids())
@settings(max_examples=8)
@given(data=st.data())
def test_any_options_correction_or_content_entry_survives_its_form(name, data):
    for kind in kinds_of(load_game(name)):
        values = any_data(data.draw, type_info(kind))
        values.pop(kind.__struct_config__.tag_field, None)
        assert plain(through_a_form(kind, values)) == values


@pytest.mark.parametrize("name", game_ids())
def test_all_of_a_games_own_content_survives_its_forms(name):
    found = list(entries(load_game(name).content))
    assert found
    for entry in found:
        assert_survives(entry)


@given(data=st.data())
def test_every_shape_of_field_survives_its_form(data):
    assert_survives(strictly_typed(any_data(data.draw, type_info(Card)), Card))


def test_a_refused_form_is_shown_again_as_it_was_typed():
    typed = "it.effect.type=gain&it.effect.amount=mucho&it.prices.0.key=1&it.prices.1.key=1"
    values = read_fields(Card, Picks(typed + "&it.prices.1.value.0.es=otra"), "it")
    with pytest.raises(msgspec.ValidationError, match="prices"):
        strictly_typed(values | {"effect": {"type": "gain"}}, Card)
    again = through_a_form(Card, values)
    assert again["effect"]["amount"] == "mucho"
    assert again["prices"] == [("1", []), ("1", [{"es": "otra", "en": ""}])]


def test_a_name_that_nests_without_end_is_read_only_so_far():
    names = ["effect" + ".effects.0" * depth + ".type" for depth in range(1_000)]
    assert str(read_fields(Card, Picks((name, "either") for name in names))).count("either") == 20
