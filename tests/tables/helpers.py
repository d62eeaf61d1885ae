import json
from contextlib import contextmanager
from itertools import count

import pytest
from django.utils import timezone

from astrolabio.bots.thinking import think
from astrolabio.engine import THREAD, Refusal
from astrolabio.tables.clock import timekeeping
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.models import Table
from astrolabio.tables.people import accounts
from astrolabio.tables.play import bot_turns, moves
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import table_voice
from astrolabio.tables.store.storage import runner_of
from astrolabio.tables.talk import posting
from tests.toy.game import Guess, State

DAY = 86_400
_keys = count()


def key():
    return f"key-{next(_keys)}"


def guests(*names):
    return [accounts.name_guest(name) for name in names]


def fresh(table):
    return Table.objects.get(pk=table.pk)


def visit(table, person=None):
    return Visit(fresh(table), person)


def state(table):
    return runner_of(fresh(table)).state


def vault_table(players, host=None, *, bots=0, rounds=6, stand_ins=False, **settings):
    """A running toy game in which every digit is 6, so that any other guess misses."""
    seats = len(players) + bots
    position = State([6] * seats, [None] * seats, [], rounds, stand_ins)
    table = open_table(host or players[0], "vaults", seats, bots=bots, position=position, **settings)
    for person in players:
        gathering.sit(table.pk, person)
    return fresh(table)


def guess(table, person, target, digit=1, **more):
    moves.submit(table.pk, person, Guess(target, digit), key(), **more)


def say(table, person, text, channel=THREAD, **more):
    posting.post(table.pk, person, channel, text, key(), **more)


def run_bots(table, most=100_000):
    """What the worker does, without its processes."""
    for _ in range(most):
        if not (table := fresh(table)).bots_due:
            return
        bot_turns.take_answer(table, think(bot_turns.question_for(table)))


def run_clocks():
    for table_id in timekeeping.overdue_tables():
        timekeeping.fire(table_id)


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as refusal:
        yield
    assert refusal.value.code == code
    for voice in map(table_voice, ("es", "en")):
        assert not voice.knows(f"refusal.{code}") or voice.explain(refusal.value)


def bell(person, table=None):
    """The kinds of notice that stand for them."""
    notices = person.notices.all() if table is None else person.notices.filter(table=table)
    return set(notices.values_list("about", flat=True))


def seconds_left(table):
    return (fresh(table).phase_closes - timezone.now()).total_seconds()


def happenings_in(table):
    """The kinds of happening that its thread has announced, in order."""
    stored = table.messages.exclude(happening="").order_by("number").values_list("happening", flat=True)
    return [json.loads(one)["type"] for one in stored]
