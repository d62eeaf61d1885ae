"""Asking a table's bots for a move, and playing their answer."""

from collections.abc import Collection, Sequence
from datetime import timedelta
from functools import lru_cache

import msgspec
from django.db import connection, transaction
from django.db.models import Q
from django.utils import timezone

from astrolabio.bots.thinking import Answer, BotSeat, Question
from astrolabio.engine import Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.engine.registry import HEURISTIC
from astrolabio.engine.runner import Runner
from astrolabio.tables.console.ending import call_off
from astrolabio.tables.models import Seat, Table
from astrolabio.tables.play.moves import play
from astrolabio.tables.store.happenings import Authority
from astrolabio.tables.store.storage import RulesError, changing, runner_of

# Bots that inherit a game with no turn limit could play on for ever. No real game has this many steps.
ENDLESS = 50_000
# After this long, another process takes over the bots of one that has died.
CLAIM = timedelta(seconds=15)


def claim_tables(most: int, busy: Collection[str]) -> list[Table]:
    """Those whose bots have waited longest. Of several processes, only one gets each."""
    due = Table.objects.filter(bots_due=True).exclude(pk__in=busy).order_by("bots_answered")
    if not connection.features.has_select_for_update_skip_locked:
        return list(due[:most])
    now = timezone.now()
    with transaction.atomic():
        unclaimed = due.filter(Q(bots_claimed=None) | Q(bots_claimed__lt=now - CLAIM))
        tables = list(unclaimed.select_for_update(skip_locked=True, no_key=True)[:most])
        Table.objects.filter(pk__in=[table.pk for table in tables]).update(bots_claimed=now)
    return tables


def question_for(table: Table) -> Question:
    runner = runner_of(table)
    prompt = runner.prompt
    seats = [
        BotSeat(seat.number, seat.bot or HEURISTIC, seat.own_moves)
        for seat in table.seats.all()
        if seat.number in prompt.stand_ins or (seat.played_by_bot and runner.can_act(seat.number))
    ]
    # Bots that wait together take turns, as in a simulation.
    last = table.steps.filter(number=table.step_count).values_list("seat", flat=True).first() or 0
    seats.sort(key=lambda asked: (asked.seat not in prompt.must, (asked.seat - last - 1) % table.players))
    return question(table, runner, seats)


def question(table: Table, runner: Runner, seats: Sequence[BotSeat]) -> Question:
    game = runner.game
    content = str(table.content_id), _content(game)
    return Question(type(game), *content, table.players, runner.state, table.bot_seed, tuple(seats))


def take_answer(asked_at: Table, answer: Answer) -> None:
    """`asked_at` is the table as the question saw it. People, or another process, may have moved since."""
    with changing(asked_at.pk) as table:
        table.bots_claimed, table.bots_answered = None, timezone.now()
        unchanged = table.step_count == asked_at.step_count
        if answer is None:
            table.bots_due &= not unchanged
        elif table.playing and table.step_count > ENDLESS:
            call_off(table, Authority.SITE, ())
        elif _still_wanted(table, seat := table.seats.get(number=answer[0]), asked_at.step_count):
            try:
                with transaction.atomic():
                    play(table, seat, answer[1], prompt=asked_at.prompt_id)
            except Refusal as refusal:
                if unchanged:
                    raise RulesError from refusal


def give_up(table_id: str, error: Exception) -> None:
    """Not even a random move could be found, so the table pauses as for any failure of its rules."""
    with changing(table_id):
        raise RulesError from error


def _still_wanted(table: Table, seat: Seat, asked_at_step: int) -> bool:
    if (
        table.step_count > asked_at_step
        and table.steps.filter(number__gt=asked_at_step, seat=seat.number).exists()
    ):
        return False
    return seat.played_by_bot or seat.number in runner_of(table).prompt.stand_ins


@lru_cache(maxsize=64)
def _content(game: AnyGame) -> bytes:
    return msgspec.json.encode(game.content)
