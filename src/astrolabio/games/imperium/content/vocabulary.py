"""The effects, costs and conditions that every card, leader and space is made of."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.engine import refers_to
from astrolabio.games.imperium.terms import Faction

Amount = Annotated[int, Meta(ge=0, le=30)]


class Declared(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something that a content file says. A misspelt key is an error."""


class Tally(StrEnum):
    """What a condition can count. All of it is public, so no effect gives a secret away."""

    INFLUENCE = auto()
    ALLIANCES = auto()
    # Factions with which the player has 2 influence or more.
    FRIENDS = auto()
    # Cards in play, not counting the one that has the condition.
    BONDS = auto()
    OWNED = auto()
    TRASHED = auto()
    # Intrigues played this round.
    SCHEMES = auto()
    FIGHTERS = auto()
    GARRISON = auto()
    PLACES = auto()
    # The player's agents on Trade spaces.
    TRADERS = auto()
    COUNCIL = auto()
    SWORDMASTER = auto()


TALLIES_OF_A_FACTION = (Tally.INFLUENCE, Tally.BONDS, Tally.OWNED)


class Condition(Declared, frozen=True):
    of: Tally
    faction: Faction | None = None
    at_least: Annotated[int, Meta(ge=1, le=30)] = 1


class Multiplier(Declared, frozen=True):
    of: Tally
    faction: Faction | None = None
    at_most: Annotated[int, Meta(ge=1, le=30)] | None = None


class Goods(Declared, frozen=True):
    solari: Amount = 0
    spice: Amount = 0
    water: Amount = 0


class Cost(Goods, frozen=True):
    # Troops that go back to the supply, from the garrison and from the conflict.
    troops: Amount = 0
    fighters: Amount = 0
    # At most one of these, which the player picks: a card to discard or to trash, or a faction to fall with.
    discard: bool = False
    trash: bool = False
    influence: bool = False


class Effect(Declared, frozen=True):
    """If `when` holds, and the player chooses to `pay`, all the rest happens, once or `per` something."""

    when: Condition | None = None
    pay: Cost | None = None
    per: Multiplier | None = None

    solari: Amount = 0
    spice: Amount = 0
    water: Amount = 0
    troops: Amount = 0
    persuasion: Amount = 0
    swords: Amount = 0
    points: Amount = 0

    draw: Amount = 0
    intrigues: Amount = 0
    influence: Faction | None = None
    any_influence: Amount = 0
    trash: Amount = 0
    trash_self: bool = False
    # A card of the reserve, by its id.
    take: Annotated[str, refers_to("cards", deck="reserve")] | None = None
    # A card on sale, free, that costs up to this.
    acquire: Amount = 0
    retreat: Amount = 0
    # Troops that each rival loses from the garrison.
    raid: Amount = 0
    # An intrigue at random from each rival who holds at least this many.
    steal: Amount = 0
    # This turn's agent goes to a space of any icon.
    passage: bool = False
    mentat: bool = False
    swordmaster: bool = False
    # Persuasion in every reveal from now on.
    council: Amount = 0
    ring: bool = False
    either: "Effects" = ()


Effects = Annotated[tuple[Effect, ...], Meta(max_length=30)]

GOODS = Goods.__struct_fields__
# The gains that are only a number, which are the ones that `per` can multiply.
COUNTED = (*GOODS, "troops", "persuasion", "swords", "points")
GAINS = tuple(field for field in Effect.__struct_fields__ if field not in ("when", "pay", "per"))


def gains_of(effect: Effect) -> list[str]:
    return [field for field in GAINS if getattr(effect, field)]
