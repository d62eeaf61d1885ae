"""Asking a table's bots for a move, and playing their answer."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from astrolabio.bots.conversation import Spoken, Utterance
from astrolabio.bots.parcel import parcel_of
from astrolabio.bots.thinking import Answer, BotSeat, Question
from astrolabio.engine import Refusal
from astrolabio.engine.registry import HEURISTIC
from astrolabio.engine.runner import Runner
from astrolabio.tables.console.ending import call_off
from astrolabio.tables.models import Seat, Table
from astrolabio.tables.play.moves import play
from astrolabio.tables.store.happenings import Authority
from astrolabio.tables.store.storage import RulesError, changing, runner_of
from astrolabio.tables.talk.bots import oldest_unanswered, post_as_bot

# Bots that inherit a game with no turn limit could play on for ever. No real game has this many steps.
ENDLESS = 50_000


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
    asked = question(table, runner, seats)
    return replace(asked, talking=True, unanswered=oldest_unanswered(table)) if runner.game.talk else asked


def question(table: Table, runner: Runner, seats: Sequence[BotSeat]) -> Question:
    return Question(parcel_of(runner.game), table.players, runner.state, table.bot_seed, tuple(seats))


def take_answer(asked_at: Table, answer: Answer) -> None:
    """`asked_at` is the table as the question saw it. People, or another process, may have moved since."""
    with changing(asked_at.pk) as table:
        table.bots_claimed, table.bots_answered = None, timezone.now()
        unchanged = table.step_count == asked_at.step_count
        if answer is None:
            table.bots_due &= not unchanged or table.messages.filter(awaits_bots=True).exists()
        elif table.playing and table.step_count > ENDLESS:
            call_off(table, Authority.SITE, ())
        elif isinstance(answer, Spoken):
            if answer.message:
                table.messages.filter(pk=answer.message).update(awaits_bots=False)
            for said in answer.utterances:
                # An answer to a person was never tried out, so the rules may well refuse it.
                _act(
                    table,
                    asked_at,
                    said.seat,
                    said.move,
                    said,
                    must_be_legal=unchanged and not answer.message,
                )
        else:
            _act(table, asked_at, *answer, None, must_be_legal=unchanged)


def _act(
    table: Table, asked_at: Table, number: int, move: Any, said: Utterance | None, must_be_legal: bool
) -> None:
    seat = table.seats.get(number=number)
    if not _still_wanted(table, seat, asked_at.step_count):
        return
    posts_before = table.post_count
    try:
        with transaction.atomic():
            if said and table.prompt_id == asked_at.prompt_id:
                post_as_bot(table, said)
            if move is not None:
                play(table, seat, move, prompt=asked_at.prompt_id)
    except Refusal as refusal:
        table.post_count = posts_before
        if must_be_legal:
            raise RulesError from refusal


def _still_wanted(table: Table, seat: Seat, asked_at_step: int) -> bool:
    if (
        table.step_count > asked_at_step
        and table.steps.filter(number__gt=asked_at_step, seat=seat.number).exists()
    ):
        return False
    return seat.played_by_bot or seat.number in runner_of(table).prompt.stand_ins
