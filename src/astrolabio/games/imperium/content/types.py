"""The kinds of piece that the content declares."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, field

from astrolabio.engine import Text, refers_to
from astrolabio.games.imperium.content.vocabulary import Amount, Condition, Cost, Declared, Effects, Goods
from astrolabio.games.imperium.terms import FACTIONS, Faction, Icon

Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*\Z", max_length=40)]
Copies = Annotated[int, Meta(ge=1, le=30)]
Icons = Annotated[tuple[Icon, ...], Meta(max_length=len(Icon))]
_MANY = Meta(max_length=1000)


class Art(StrEnum):
    """The picture on a card or a space."""

    ANVIL = auto()
    BANNER = auto()
    BLADES = auto()
    BOMB = auto()
    BOOK = auto()
    CANDLE = auto()
    CARAVAN = auto()
    CHALICE = auto()
    CHEST = auto()
    COINS = auto()
    COMPASS = auto()
    CRATES = auto()
    CRAWLER = auto()
    CROWN = auto()
    DAGGER = auto()
    DRUM = auto()
    EYE = auto()
    FLAME = auto()
    FLASK = auto()
    FORTRESS = auto()
    GATE = auto()
    GAVEL = auto()
    HOODED = auto()
    ICE = auto()
    KEY = auto()
    MASK = auto()
    MOON = auto()
    NOBLE = auto()
    OBELISK = auto()
    ORBITS = auto()
    PICK = auto()
    QUILL = auto()
    RIDER = auto()
    RING = auto()
    SCALES = auto()
    SCROLL = auto()
    SHIELD = auto()
    SHIP = auto()
    SOLDIERS = auto()
    SPYGLASS = auto()
    TENTS = auto()
    THRONE = auto()
    TOWERS = auto()
    WEB = auto()
    WELL = auto()
    WHEEL = auto()
    # Portraits, for leaders.
    AMBASSADOR = auto()
    APPRAISER = auto()
    CAPTAIN = auto()
    DOWSER = auto()
    MARSHAL = auto()
    PATRON = auto()
    PRETENDER = auto()
    WEAVER = auto()


class Deck(StrEnum):
    STARTING = auto()
    RESERVE = auto()
    IMPERIUM = auto()


class Timing(StrEnum):
    PLOT = auto()
    COMBAT = auto()
    ENDGAME = auto()


class Trigger(StrEnum):
    """When a leader's standing ability acts."""

    AGENT = auto()
    REVEAL = auto()
    BUY = auto()
    TRASH = auto()
    INTRIGUE = auto()
    VICTORY = auto()
    DEFEAT = auto()


class Named(Declared, frozen=True):
    id: Id
    name: Text


class Card(Named, frozen=True):
    deck: Deck = Deck.IMPERIUM
    copies: Copies = 1
    # None for a card that is not for sale.
    cost: Amount | None = None
    faction: Faction | None = None
    art: Art = Art.BANNER
    icons: Icons = ()
    agent: Effects = ()
    persuasion: Amount = 0
    swords: Amount = 0
    reveal: Effects = ()
    bought: Effects = ()


class Intrigue(Named, frozen=True):
    timing: Timing
    effects: Effects
    copies: Copies = 1
    # Without these it cannot be played.
    needs: Condition | None = None
    pay: Cost | None = None
    art: Art = Art.EYE


class Conflict(Named, frozen=True):
    level: Literal[1, 2, 3]
    first: Effects
    second: Effects
    third: Effects
    # The space whose control goes to a sole winner.
    place: Annotated[str, refers_to("spaces")] | None = None
    art: Art = Art.BLADES


class Deal(Declared, frozen=True):
    # With a factory it is always written out, so a free deal is the same data however it was made.
    pay: Goods = field(default_factory=Goods)
    effects: Effects = ()


class Space(Named, frozen=True):
    icon: Icon
    # Whoever goes there picks one. Most spaces have only one.
    deals: Annotated[tuple[Deal, ...], Meta(min_length=1, max_length=6)]
    combat: bool = False
    needs: Condition | None = None
    # Each player may go there once a game.
    once: bool = False
    # Spice piles up on it in each round in which nobody goes.
    pile: bool = False
    toll: Goods | None = None
    art: Art = Art.TOWERS


class Leader(Named, frozen=True):
    title: Text
    on: Trigger
    standing: Effects
    ring: Effects
    # With `on = "agent"`: only at spaces with one of these icons.
    icons: Icons = ()
    art: Art = Art.NOBLE

    def acts_on(self, trigger: Trigger, icon: str | None) -> bool:
        return self.on is trigger and (not self.icons or icon in self.icons)


class Track(Declared, frozen=True):
    id: Faction
    name: Text
    # As it reads inside a sentence: "the Throne".
    called: Text
    bonus: Effects


Piece = Card | Intrigue | Conflict | Space | Leader | Track


class Content(Declared, frozen=True):
    tracks: Annotated[tuple[Track, ...], Meta(max_length=len(FACTIONS))] = ()
    spaces: Annotated[tuple[Space, ...], _MANY] = ()
    cards: Annotated[tuple[Card, ...], _MANY] = ()
    intrigues: Annotated[tuple[Intrigue, ...], _MANY] = ()
    conflicts: Annotated[tuple[Conflict, ...], _MANY] = ()
    leaders: Annotated[tuple[Leader, ...], _MANY] = ()

    def pieces(self) -> tuple[Piece, ...]:
        return (*self.tracks, *self.spaces, *self.cards, *self.intrigues, *self.conflicts, *self.leaders)


def slots_of(piece: Piece) -> dict[str, Effects]:
    """Each list of effects that the piece has, by name."""
    match piece:
        case Card():
            return {"agent": piece.agent, "reveal": piece.reveal, "bought": piece.bought}
        case Intrigue():
            return {"effects": piece.effects}
        case Conflict():
            return {"first": piece.first, "second": piece.second, "third": piece.third}
        case Space():
            return {f"deal{number}": deal.effects for number, deal in enumerate(piece.deals)}
        case Leader():
            return {"standing": piece.standing, "ring": piece.ring}
        case Track():
            return {"bonus": piece.bonus}


def place_of(piece: Piece, slot: str = "") -> str:
    """The way to a piece, or to one of its lists of effects, as a flaw gives it."""
    place = f"{type(piece).__name__.lower()}s.{piece.id}"
    if isinstance(piece, Space) and slot:
        return f"{place}.deals.{slot.removeprefix('deal')}.effects"
    return f"{place}.{slot}" if slot else place
