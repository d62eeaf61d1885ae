"""What the club keeps about one person: handing it to an account, downloading it, and erasing it."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from django.db.models import Q

from astrolabio.tables.club import ratings
from astrolabio.tables.club.seasons.rounds import standings_of
from astrolabio.tables.club.skill import points
from astrolabio.tables.club.terms import reliability
from astrolabio.tables.models import Block, Entrant, Measure, Person, Report, Result, Season, Table
from astrolabio.tables.models.tables import new_token


def claim(account: Person, guest: Person, tables: Sequence[str]) -> None:
    """The account takes over the guest's results at those tables, and its blocks, reports and sanctions."""
    results = guest.results.filter(table__in=tables)
    for game in sorted(set(results.filter(rated=True).values_list("game", flat=True))):
        ratings.ask_for_rebuild(game)
    results.update(person=account)

    pairs = [(account.pk, other) for other in guest.blocks.values_list("blocked", flat=True)]
    pairs += [(other, account.pk) for other in guest.blocked_by.values_list("person", flat=True)]
    blocks = [Block(person_id=one, blocked_id=other) for one, other in pairs if one != other]
    Block.objects.bulk_create(blocks, ignore_conflicts=True)
    Block.objects.filter(Q(person=guest) | Q(blocked=guest)).delete()

    taken = [
        *account.seats.values_list("table", flat=True),
        *account.held_seats.values_list("table", flat=True),
    ]
    guest.held_seats.exclude(table__in=taken).update(held_for=account)
    guest.held_seats.update(held_for=None)
    guest.reports.exclude(message__in=account.reports.values("message")).update(reporter=account)
    guest.measures.update(person=account)
    if mutes := [one.muted_until for one in (account, guest) if one.muted_until]:
        account.muted_until = max(mutes)
        account.save(update_fields=["muted_until"])


def erase(selves: Sequence[Person], names_them: Callable[[str], bool]) -> None:
    """Before their rows are deleted. What others' ratings and standings rest on stays, under no name."""
    Result.objects.filter(person__in=selves, rated=False).delete()
    for person in selves:
        person.results.update(alias=new_token())
    Measure.objects.filter(person__in=selves).update(note="")
    Report.objects.filter(Q(reporter__in=selves) | Q(message__author__in=selves)).update(reason="")
    for model, field in ((Measure, "note"), (Report, "reason"), (Season, "title"), (Season, "variant_name")):
        texts = model.objects.exclude(**{field: ""}).values_list("pk", field)
        naming = [key for key, text in texts if names_them(text)]
        model.objects.filter(pk__in=naming).update(**{field: ""})
        if field == "title":
            Table.objects.filter(season__in=naming).update(title="")


def club_data(person: Person) -> dict[str, Any]:
    """It names no reporter of their posts, and no moderator."""
    fields = (
        "table",
        "game",
        "ended",
        "verdict",
        "seat",
        "rank",
        "team",
        "deadlines_met",
        "deadlines_missed",
    )
    results = person.results.order_by("pk").values(*fields, "rated", "rating", "change", "played_as")
    against = person.measures.exclude(kind=Measure.Kind.DISMISS)
    return {
        "hides_page": person.hides_page,
        "moderator": person.is_moderator,
        "muted_until": person.muted_until,
        "reliability": reliability(person),
        "results": [{**row, "played_as": msgspec.json.decode(row["played_as"])} for row in results],
        "ratings": [
            {"game": one.game, "rating": points(one.mu), "games": one.games} for one in person.ratings.all()
        ],
        "seasons": [_entry(entrant) for entrant in person.entries.select_related("season")],
        "seasons_organised": list(person.organised.values("id", "title", "game", "kind", "status")),
        "seats_held": list(person.held_seats.values("table", "number")),
        "blocked": list(person.blocks.values_list("blocked__name", flat=True)),
        "reports": list(person.reports.values("message__table", "reason", "at", "closed")),
        "measures": list(against.values("kind", "note", "until", "at")),
        "measures_taken": list(person.measures_taken.values("kind", "at")),
    }


def _entry(entrant: Entrant) -> dict[str, Any]:
    season = entrant.season
    entry = {"season": season.pk, "title": season.title, "game": season.game, "dropped": entrant.dropped}
    for place, row in enumerate(standings_of(season) if season.round else [], 1):
        if row.entrant == entrant:
            entry |= {"place": place, "points": float(row.points), "champion": season.champion == entrant}
    return entry
