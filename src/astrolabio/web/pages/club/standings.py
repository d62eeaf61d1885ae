"""A season's standings, to copy to a forum."""

from astrolabio.engine import Voice
from astrolabio.forum.document import Block, Bullets, Document, Paragraph, Table, labelled, section
from astrolabio.tables.club.seasons.listing import SeasonPage
from astrolabio.tables.models import Entrant, Fixture
from astrolabio.web.pages.rendering import decimal

_COLUMNS = ("place", "name", "points", "played", "wins")


def standings_document(shown: SeasonPage, voice: Voice) -> Document:
    season = shown.season

    def name(entrant: Entrant) -> str:
        return entrant.person.name if entrant.person else voice.say("seat.gone")

    def meeting(fixture: Fixture) -> str:
        seats = shown.seats_of(fixture)
        names = [
            f"{name(entrant)} ({decimal(won)})" if won is not None else name(entrant)
            for entrant, won in seats
        ]
        return voice.say("site.season.bye", names=names) if fixture.bye else " – ".join(names)

    if not season.round:
        entrants = Bullets([name(entrant) for entrant in shown.entrants])
        return Document(shown.title, section(voice.say("site.season.entrants"), entrants))
    blocks: list[Block] = []
    if season.champion is not None:
        blocks.append(Paragraph(labelled(voice.say("site.season.champion"), name(season.champion))))
    rows = [
        (place, name(row.entrant), decimal(row.points), row.played, row.wins)
        for place, row in enumerate(shown.standings, 1)
    ]
    blocks += [
        Table([voice.say(f"site.season.column.{column}") for column in _COLUMNS], rows),
        Paragraph(voice.say(f"site.season.order.{season.kind}")),
        *section(
            voice.say("site.season.round", number=season.round),
            Bullets([meeting(fixture) for fixture in shown.fixtures_in(season.round)]),
        ),
    ]
    return Document(shown.title, blocks)
