"""Release 1 copied a máster's private messages into the record, which is public once the game is over.

Each copy becomes a note that says only that she wrote. The digest is a chain over the steps, so it is worked
out again from the stored steps and events, with no replay. The messages themselves stay with their readers.
"""

from collections import defaultdict
from hashlib import blake2b
from typing import Any

import msgspec
from django.db import migrations

NOTE = {"type": "wrote_privately"}


def take_out_private_messages(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    narrated = (
        apps.get_model("tables", "StoredStep")
        .objects.using(database)
        .filter(happening__startswith='{"type":"narrated"')
    )
    private = narrated.exclude(happening__startswith='{"type":"narrated","seats":[]')
    tables = set(private.values_list("table", flat=True))
    private.update(data=as_json({"type": "note", "note": NOTE}), happening=as_json(NOTE))
    for table_id in tables:
        table = apps.get_model("tables", "Table").objects.using(database).get(pk=table_id)
        for line in table.messages.filter(happening__startswith='{"type":"narrated"'):
            line.happening, line.key = as_json(NOTE), line.key.replace("narrated", NOTE["type"], 1)
            line.save()
        # Only a finished table has published its digest, and its players may have kept it.
        table.former_digest = table.digest if table.status == "finished" else ""
        table.digest = digest_of(table)
        table.save()


def digest_of(table: Any) -> str:
    """As a record of format 1 has it."""
    entries = defaultdict(list)
    for step, audience, data in table.events.order_by("pk").values_list("step", "audience", "data"):
        seats = None if audience == -1 else [seat for seat in range(table.players) if audience >> seat & 1]
        entries[step].append({"event": msgspec.json.decode(data), "audience": seats})
    opening = {
        "format": 1,
        "game": table.game,
        "rules": table.rules_version,
        "players": table.players,
        "options": table.options,
        "content": msgspec.json.decode(table.content.data),
        "position": table.position,
        "seed": table.seed,
        "dice": [],
    }
    steps = map(msgspec.json.decode, table.steps.order_by("number").values_list("data", flat=True))
    digest = ""
    for number, step in enumerate([opening, *steps]):
        digest = blake2b(
            msgspec.json.encode([digest, step, entries[number]], order="sorted"), digest_size=32
        ).hexdigest()
    return digest


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Migration(migrations.Migration):
    dependencies = [("tables", "0004_bars_replacements_and_notices")]

    operations = [migrations.RunPython(take_out_private_messages)]
