"""Putting this game's things into words, from what the reader knows."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from string import ascii_uppercase
from zlib import crc32

from msgspec.structs import asdict

from astrolabio.engine import Event, Namer, Voice
from astrolabio.games.imperios import events
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import (
    Bombard,
    ChooseRace,
    DesignRace,
    Invade,
    Order,
    Research,
    Spy,
    action_of,
)
from astrolabio.games.imperios.rules.names import folded
from astrolabio.games.imperios.terms import (
    NATIVES,
    Advance,
    Effect,
    Goods,
    Levels,
    Modifier,
    Offer,
    Roll,
    Survey,
)
from astrolabio.games.imperios.text.traits import help_of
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

    def usual_name(found: Advance) -> str:
        titles = content.advance_titles[found.fields[0]]
        return found.name or f"{titles[found.title % len(titles)].in_(voice.language)} {model_of(found)}"

    @cache
    def bearers() -> dict[str, set[str]]:
        """The ids of the advances in sight that go by each name."""
        ids: dict[str, set[str]] = {}
        for each in advances_in(view):
            ids.setdefault(folded(usual_name(each)), set()).add(each.id)
        return ids

    def advance(found: Advance) -> str:
        name = usual_name(found)
        if bearers().get(folded(name), set()) <= {found.id}:
            return name
        return f"{name} {model_of(found) if found.name else found.id}"

    def survey(found: Survey) -> str:
        traits = [voice.name("trait_help", trait) for trait in found.traits]
        return " ".join([voice.say("name.survey", survey=found), *traits])

    return {
        "planet": planet,
        "empire": empire,
        "advance": advance,
        "other_empire": lambda seat: "" if seat == view.seat else empire(seat),
        "cell": lambda index: f"{view.planets[index].x}·{view.planets[index].y}",
        "survey": survey,
        "described": lambda found: voice.say("name.advance", advance=found),
        "trait_help": lambda trait: voice.say("name.trait_help", trait=trait),
        "trait_effect": lambda trait: help_of(content.trait[trait], voice),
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
        "numbered": lambda offer: voice.say("phrase.numbered_offer", offer=offer),
    }


def narrate(event: Event, voice: Voice) -> str:
    return addressed(event, sentence(event, voice), voice)


def addressed(event: Event, text: str, voice: Voice) -> str:
    """Says whose news it is, where the reader is somebody else: the máster, or anybody after the end."""
    seat = event.empire if isinstance(event, events.ActionResolved) else getattr(event, "to", None)
    other = seat is not None and voice.name("other_empire", seat)
    return voice.say("name.addressed", empire=other, text=text) if other else text


def sentence(event: Event, voice: Voice) -> str:
    match event:
        case events.ActionResolved():
            dice = voice.say("name.rolled", roll=event.roll) if event.roll else ""
            head = voice.say(event.phrase, order=event.order, result=event.result, dice=dice)
            return " ".join([head, *(_effect(effect, voice) for effect in event.effects)])
        case events.Rebellion() | events.LeaderRolled():
            return voice.say(event.phrase, **asdict(event), dice=voice.say("name.rolled", roll=event.roll))
        case events.AgendaRead():
            actions = [sentence(action, voice) for action in event.actions] or [voice.say("name.idle")]
            return " ".join([voice.say(event.phrase, rival=event.rival), *actions])
        case events.SpiesDefected():
            head = voice.say(event.phrase, rival=event.rival, planet=event.planet)
            return " ".join([head, *(_effect(effect, voice) for effect in event.effects)])
        case events.Negotiated():
            return about(event.phrase, event.offer, voice)
        case events.TurnClosed():
            totals = [f"{voice.name('empire', seat)} {total}" for seat, total in enumerate(event.importance)]
            return voice.say(event.phrase, turn=event.turn, totals=totals)
        case events.GameEnded() if event.scores:
            tied = event.scores[0].total == event.scores[1].total
            key = "event.game_ended.tied" if tied else "event.game_ended.on_points"
            head = voice.say(key, winners=event.winners, total=event.scores[0].total)
            return " ".join([head, *(voice.say("name.score", score=score) for score in event.scores)])
    return voice.say(event.phrase, **asdict(event))


def about(key: str, offer: Offer, voice: Voice) -> str:
    """A sentence about an offer. One that only asks for something may have a phrase of its own."""
    if offer.pact is None and offer.gives == Goods() and voice.knows(f"{key}.request"):
        return voice.say(f"{key}.request", offer=offer, asks=_goods(offer.asks, offer, voice))
    return voice.say(key, offer=offer)


def model_of(advance: Advance) -> str:
    """Such as "KX-7", with the turn of its discovery. There are few titles, so this tells advances apart."""
    first, second = divmod(crc32(advance.id.encode()) % 26**2, 26)
    return f"{ascii_uppercase[first]}{ascii_uppercase[second]}-{advance.turn}"


def advances_in(view: View) -> Iterator[Advance]:
    for ledger in view.sheets:
        yield from ledger.advances
        yield from (advance for _, dossier in ledger.dossiers for advance in dossier.advances)
        yield from (advance for _, advances in ledger.shown for advance in advances)
    yield from (advance for _, advances in view.mates for advance in advances)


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
    if field := getattr(order, "prefers", None):
        parts.append(voice.say("order.with.prefers", field=field))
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
    elif effect.survey and effect.survey.population:
        key += ".independent"
    said = voice.say(key, **asdict(effect))
    return f"{said} {voice.name('survey', effect.survey)}" if effect.survey else said


def _growth(growth: events.Growth, voice: Voice) -> str:
    shape = "both" if growth.change and growth.converted else "change" if growth.change else "converted"
    return voice.say(f"name.growth.{shape}", **asdict(growth))


def _goods(side: Goods, offer: Offer, voice: Voice) -> list[str]:
    listed = [voice.say("name.money", money=side.money)] if side.money else []
    listed += [voice.say("name.advance", advance=each) for each in offer.advances if each.id in side.advances]
    listed += [_listed(planet, offer, voice) for planet in side.planets]
    if side.landing is not None:
        landing = _listed(side.landing, offer, voice)
        listed.append(voice.say("name.passengers", levels=side.population, landing=landing))
    return listed


def _listed(planet: int, offer: Offer, voice: Voice) -> str:
    """By the offer's own name for it. An offer of release 1 has none, so each reader uses theirs."""
    name = next((each.name for each in offer.listings if each.planet == planet), voice.name("planet", planet))
    return voice.say("name.planet" if name else "name.unnamed_planet", name=name, planet=planet)


def _offer(offer: Offer, voice: Voice) -> str:
    if offer.pact is not None:
        return voice.say("name.alliance", pact=offer.pact)
    gives, asks = _goods(offer.gives, offer, voice), _goods(offer.asks, offer, voice)
    shape = "trade" if gives and asks else "gift" if gives else "request"
    return voice.say(f"name.{shape}", gives=gives, asks=asks)


def small_print(offer: Offer, voice: Voice) -> Iterator[str]:
    """What each planet on offer is like, and whether its people would rebel against the receiver."""
    for listing in offer.listings:
        if survey := listing.survey:
            yield voice.say("name.listing", survey=survey)
            if 2 * dict(survey.population).get(offer.receiver, 0) < survey.levels:
                yield voice.say("name.would_rebel", name=survey.name, empire=offer.receiver)


def race_of(moves: Iterable[object], content: Catalog, voice: Voice) -> str:
    """The race that a seat chose last, or "" if it let the clock choose."""
    name = ""
    for move in moves:
        if isinstance(move, ChooseRace):
            name = content.race[move.race].name.in_(voice.language)
        elif isinstance(move, DesignRace):
            name = voice.say("name.own_race")
    return name
