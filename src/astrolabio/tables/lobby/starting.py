"""The moment at which a gathering becomes a game."""

import secrets
from contextlib import suppress

from django.utils import timezone

from astrolabio.engine import THREAD, Dice, Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.dice import seed_hash
from astrolabio.engine.inputs import read_options
from astrolabio.engine.records.digest import opening_digest
from astrolabio.engine.records.record import RECORD_FORMAT
from astrolabio.engine.registry import HEURISTIC
from astrolabio.engine.runner import Runner
from astrolabio.tables.clock.deadlines import start_heartbeat
from astrolabio.tables.club.terms import unrated_because
from astrolabio.tables.models import About, Notice, Seat, Stint, Table
from astrolabio.tables.notices.raising import notify, notify_authority, withdraw
from astrolabio.tables.play.names import settle_names
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import changes, ledger
from astrolabio.tables.store.games import game_of, keep_content, options_of, position_of
from astrolabio.tables.store.happenings import DiceFixed
from astrolabio.tables.store.prepared import update
from astrolabio.tables.store.records import opening_of
from astrolabio.tables.store.storage import by_the_rules, store_state

EMPTY = {"person": None, "bot": "", "label": ""}
UNANSWERED = {"person__isnull": False, "answered_roll_call": False}


def start_if_ready(table: Table) -> None:
    if table.roll_call and table.seats.filter(**UNANSWERED).exists():
        return
    if table.starts_at is not None and table.starts_at <= timezone.now():
        _start_with_those_present(table)
    elif table.starts_when_full and not table.seats.filter(**EMPTY).exists():
        start(table)


def reach_start_time(table: Table) -> None:
    """An open roll call holds the start until the last person answers, or the host removes them."""
    table.deadline = None
    start_if_ready(table)
    if table.gathering:
        notify(table, table.seats.filter(**UNANSWERED).values_list("person", flat=True), About.ROLL_CALL)
        notify_authority(table)


def _start_with_those_present(table: Table) -> None:
    """The free seats go if the game can do without them, and else bots take them."""
    with suppress(Refusal):
        resize(table, table.seats.exclude(**EMPTY).count())
    table.seats.filter(**EMPTY).update(bot=HEURISTIC)
    start(table)


def resize(table: Table, players: int) -> None:
    """Free seats are added at the end, or taken from it. Nobody is unseated."""
    if players == table.players:
        return
    if table.position is not None:
        raise Refusal(Why.SEATS_FIXED)
    read_options(game_of(table), players, options_of(table))
    seats = list(table.seats.all())
    free = [seat for seat in reversed(seats) if seat.empty]
    if len(seats) - len(free) > players:
        raise Refusal(Why.TOO_FEW_SEATS, taken=len(seats) - len(free))
    for seat in free[: max(0, len(seats) - players)]:
        seats.remove(seat)
        seat.delete()
    for number, seat in enumerate(seats):
        Seat.objects.filter(pk=seat.pk).update(number=number)
    Seat.objects.bulk_create(Seat(table=table, number=number) for number in range(len(seats), players))
    table.players = players


def start(table: Table) -> None:
    game = game_of(table)
    options = options_of(table)
    if table.seats.exclude(bot="").exists():
        options = game.among_bots(options)
    table.rated = table.rated and not unrated_because(table, table.seats.all())
    table.seats.update(held_for=None)
    position = position_of(table)
    table.options, table.position = plain(options), plain(position)
    table.opening_format, table.record_format = game.data_format, RECORD_FORMAT
    table.content, table.rules_version = keep_content(game), game.rules_version
    table.seed, table.bot_seed = secrets.token_hex(32), secrets.token_hex(32)
    table.host_seen = timezone.now()
    _publish_seed_hash(table)
    table.status, table.roll_call, table.deadline = Table.Status.PLAYING, False, None
    runner, entries = by_the_rules(
        lambda: Runner.open(game, table.players, options, Dice(table.seed), position)
    )
    table.digest = opening_digest(game, opening_of(table), entries)
    insiders = [*table.seats.values_list("person", "number"), (table.master_id, None)]
    Stint.objects.bulk_create(Stint(table=table, person_id=who, seat=seat) for who, seat in insiders if who)
    settle_names(table)
    ledger.add_events(table, entries)
    store_state(table, runner)
    start_heartbeat(table)
    withdraw_rematch_offers(table)
    changes.announce(changes.LOBBY)


def withdraw_rematch_offers(table: Table) -> None:
    """The notices that invite people to this table, if it is a rematch. They belong to the old one."""
    withdraw(Notice.objects.filter(about=About.REMATCH, table__rematch=table))


def _publish_seed_hash(table: Table) -> None:
    table.seed_hash = seed_hash(table.seed)
    ledger.announce(table, DiceFixed(table.seed_hash))
    # It calls for no answer, so it does not count as unread for those who had read the rest.
    for seat in table.seats.filter(person__isnull=False):
        if seat.read.get(THREAD, 0) == table.post_count - 1:
            update(seat, read={**seat.read, THREAD: table.post_count})
