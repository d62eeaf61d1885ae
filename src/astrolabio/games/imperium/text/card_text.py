"""The sentences on cards, spaces and leaders. They are made from the effects, so they cannot disagree."""

from collections.abc import Mapping

from msgspec.structs import asdict

from astrolabio.engine import Voice
from astrolabio.games.imperium.content.types import Intrigue, Leader
from astrolabio.games.imperium.content.vocabulary import (
    COUNTED,
    Condition,
    Effect,
    Effects,
    Goods,
    Multiplier,
    gains_of,
)

_AMOUNTS = (*COUNTED, "intrigues")
_PICKED = ("discard", "trash", "influence")


def counts(goods: Goods) -> dict[str, int]:
    return {name: count for name, count in asdict(goods).items() if count and name not in _PICKED}


def amounts(counts: Mapping[str, int], voice: Voice) -> str:
    """Such as "2 solari and 1 troop"."""
    return voice.join([voice.say(f"amount.{good}", n=count) for good, count in counts.items() if count])


def cost_text(cost: Goods, voice: Voice) -> str:
    """What paying takes, as something to do: "pay 2 solari and discard a card"."""
    counted = counts(cost)
    parts = [voice.say("text.pay", amounts=amounts(counted, voice))] if counted else []
    return voice.join(
        parts + [voice.say(f"text.pay.{name}") for name in _PICKED if getattr(cost, name, False)]
    )


def condition_text(condition: Condition, voice: Voice) -> str:
    """What one must have: "2 or more influence with the Guild"."""
    key = f"text.when.{condition.of}"
    if condition.faction and voice.knows(f"{key}.faction"):
        key += ".faction"
    elif condition.at_least == 1 and voice.knows(f"{key}.one"):
        key += ".one"
    return voice.say(key, n=condition.at_least, faction=condition.faction)


def multiplier_text(per: Multiplier, voice: Voice) -> str:
    each = voice.say(f"text.per.{per.of}", faction=per.faction)
    return voice.say("text.per.capped", each=each, n=per.at_most) if per.at_most else each


def deed_text(effect: Effect, deed: str, voice: Voice) -> str:
    if deed == "either":
        first, *others = (gains_text(option, voice) for option in effect.either)
        return voice.say("text.do.either", first=first, others=voice.say("text.or").join(others))
    return voice.say(f"text.do.{deed}", n=getattr(effect, deed))


def gains_text(effect: Effect, voice: Voice) -> str:
    gains = gains_of(effect)
    counted = {gain: getattr(effect, gain) for gain in gains if gain in _AMOUNTS}
    parts = [voice.say("text.gain", amounts=amounts(counted, voice))] if counted else []
    parts += [deed_text(effect, gain, voice) for gain in gains if gain not in _AMOUNTS]
    text = "; ".join(parts) if len(counted) > 1 else voice.join(parts)
    return f"{text} {multiplier_text(effect.per, voice)}" if effect.per else text


def offer_text(effect: Effect, voice: Voice) -> str:
    """The effect without its condition."""
    gains = gains_text(effect, voice)
    return voice.say("text.may_pay", cost=cost_text(effect.pay, voice), gains=gains) if effect.pay else gains


def effect_text(effect: Effect, voice: Voice) -> str:
    text = offer_text(effect, voice)
    if effect.when:
        text = voice.say("text.if", condition=condition_text(effect.when, voice), then=text)
    return text


def sentence(text: str) -> str:
    """An effect that is still being typed may say nothing."""
    return f"{text[0].upper()}{text[1:]}." if text else ""


def effects_text(effects: Effects, voice: Voice) -> str:
    return " ".join(sentence(effect_text(effect, voice)) for effect in effects)


def intrigue_text(intrigue: Intrigue, voice: Voice) -> str:
    parts = []
    if intrigue.needs:
        parts.append(voice.say("text.needs", condition=condition_text(intrigue.needs, voice)))
    if intrigue.pay:
        parts.append(voice.say("text.must_pay", cost=cost_text(intrigue.pay, voice)))
    return " ".join([*parts, effects_text(intrigue.effects, voice)])


def trigger_text(leader: Leader, voice: Voice) -> str:
    if leader.icons:
        icons = voice.say("text.or_else").join(voice.name("icon", icon) for icon in leader.icons)
        return voice.say("text.on.agent.icons", icons=icons)
    return voice.say(f"text.on.{leader.on}")


def standing_text(leader: Leader, voice: Voice) -> str:
    effects = "; ".join(effect_text(effect, voice) for effect in leader.standing) or voice.say("common.none")
    return f"{trigger_text(leader, voice)}, {effects}."
