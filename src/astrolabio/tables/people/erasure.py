"""Deleting an account, so that its name is left nowhere but in what people typed in posts."""

import re

import msgspec
from django.db import transaction
from django.db.models import QuerySet

from astrolabio.forum.text import fold
from astrolabio.tables.club import belongings
from astrolabio.tables.desk.personal_data import forget
from astrolabio.tables.lobby.opening import practice_label
from astrolabio.tables.models import Note, Notice, Outgoing, Person, Seat, Table
from astrolabio.tables.people.departures import set_banned, tables_of
from astrolabio.tables.store import changes
from astrolabio.tables.store.happenings import Happening, HostChanged, people_in
from astrolabio.tables.store.storage import changing
from astrolabio.tables.variants import shelf


@transaction.atomic
def delete_account(person: Person) -> None:
    """Their moves and posts stay, under no name, where other people's games are made of them."""
    selves = [person, *person.guests.all()]
    tables = {table for one in selves for table in tables_of(one)}
    selves += [guest for table in tables for guest in _unclaimed_guests(table)]
    Note.objects.filter(seat__person__in=selves).delete()
    for table in tables:
        with changing(table.pk) as locked:
            if _has_other_people(locked, selves):
                _remove_names(locked, selves)
            else:
                Table.objects.filter(pk=table.pk).delete()
    for table in Table.objects.filter(variant__owner=person).only("game", "variant_name"):
        if _names(table.variant_name, selves):
            Table.objects.filter(pk=table.pk).update(variant_name=table.game.capitalize())
    shelf.delete(person.variants.all())
    set_banned(person, True)
    Seat.objects.filter(person__in=selves).update(abandoned=True, wish="")
    for model in (Notice, Outgoing):
        titles = model.objects.exclude(title="").values_list("title", flat=True)
        model.objects.filter(title__in=[title for title in titles if _names(title, selves)]).delete()
    belongings.erase(selves, lambda text: _names(text, selves))
    Person.objects.filter(pk__in=[one.pk for one in selves]).delete()
    changes.announce(changes.LOBBY)


def _has_other_people(table: Table, selves: list[Person]) -> bool:
    people = {table.host_id, table.master_id, *table.messages.values_list("author", flat=True).distinct()}
    for rows in (table.seats, table.stints, table.reserves):
        people.update(rows.values_list("person", flat=True))
    return bool(people - {None, *(one.pk for one in selves)})


def _remove_names(table: Table, selves: list[Person]) -> None:
    forget(table, selves)
    table.master_left |= table.master in selves
    if _names(table.title, selves):
        table.title = ""
    for seat in table.seats.exclude(label=""):
        # Release 1 called each seat of a practice table after its máster: "Ana 1", "Ana 2".
        if _names(seat.label, selves) or seat.label.endswith(f" {seat.number + 1}"):
            table.seats.filter(pk=seat.pk).update(label=practice_label(seat.number))


def _names(text: str, people: list[Person]) -> bool:
    return any(re.search(rf"(?<!\w){re.escape(fold(one.name))}(?!\w)", fold(text)) for one in people)


def _unclaimed_guests(table: Table) -> QuerySet[Person]:
    """Guests whom the table's happenings name, and who logged in under release 1.

    It did not keep which account each became. Any of them may be this one, so all their nicknames go.
    """
    stored = table.steps.exclude(happening="").values_list("happening", flat=True)
    happenings = [msgspec.json.decode(one, type=Happening) for one in stored]
    # The others had a stint when they were named, and only logging in takes a stint away.
    named = {person for one in happenings if not isinstance(one, HostChanged) for person in people_in(one)}
    return Person.objects.filter(pk__in=named, login=None, merged_into=None, stints=None)
