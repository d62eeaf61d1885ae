"""All that a piece says, in words: for its tooltip, its enlargement and screen readers."""

from astrolabio.engine import Voice
from astrolabio.games.imperium.content.types import Card, Deal, Space
from astrolabio.games.imperium.content.vocabulary import Effect, Goods
from astrolabio.games.imperium.terms import FACTION_OF_ICON
from astrolabio.games.imperium.text import card_text

Lines = list[tuple[str, str]]


def of_card(card: Card, voice: Voice) -> Lines:
    plain = Effect(persuasion=card.persuasion, swords=card.swords)
    revealed = (plain, *card.reveal) if plain != Effect() else card.reveal
    lines = {
        "faction": f"{voice.name('piece', card.faction)}." if card.faction else "",
        "icons": f"{voice.join([voice.name('icon', icon) for icon in card.icons])}." if card.icons else "",
        "agent": card_text.effects_text(card.agent, voice),
        "reveal": card_text.effects_text(revealed, voice),
        "bought": card_text.effects_text(card.bought, voice),
    }
    return [(voice.say(f"screen.line.{name}"), text) for name, text in lines.items() if text]


def of_deal(deal: Deal, voice: Voice) -> str:
    gains = card_text.effects_text(deal.effects, voice)
    if deal.pay == Goods():
        return gains
    return f"{voice.say('screen.space.costs', goods=card_text.counts(deal.pay))} {gains}"


def of_space(space: Space, voice: Voice) -> str:
    parts = []
    if space.needs:
        parts.append(voice.say("text.needs", condition=card_text.condition_text(space.needs, voice)))
    parts.append(voice.say("screen.space.or").join(of_deal(deal, voice) for deal in space.deals))
    if space.icon in FACTION_OF_ICON:
        parts.append(voice.say("screen.space.influence", faction=space.icon))
    parts += [
        voice.say(f"screen.space.{trait}") for trait in ("pile", "once", "combat") if getattr(space, trait)
    ]
    if space.toll:
        parts.append(voice.say("screen.space.toll", goods=card_text.counts(space.toll)))
    return " ".join(parts)


def on_one_line(lines: Lines) -> str:
    return " ".join(f"{heading}: {text}" for heading, text in lines)
