"""Putting this game's things into words, from what the reader knows."""

from collections.abc import Mapping

from msgspec.structs import asdict

from astrolabio.engine import Event, Namer, Voice
from astrolabio.games.imperios import events
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import Bombard, Invade, Order, Research, Spy, action_of
from astrolabio.games.imperios.terms import NATIVES, Advance, Effect, Goods, Levels, Modifier, Offer, Roll
from astrolabio.games.imperios.view import View

_NUMERALS = (
    (100, "C"),
    (90, "XC"),
    (50, "L"),
    (40, "XL"),
    (10, "X"),
    (9, "IX"),
    (5, "V"),
    (4, "IV"),
    (1, "I"),
)


def namers(view: View, content: Catalog, voice: Voice) -> Mapping[str, Namer]:
    def planet(index: int) -> str:
        if not 0 <= index < len(view.planets):
            return voice.say("name.no_planet")
        star = view.planets[index]
        if star.report and star.report.survey:
            return star.report.survey.name
        return voice.say("name.sector", x=star.x, y=star.y)

    def empire(seat: int) -> str:
        return voice.say("name.natives") if seat == NATIVES else view.empires[seat].name

    def advance(found: Advance) -> str:
        titles = content.advance_titles[found.fields[0]]
        return found.name or titles[found.title % len(titles)].in_(voice.language)

    return {
        "planet": planet,
        "empire": empire,
        "advance": advance,
        "trait": lambda trait: content.trait[trait].name.in_(voice.language),
        "kind": lambda kind: content.kind[kind].name.in_(voice.language),
        "holder": lambda seat: voice.say("name.nobody") if seat is None else empire(seat),
        "fate": lambda dead: voice.say("name.dead" if dead else "name.alive"),
        "numeral": numeral,
        "benefit": lambda found: _benefit(found, voice),
        "levels": lambda levels: _levels(levels, voice),
        "order": lambda order: _order(order, voice),
        "roll": lambda roll: _roll(roll, voice),
        "modifier": lambda modifier: _source(modifier, voice),
        "effect": lambda effect: _effect(effect, voice),
        "growth": lambda growth: _growth(growth, voice),
        "offer": lambda offer: _offer(offer, voice),
    }


def narrate(event: Event, voice: Voice) -> str:
    match event:
        case events.ActionResolved():
            dice = voice.say("name.rolled", roll=event.roll) if event.roll else ""
            head = voice.say(event.phrase, order=event.order, result=event.result, dice=dice)
            return " ".join([head, *(_effect(effect, voice) for effect in event.effects)])
        case events.Rebellion() | events.LeaderRolled():
            return voice.say(event.phrase, **asdict(event), dice=voice.say("name.rolled", roll=event.roll))
        case events.AgendaRead():
            actions = [narrate(action, voice) for action in event.actions] or [voice.say("name.idle")]
            return " ".join([voice.say(event.phrase, rival=event.rival), *actions])
        case events.SpiesDefected():
            head = voice.say(event.phrase, rival=event.rival, planet=event.planet)
            return " ".join([head, *(_effect(effect, voice) for effect in event.effects)])
        case events.TurnClosed():
            totals = [f"{voice.name('empire', seat)} {total}" for seat, total in enumerate(event.importance)]
            return voice.say(event.phrase, turn=event.turn, totals=totals)
    return voice.say(event.phrase, **asdict(event))


def numeral(number: int) -> str:
    written = ""
    for value, letters in _NUMERALS:
        times, number = divmod(number, value)
        written += letters * times
    return written


def _benefit(advance: Advance, voice: Voice) -> str:
    fields = dict.fromkeys(advance.fields)
    return ", ".join(f"+{advance.fields.count(field)} {voice.name('attribute', field)}" for field in fields)


def _levels(levels: Levels, voice: Voice) -> str:
    pairs = levels.by_attribute().items()
    return ", ".join(voice.say("name.level", attribute=attribute, level=level) for attribute, level in pairs)


def _order(order: Order, voice: Voice) -> str:
    parts = [voice.say(f"order.{action_of(order)}", **asdict(order))]
    if isinstance(order, Research) and order.guinea_pigs:
        parts.append(voice.say("order.with.guinea_pigs"))
    if isinstance(order, (Bombard, Spy)) and order.boost:
        parts.append(voice.say("order.with.boost"))
    if isinstance(order, Invade) and order.levies:
        parts.append(voice.say("order.with.levies", levies=order.levies))
    if points := getattr(order, "production", 0):
        parts.append(voice.say("order.with.production", points=points))
    if (species := getattr(order, "species", None)) is not None:
        parts.append(voice.say("order.with.species", species=species))
    return ", ".join(parts)


def _source(modifier: Modifier, voice: Voice) -> str:
    if modifier.trait:
        return voice.name("trait", modifier.trait)
    kind = "attribute" if voice.knows(f"attribute.{modifier.source}") else "source"
    return voice.name(kind, modifier.source)


def _roll(roll: Roll, voice: Voice) -> str:
    terms = "".join(voice.say("name.term", value=part.value, source=part) for part in roll.modifiers)
    return voice.say("name.roll", dice=roll.dice, terms=terms, total=roll.total, difficulty=roll.difficulty)


def _effect(effect: Effect, voice: Voice) -> str:
    key = f"effect.{effect.did}"
    if effect.rival is not None and voice.knows(f"{key}.owned"):
        key += ".owned"
    return voice.say(key, **asdict(effect))


def _growth(growth: events.Growth, voice: Voice) -> str:
    shape = "both" if growth.change and growth.converted else "change" if growth.change else "converted"
    return voice.say(f"name.growth.{shape}", **asdict(growth))


def goods(side: Goods, offer: Offer, voice: Voice) -> list[str]:
    listed = [voice.say("name.money", money=side.money)] if side.money else []
    listed += [voice.say("name.advance", advance=each) for each in offer.advances if each.id in side.advances]
    listed += [voice.say("name.planet", planet=planet) for planet in side.planets]
    if side.population:
        listed.append(voice.say("name.passengers", levels=side.population, planet=side.landing))
    return listed


def _offer(offer: Offer, voice: Voice) -> str:
    if offer.pact is not None:
        return voice.say("name.alliance", pact=offer.pact)
    gives, asks = goods(offer.gives, offer, voice), goods(offer.asks, offer, voice)
    return voice.say("name.trade", gives=gives, asks=asks)
