"""All that the site keeps about one person, for them to download."""

from typing import Any

import msgspec
from django.db.models import Q

from astrolabio.engine.records.record import Played
from astrolabio.tables.club.belongings import club_data
from astrolabio.tables.desk.personal_data import forum_data
from astrolabio.tables.models import LabTime, Note, Person, Stint, Table, Variant
from astrolabio.tables.people.departures import tables_of


def personal_data(person: Person) -> dict[str, Any]:
    """Private messages wait for their game's end, as some rules forbid copies of them until then."""
    messages = person.messages.filter(Q(number__isnull=False) | Q(table__ended__isnull=False)).order_by("pk")
    tables = tables_of(person).defer("state", "position").order_by("created")
    stints = person.stints.select_related("table").defer("table__state", "table__position").order_by("pk")
    return {
        "name": person.name,
        "nicknames": list(person.guests.values_list("name", flat=True)),
        "joined": person.joined,
        "addresses": list(person.addresses.values("kind", "label", "language", "enabled")),
        "muted": person.muted,
        "tokens": list(person.tokens.values("label", "created")),
        "tables": [_table(table, person) for table in tables],
        "games": [_game(stint) for stint in stints],
        "messages": list(messages.values("table", "channel", "at", "text")),
        "notes": list(Note.objects.filter(seat__person=person).values("seat__table", "key", "text")),
        "lab_time": list(LabTime.objects.filter(person=person).values("day", "seconds")),
        "variants": [_variant(variant) for variant in person.variants.order_by("changed")],
        "forum_games": forum_data(person),
        "notices": list(person.notices.values("table", "about", "at")),
        "club": club_data(person),
    }


def _variant(variant: Variant) -> dict[str, Any]:
    fields = ("id", "game", "name", "description", "language", "access", "changed")
    drafted = {"draft": msgspec.json.decode(variant.draft), "scraps": msgspec.json.decode(variant.scraps)}
    return {field: getattr(variant, field) for field in fields} | drafted


def _table(table: Table, person: Person) -> dict[str, Any]:
    return {
        "table": table.pk,
        "game": table.game,
        "title": table.title,
        "status": table.status,
        "created": table.created,
        "seat": table.seats.filter(person=person).values_list("number", flat=True).first(),
        "host": table.is_hosted_by(person),
        "master": table.is_mastered_by(person),
        "reserve": table.reserves.filter(person=person).exists(),
    }


def _game(stint: Stint) -> dict[str, Any]:
    return {
        "table": stint.table_id,
        "game": stint.table.game,
        "title": stint.table.title,
        "seat": stint.seat,
        "result": stint.result,
        "missed_deadlines": stint.missed_deadlines,
        "moves": _moves(stint),
    }


def _moves(stint: Stint) -> list[dict[str, Any]]:
    """Those that they sent themselves: not a bot's, nor those of whoever held the place before or after."""
    table = stint.table
    steps = table.steps.exclude(key="").order_by("number")
    if stint.seat is not None:
        changes = table.replacements.filter(seat=stint.seat)
        left = changes.filter(former=stint.person_id).first() if stint.left else None
        if stint.left and left is None:
            return []
        came = (changes.filter(step__lt=left.step) if left else changes).last()
        steps = steps.filter(seat=stint.seat, number__gt=came.step if came else 0)
        steps = steps.filter(number__lt=left.step) if left else steps
    elif stint.left:
        # What a former máster entered cannot be told from what her successor did.
        return []
    played = ((step, msgspec.json.decode(step.data, type=Played)) for step in steps)
    return [
        {"seat": move.seat, "phase": step.phase, "at": step.at, "move": move.move}
        for step, move in played
        if move.by_master == (stint.seat is None)
    ]
