"""An empire's ledger and what it knows of the planets, as parts of a document."""

from collections.abc import Iterator
from typing import Any

from astrolabio.engine import Voice
from astrolabio.forum.document import Block, Bullets, Line, Table, labelled, section
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import REACH
from astrolabio.games.imperios.state import DESIGN
from astrolabio.games.imperios.terms import Census, Report, Survey
from astrolabio.games.imperios.text.wording import small_print
from astrolabio.games.imperios.view import Ledger, View
from astrolabio.widgets import Page
from astrolabio.widgets.templating import signed

_NATURE = ("people", "habitability", "resources", "kind")


def header(voice: Voice, *columns: str) -> list[str]:
    return [voice.say(f"export.column.{column}") for column in columns]


def ledger(page: Page[Any, View]) -> list[Block]:
    view, voice = page.view, page.voice
    if view.ledger is None:
        return []
    if view.turn == DESIGN:
        return section(
            voice.say("export.races"),
            Bullets(list(_races(page.game.content.as_played(view.balanced), voice))),
        )
    offers = [" ".join([voice.say("export.offer", offer=o), *small_print(o, voice)]) for o in view.offers]
    return [
        *section(voice.say("export.ledger", turn=view.turn), Bullets([*_means(view, view.ledger, voice)])),
        *section(voice.say("export.diplomacy"), Bullets([*_relations(view, view.ledger, voice), *offers])),
    ]


def _races(content: Catalog, voice: Voice) -> Iterator[Line]:
    for race in content.races:
        levels = race.attributes.by_attribute().items()
        listed = [
            voice.say("name.level", attribute=attribute, level=level) for attribute, level in levels if level
        ]
        yield labelled(race.name.in_(voice.language), ", ".join(listed))
    limits = content.race_limits
    yield voice.say("export.priced_race" if limits.prices else "export.own_race", limits=limits)
    for attribute in limits.prices:
        prices = [
            f"{signed(level)}: {voice.format_field(limits.price(attribute, level), '')}"
            for level in limits.levels
            if level
        ]
        yield labelled(voice.name("attribute", attribute), " · ".join(prices))


def _line(voice: Voice, key: str, **facts: object) -> Line:
    return labelled(voice.say(f"export.ledger.{key}"), voice.say(f"export.ledger.{key}.text", **facts))


def _means(view: View, own: Ledger, voice: Voice) -> Iterator[Line]:
    yield _line(voice, "money", money=own.money)
    yield _line(voice, "actions", actions=len(view.own_planets) + 1)
    yield _line(voice, "attributes", levels=own.attributes)
    leader = f"{own.leader or voice.say('export.nameless')} {voice.name('numeral', own.reign)}"
    yield _line(voice, "leader" if own.leader_alive else "dead_leader", name=leader, age=own.leader_age)
    if own.advances:
        yield _line(voice, "advances", advances=own.advances)
    if own.production:
        yield _line(voice, "production", points=own.production)
    if own.levies:
        yield _line(voice, "levies", people=_census(own.levies, voice))
    if own.sabotage:
        bonuses = [f"{voice.name('planet', planet)} {signed(bonus)}" for planet, bonus in own.sabotage]
        yield _line(voice, "sabotage", bonuses=bonuses)
    if own.setbacks:
        yield _line(voice, "setbacks", attributes=own.setbacks)
    if lapsed := [index for index in view.own_planets if not view.planets[index].converts]:
        yield _line(voice, "adds", planets=lapsed)


def _relations(view: View, own: Ledger, voice: Voice) -> Iterator[Line]:
    if own.contacts:
        yield _line(voice, "contacts", empires=own.contacts)
    for alliance in view.alliances:
        ally = alliance.partner_of(own.seat)
        yield _line(
            voice, "unpaid" if ally in own.stops_paying else "alliance", ally=ally, pact=alliance.pact
        )
    if own.truces:
        yield _line(voice, "truces", empires=own.truces)
    for rival, dossier in own.dossiers:
        yield _line(voice, "dossier", rival=rival, dossier=dossier)
    for rival, advances in (*view.mates, *own.shown):
        if advances:
            yield _line(voice, "seen_advances", rival=rival, advances=advances)


def planets(page: Page[Any, View]) -> list[Block]:
    view, voice = page.view, page.voice
    own = [view.planets[index] for index in view.own_planets]
    mine: list[list[str | int]] = []
    known: list[list[str | int]] = []
    unexplored = []
    for star in view.planets:
        cell, report = f"{star.x},{star.y}", star.report
        cells = min((abs(star.x - port.x) + abs(star.y - port.y) for port in own), default=None)
        if report is None:
            unexplored += [(cells, cell)] if cells is not None and cells <= REACH else []
            continue
        name = report.survey.name if report.survey else "?"
        nature = _nature(report, report.survey, page) if report.survey else ["?"] * len(_NATURE)
        if star in own:
            mine.append([name, cell, *nature])
            continue
        nobody = voice.say("export.independent") if report.inhabited else ""
        owner = nobody if report.owner is None else voice.name("empire", report.owner)
        known.append([name, cell, owner, *nature, *([cells or 0, report.turn] if own else [])])
    surveys = [star.report.survey for star in view.planets if star.report and star.report.survey]
    traits = dict.fromkeys(trait for survey in surveys for trait in survey.traits)
    far = ("distance", "seen") if own else ()
    nearest = [voice.say("export.cell_at", cell=cell, cells=cells) for cells, cell in sorted(unexplored)]
    return [
        *section(voice.say("export.own_planets"), Table(header(voice, "planet", "cell", *_NATURE), mine)),
        *section(
            voice.say("export.known"), Table(header(voice, "planet", "cell", "owner", *_NATURE, *far), known)
        ),
        *section(voice.say("export.traits"), Bullets([voice.name("trait_help", trait) for trait in traits])),
        *section(voice.say("export.unexplored"), Bullets(["; ".join(nearest)] if nearest else [])),
    ]


def _nature(report: Report, survey: Survey, page: Page[Any, View]) -> list[str]:
    voice, content = page.voice, page.game.content
    features = [content.kind[survey.kind].name.in_(voice.language)] if survey.kind else []
    features += [voice.name("trait", trait) for trait in survey.traits]
    features += [voice.say("source.home")] if survey.home_of is not None else []
    levels = people(report, survey)
    if foreigners := tuple(pair for pair in survey.population if pair[0] != report.owner):
        levels += f" ({_census(foreigners, voice)})" if report.levels == survey.levels else ""
    return [levels, signed(survey.habitability), signed(survey.resources), ", ".join(features)]


def people(report: Report, survey: Survey) -> str:
    return f"{'?' if report.levels is None else report.levels}/{survey.size}"


def _census(census: Census, voice: Voice) -> str:
    return ", ".join(f"{levels} {voice.name('empire', species)}" for species, levels in census)
