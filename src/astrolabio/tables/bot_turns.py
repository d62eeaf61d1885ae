"""Asking a table's bots for a move, and playing their answer."""

from functools import lru_cache
from typing import Any

import msgspec
from django.db import transaction

from astrolabio.bots.thinking import BotSeat, Question
from astrolabio.engine import Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.engine.registry import HEURISTIC
from astrolabio.tables.console import call_off
from astrolabio.tables.happenings import Authority
from astrolabio.tables.models import Seat, Table
from astrolabio.tables.play import play
from astrolabio.tables.storage import RulesError, changing, referee_of

# Bots that inherit a game with no turn limit could play on for ever. No real game has this many steps.
ENDLESS = 50_000


def tables_due() -> list[str]:
    return list(Table.objects.filter(bots_due=True).values_list("pk", flat=True))


def question_for(table: Table) -> Question:
    referee = referee_of(table)
    prompt = referee.prompt
    seats = [
        BotSeat(seat.number, seat.bot or HEURISTIC, seat.own_moves)
        for seat in table.seats.all()
        if seat.number in prompt.stand_ins or (seat.played_by_bot and referee.can_act(seat.number))
    ]
    # Bots that wait together take turns, as in a simulation.
    last = table.steps.filter(number=table.step_count).values_list("seat", flat=True).first() or 0
    seats.sort(key=lambda asked: (asked.seat not in prompt.must, (asked.seat - last - 1) % table.players))
    game = referee.game
    return Question(
        type(game),
        str(table.content_id),
        _content(game),
        table.players,
        referee.state,
        table.bot_seed,
        tuple(seats),
    )


def take_answer(asked_at: Table, answer: tuple[int, Any] | None) -> None:
    """`asked_at` is the table as the question saw it. People may have moved since."""
    with changing(asked_at.pk) as table:
        unchanged = table.step_count == asked_at.step_count
        if answer is None:
            table.bots_due &= not unchanged
        elif table.playing and table.step_count > ENDLESS:
            call_off(table, Authority.SITE, ())
        elif _still_a_bot(table, seat := table.seats.get(number=answer[0])):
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


def _still_a_bot(table: Table, seat: Seat) -> bool:
    return seat.played_by_bot or seat.number in referee_of(table).prompt.stand_ins


@lru_cache(maxsize=64)
def _content(game: AnyGame) -> bytes:
    return msgspec.json.encode(game.content)
