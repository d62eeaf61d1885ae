"""Tables that cannot go on, and what an admin can do about one without seeing its secrets."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from astrolabio.engine import Refusal
from astrolabio.engine.registry import game_ids
from astrolabio.tables.console import ending, pauses
from astrolabio.tables.models import Table
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.games import title_of
from astrolabio.tables.store.happenings import Authority
from astrolabio.tables.store.storage import changing

CLOCKS_PATIENCE = timedelta(minutes=5)
BOTS_PATIENCE = timedelta(minutes=30)
MOST_LISTED = 20


class Cause(StrEnum):
    NO_GAME = auto()
    SET_ASIDE = auto()
    CLOCK = auto()
    BOTS = auto()


class Stuck(NamedTuple):
    id: str
    title: str
    cause: Cause


def stuck_tables(among: Q | None = None) -> list[Stuck]:
    """Up to `MOST_LISTED` for each cause. A table that has several is under the first."""
    now, playing = timezone.now(), Q(status=Table.Status.PLAYING)
    causes = {
        Cause.NO_GAME: playing & ~Q(game__in=game_ids()),
        Cause.SET_ASIDE: playing & Q(rules_failed=True),
        Cause.CLOCK: Q(deadline__lt=now - CLOCKS_PATIENCE),
        Cause.BOTS: Q(bots_due=True, bots_answered__lt=now - BOTS_PATIENCE),
    }
    found: dict[str, Stuck] = {}
    for cause, condition in causes.items():
        ids = Table.objects.filter(condition, among or Q()).order_by("pk").values("pk")[:MOST_LISTED]
        for table in Table.objects.filter(pk__in=ids).only("title", "game"):
            found.setdefault(table.pk, Stuck(table.pk, title_of(table), cause))
    return list(found.values())


def cause_at(table_id: str) -> Cause | None:
    return next((one.cause for one in stuck_tables(Q(pk=table_id))), None)


def try_again(table_id: str) -> None:
    with _stuck(table_id) as table:
        if table.paused_at is not None:
            pauses.resume(table, Authority.SITE, unexpected=True)
        table.bots_claimed = None


def call_off(table_id: str) -> None:
    with _stuck(table_id) as table:
        ending.call_off(table, Authority.SITE, ())


@contextmanager
def _stuck(table_id: str) -> Iterator[Table]:
    """An admin may be a player, and so has no say at a table that can go on."""
    with changing(table_id) as table:
        if not table.playing or cause_at(table_id) in (None, Cause.NO_GAME):
            raise Refusal(Why.NOT_STUCK)
        yield table
