"""Accents come to count in an account's name, and the seats of a game keep their names."""

import unicodedata
from typing import Any

from django.db import migrations, models


def keep_accents(apps: Any, schema_editor: Any) -> None:
    """The old login, which had no accents, stays as the one that is tried second."""
    accounts = apps.get_model("tables", "Person").objects.using(schema_editor.connection.alias)
    accounts = accounts.filter(login__isnull=False)
    people = list(accounts.order_by("pk"))
    taken = {person.login for person in people}
    for person in people:
        person.plain_login = person.login
        exact = unicodedata.normalize("NFC", person.name.casefold())
        if exact not in taken:
            person.login = exact
            taken.add(exact)
    accounts.bulk_update(people, ["login", "plain_login"], batch_size=200)


def settle_seats(apps: Any, schema_editor: Any) -> None:
    """Where two of them share a name, the table still numbers them as it did."""
    seats = apps.get_model("tables", "Seat").objects.using(schema_editor.connection.alias)
    seats.exclude(table__status="gathering").update(namesake=1)


class Migration(migrations.Migration):
    dependencies = [("tables", "0007_snapshots_as_edits")]

    operations = [
        migrations.AddField(
            "person", "plain_login", models.CharField(blank=True, db_index=True, max_length=600)
        ),
        migrations.AddField("seat", "namesake", models.PositiveSmallIntegerField(blank=True, null=True)),
        migrations.RunPython(keep_accents),
        migrations.RunPython(settle_seats),
    ]
