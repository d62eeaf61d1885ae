"""The icons on cards and spaces. Like the text, they are made from the effects."""

from typing import NamedTuple

from msgspec.structs import asdict

from astrolabio.games.imperium.content.vocabulary import Condition, Effect, Goods, Multiplier, Tally, gains_of


class Glyph(NamedTuple):
    """A picture of the sprite, a few characters, or both."""

    picture: str = ""
    label: str = ""
    # Given up, not gained.
    cost: bool = False


# Those of the sprite that the legend explains, the board's seven icons apart.
PICTURES = (
    *("points", "solari", "spice", "water", "troops", "persuasion", "swords", "any_influence"),
    *("draw", "discard", "trash", "trash_self", "take", "acquire", "intrigues", "steal"),
    *("garrison", "fighters", "retreat", "raid", "combat", "places", "agent", "passage"),
    *("mentat", "swordmaster", "council", "ring", "alliances", "friends", "bonds", "traders", "owned"),
    "revealed",
)
# These always show their number, inside the picture.
NUMBERED = frozenset({"solari", "spice", "water", "troops", "persuasion", "points"})
_PREFIXES = {"acquire": "≤", "steal": "≥", "council": "+"}
_PICTURE_OF_TALLY = {Tally.GARRISON: "garrison", Tally.TRASHED: "trash", Tally.SCHEMES: "intrigues"}


def amount(picture: str, count: int, cost: bool = False) -> Glyph:
    shown = picture in NUMBERED or picture in _PREFIXES or count > 1
    return Glyph(picture, f"{_PREFIXES.get(picture, '')}{count}" if shown else "", cost)


def of_goods(goods: Goods, cost: bool = False) -> list[Glyph]:
    return [
        amount("any_influence" if name == "influence" else name, count, cost)
        for name, count in asdict(goods).items()
        if count
    ]


def of_count(count: Condition | Multiplier) -> list[Glyph]:
    glyphs = [] if count.of is Tally.INFLUENCE else [Glyph(_PICTURE_OF_TALLY.get(count.of, count.of))]
    if count.faction:
        glyphs.append(Glyph(count.faction))
    if isinstance(count, Condition) and (count.at_least > 1 or count.of is Tally.INFLUENCE):
        glyphs.append(Glyph(label=f"{count.at_least}+"))
    if isinstance(count, Multiplier):
        glyphs = [Glyph(label="×"), *glyphs, *([Glyph(label=f"≤{count.at_most}")] if count.at_most else [])]
    return glyphs


def of_gains(effect: Effect) -> list[Glyph]:
    glyphs = []
    for gain in gains_of(effect):
        if gain == "either":
            for number, option in enumerate(effect.either):
                glyphs += [Glyph(label="/")] * bool(number) + of_gains(option)
        elif gain == "influence" and effect.influence:
            glyphs.append(Glyph(effect.influence, "+1"))
        elif gain == "take":
            glyphs.append(Glyph(gain))
        else:
            glyphs.append(amount(gain, getattr(effect, gain)))
    return glyphs
