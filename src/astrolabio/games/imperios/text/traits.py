"""What a trait does, in words."""

from collections.abc import Iterator

from astrolabio.engine import Voice
from astrolabio.games.imperios.content.types import Trait


def help_of(trait: Trait, voice: Voice) -> str:
    """Its author's own words, if there are any."""
    return (trait.help and trait.help.in_(voice.language).strip()) or effects_of(trait, voice)


def effects_of(trait: Trait, voice: Voice) -> str:
    return " ".join(_effects(trait, voice)) or voice.say("trait.nothing")


def _effects(trait: Trait, voice: Voice) -> Iterator[str]:
    for effect in ("natives", "monster", "treasure", "relic", "growth", "income"):
        if amount := getattr(trait, effect):
            yield voice.say(f"trait.{effect}", amount=amount)
    for side, bonuses in (("from_here", trait.from_here), ("against", trait.against)):
        for amount in sorted(set(bonuses.values()) - {0}, reverse=True):
            rolls = sorted(roll for roll, bonus in bonuses.items() if bonus == amount)
            yield voice.say(f"trait.{side}", amount=amount, rolls=rolls)
