"""A content type with one of everything."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.engine import Cause, Text, Voice, refers_to
from astrolabio.engine.words import phrasebook
from astrolabio.variants import VARIANT_WORDS
from astrolabio.variants.labels import Labels
from astrolabio.variants.shapes import data_of
from tests.toy.game import Vaults


class Suit(StrEnum):
    SUN = auto()
    MOON = auto()


class Gain(Struct, frozen=True, tag="gain"):
    coins: Annotated[int, Meta(ge=1, le=9)] = 1


class Take(Struct, frozen=True, tag="take"):
    card: Annotated[str, refers_to("cards")]


class Card(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$")]
    name: Text
    cost: Annotated[int, Meta(ge=0, le=9)] = 0
    suit: Suit | None = None
    effects: tuple[Gain | Take, ...] = ()


class Deal(Struct, frozen=True):
    hand: Annotated[int, Meta(ge=1, le=5)]
    weights: dict[Suit, int] = {}
    joker: Annotated[str, refers_to("cards")] | None = None


class Content(Struct, frozen=True):
    cards: Annotated[tuple[Card, ...], Meta(max_length=4)]
    deal: Deal


class Cards(Vaults):
    content_type = Content

    @classmethod
    def check_content(cls, content):
        if len(content.cards) < content.deal.hand:
            yield "deal.hand", "too few cards"
        for card in content.cards:
            for number, effect in enumerate(card.effects):
                if isinstance(effect, Take) and effect.card == card.id:
                    yield f"{card.id}.effects.{number}.card", Cause("loop")


OWN = Cards.load_content(None)


def voice(language="en"):
    return Voice(phrasebook(VARIANT_WORDS, Path(__file__).with_name("words")), language)


def labels(content=OWN, language="en"):
    return Labels(Content, data_of(content), voice(language))
