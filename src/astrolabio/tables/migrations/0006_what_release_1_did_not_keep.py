"""Fills the new fields from what release 1 stored, and clears away what it wrongly left standing."""

import json
from hashlib import sha256
from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef


def bring_up_to_date(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("tables", model).objects.using(schema_editor.connection.alias)

    for table in rows("Table").exclude(status="gathering").defer("state", "position"):
        steps = (
            table.steps.exclude(happening="").order_by("number").values_list("number", "happening", "data")
        )
        happenings = [(number, json.loads(happening), json.loads(step)) for number, happening, step in steps]
        clock = [happening for _, happening, _ in happenings if happening["type"] in ("paused", "resumed")]
        rows("Table").filter(pk=table.pk).update(
            seed_hash=sha256(table.seed.encode()).hexdigest(),
            master_left=table.master_id is None and table.stints.filter(seat=None).exists(),
            paused_by_host=table.paused_at is not None and clock[-1:] == [{"type": "paused", "by": "host"}],
        )
        list_replacements(table, happenings)
        forgive_rewound_resignations(table, happenings)

    waited_for = rows("Seat").filter(table=OuterRef("table"), person=OuterRef("person"), must_act=True)
    rows("Notice").filter(~Exists(waited_for), about__in=["turn", "deadline"]).delete()
    rows("Notice").filter(about__in=["seated", "needs_you"], table__status="finished").delete()
    rows("Notice").filter(about="roll_call").exclude(table__status="gathering").delete()

    for person in rows("Person").filter(is_active=False, login=None, name__startswith="#"):
        if person.name == f"#{person.pk}":
            finish_deleting(person, rows)


def list_replacements(table: Any, happenings: list[tuple[int, Any, Any]]) -> None:
    for number, happening, _ in happenings:
        if happening["type"] == "seat_taken":
            seat, former = happening["seat"], happening["before"]
            # The seat's stints say who that is now, if it was a guest who has logged in since.
            earlier = table.replacements.filter(seat=seat, former_was_bot=False).count()
            stint = table.stints.filter(seat=seat).order_by("pk")[earlier : earlier + 1].first()
            person = stint.person_id if stint and former else former
            table.replacements.create(step=number, seat=seat, former_id=person, former_was_bot=former is None)


def forgive_rewound_resignations(table: Any, happenings: list[tuple[int, Any, Any]]) -> None:
    standing: dict[int, int] = {}
    for number, _, step in happenings:
        if step["type"] == "resignation":
            standing[number] = step["seat"]
        elif step["type"] == "rewind":
            standing = {at: seat for at, seat in standing.items() if at <= step["to"]}
    table.stints.filter(resigned=True).exclude(seat__in=standing.values()).update(resigned=False)


def finish_deleting(person: Any, rows: Any) -> None:
    """Release 1 kept a deleted account's row under the name "#1", with its solo games and practice tables."""
    for table in rows("Table").filter(pk__in=person.stints.values("table")):
        others = {
            table.host_id,
            table.master_id,
            *table.stints.values_list("person", flat=True),
            *table.messages.values_list("author", flat=True),
        }
        if others <= {None, person.pk}:
            table.delete()
        elif table.master_id == person.pk:
            rows("Table").filter(pk=table.pk).update(master_left=True)
    person.seats.update(abandoned=True)
    person.delete()


class Migration(migrations.Migration):
    dependencies = [("tables", "0005_private_messages_out_of_records")]

    operations = [migrations.RunPython(bring_up_to_date)]
