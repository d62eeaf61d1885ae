"""All that the maker cannot do from outside the product. Import it once Django is set up."""

import json
from contextlib import contextmanager
from datetime import UTC, datetime
from unittest import mock

import msgspec
from django.contrib.sessions.models import Session
from django.utils import timezone

from astrolabio.bots.thinking import think
from astrolabio.engine.codec import members, tag_of
from astrolabio.engine.dice import SuppliedRoll
from astrolabio.engine.registry import game_class
from astrolabio.games.imperios.referee.position.model import Position
from astrolabio.games.imperios.referee.position.writing import write_position
from astrolabio.tables import backups, bot_turns, clock, happenings, people
from astrolabio.tables.models import Address, Outgoing, Seat, Table

NEVER = datetime(2999, 1, 1, tzinfo=UTC)


def register(name, password):
    return people.register(name, password)


def kinds_of(game):
    rules = game_class(game)
    unions = {"events": rules.event_type, "moves": rules.move_type, "corrections": rules.correction_type}
    return {family: sorted(map(tag_of, members(union))) for family, union in unions.items()}


def kinds_of_happening():
    return sorted(map(tag_of, members(happenings.Happening)))


def shapes_of(game):
    """The JSON schemas of the game's public types."""
    rules = game_class(game)
    shapes, definitions = msgspec.json.schema_components([rules.view_type, rules.event_type, rules.move_type])
    return dict(zip(("view", "event", "move"), shapes, strict=True)) | {"definitions": definitions}


def supplied_roll(**fields):
    return SuppliedRoll(**fields)


def position_file(match):
    return write_position(Position(match.state), match.game.content)


@contextmanager
def seeded(seed):
    """A table that starts meanwhile gets these dice."""
    with mock.patch("secrets.token_hex", return_value=seed):
        yield


@contextmanager
def broken_rules(game):
    with mock.patch.object(game_class(game), "expire", side_effect=RuntimeError("broken on purpose")):
        yield


def pass_deadline(table):
    Table.objects.filter(pk=table).update(deadline=timezone.now())
    clock.fire(table)


def let_bots_play(table):
    while (row := Table.objects.get(pk=table)).bots_due:
        bot_turns.take_answer(row, think(bot_turns.question_for(row)))


def confirm_addresses():
    Address.objects.update(confirmed=True)


def phases_of(table):
    snapshots = Table.objects.get(pk=table).snapshots.filter(undone=False).order_by("step")
    return list(snapshots.values_list("phase", flat=True))


def kinds_in_thread(table):
    """By place, what each of the referee's posts words: (game, event) or ("table", happening)."""
    row, kinds = Table.objects.get(pk=table), {}
    for post in row.messages.select_related("event"):
        if post.event or post.happening:
            stored = post.event.data if post.event else post.happening
            kinds[post.number] = row.game if post.event else "table", json.loads(stored)["type"]
    return kinds


def happenings_at(table):
    steps = Table.objects.get(pk=table).steps.exclude(happening="").order_by("number")
    return [json.loads(step.happening)["type"] for step in steps]


def freeze_and_back_up(file):
    """So that the restored site does nothing by itself, whatever the date, and sends nothing to anybody."""
    Session.objects.update(expire_date=NEVER)
    Seat.objects.exclude(away_until=None).update(away_until=NEVER)
    Outgoing.objects.update(due=NEVER)
    Address.objects.update(enabled=False)
    running = Table.objects.filter(status="playing", paused_at=None)
    assert not running.filter(bots_due=True).exists()
    assert not running.exclude(deadline=None).exists()
    backups.back_up(file)
