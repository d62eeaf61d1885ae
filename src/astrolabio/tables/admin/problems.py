"""What in the site's status needs the admin, and the notice that tells them when something new does."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from astrolabio.engine import Voice
from astrolabio.tables.admin import stuck
from astrolabio.tables.admin.status import Status, look, size_in_words, span_in_words
from astrolabio.tables.models import About, Notice, Person, ReportedProblem
from astrolabio.tables.notices.raising import notify_without_table, withdraw
from astrolabio.tables.refusals import table_voice
from astrolabio.tables.upkeep import daily_backups

LEAST_FREE_BYTES = 500 * 2**20
PATIENCE = {"clocks": stuck.CLOCKS_PATIENCE, "bots": stuck.BOTS_PATIENCE, "notices": timedelta(minutes=15)}
BACKUP_PATIENCE = daily_backups.EVERY + timedelta(hours=2)
# A problem that comes back sooner than this is not announced again.
FORGOTTEN_AFTER = timedelta(hours=1)


@dataclass(frozen=True)
class Problem:
    # The same for as long as it is the same problem.
    key: str
    # Says what is wrong and what to do.
    sentence: str


def problems_in(status: Status, voice: Voice) -> list[Problem]:
    return [*_of_the_site(status, voice), *_of_tables(status, voice)]


def tell_admins() -> None:
    now, keys = timezone.now(), [problem.key for problem in problems_in(look(), table_voice("en"))]
    if not keys and not ReportedProblem.objects.exists():
        return
    with transaction.atomic():
        ReportedProblem.objects.filter(last_seen__lt=now - FORGOTTEN_AFTER).delete()
        new = [
            ReportedProblem.objects.update_or_create(key=key, defaults={"last_seen": now})[1] for key in keys
        ]
        if any(new):
            admins = Person.objects.filter(is_admin=True, is_active=True)
            notify_without_table(admins.values_list("pk", flat=True), About.PROBLEM)
        elif not ReportedProblem.objects.exists():
            withdraw(Notice.objects.filter(about=About.PROBLEM))


def _of_the_site(status: Status, voice: Voice) -> Iterator[Problem]:
    def problem(key: str, **facts: object) -> Problem:
        return Problem(key, voice.say(f"problem.{key}", **facts))

    if status.free_bytes < LEAST_FREE_BYTES:
        yield problem("disk", free=size_in_words(status.free_bytes, voice), folder=status.folder)
    if status.backup_failure == daily_backups.NO_ROOM:
        yield problem("no_room", folder=status.backup_folder)
    elif status.backup_failure:
        yield problem("backup_failed", folder=status.backup_folder, cause=status.backup_failure)
    elif status.people and status.unsaved_for > BACKUP_PATIENCE:
        yield problem("backup_old", span=span_in_words(status.unsaved_for, voice))
    for name, span in status.behind.items():
        if span > PATIENCE[name]:
            yield problem(name, span=span_in_words(span, voice))
    if failure := next((one for one in status.mail_failures if one.standing), None):
        yield problem("mail", reply=failure.reply)


def _of_tables(status: Status, voice: Voice) -> Iterator[Problem]:
    """Late clocks and bots are the site's problem, however many tables they hold up."""
    for table in status.stuck:
        if table.cause in (stuck.Cause.NO_GAME, stuck.Cause.SET_ASIDE):
            sentence = voice.say(f"problem.{table.cause}", title=table.title, id=table.id)
            yield Problem(f"table:{table.id}", sentence)
