"""What moderators can do. Each measure is written in their log, in the transaction that takes it."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from astrolabio.engine import Refusal
from astrolabio.tables.club.moderation import reports
from astrolabio.tables.models import About, Measure, Notice, Person, Report
from astrolabio.tables.notices.raising import notify_without_table, withdraw
from astrolabio.tables.people.departures import set_banned
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.storage import changing
from astrolabio.tables.talk.posting import count_hidden

Kind = Measure.Kind
MUTE_HOURS = (1, 24, 7 * 24, 30 * 24)
SANCTIONS = (Kind.WARN, Kind.MUTE, Kind.BAN)
ON_PEOPLE = (*SANCTIONS, Kind.UNMUTE, Kind.READMIT, Kind.APPOINT, Kind.RELIEVE)
# The same measure again within this time is a second tap.
_REPEAT = timedelta(minutes=1)
_MOST_SHOWN = 20


@transaction.atomic
def decide(
    moderator: Person, report_id: str, *, hide: bool, sanction: Kind | None, note: str = "", hours: int = 0
) -> None:
    """Closes the report, and any other of the same post. With no measure, it is dismissed."""
    report = _report(moderator, report_id)
    if not Report.objects.filter(pk=report.pk, closed=False).update(closed=True):
        raise Refusal(Why.REPORT_CLOSED)
    report.message.reports.update(closed=True)
    author, note = report.message.author, reports.checked_note(note)
    if hide:
        _set_hidden(moderator, report, True, "" if sanction and author else note)
    if sanction in SANCTIONS and author is not None:
        take(moderator, sanction, author, note=note, hours=hours, report=report)
    elif not hide:
        Measure.objects.create(kind=Kind.DISMISS, by=moderator, person=author, report=report, note=note)
    reports.refresh_calls()


@transaction.atomic
def set_hidden(moderator: Person, report_id: str, hidden: bool) -> None:
    """For second thoughts about a report that is closed."""
    report = _report(moderator, report_id)
    if report.message.moderated != hidden:
        _set_hidden(moderator, report, hidden)


@transaction.atomic
def take(
    by: Person | None,
    kind: Kind,
    person: Person,
    *,
    note: str = "",
    hours: int = 0,
    report: Report | None = None,
) -> None:
    """One of `ON_PEOPLE`. `by` is None for the command line, which may do anything."""
    if by is not None and not may_take(by, kind, person):
        raise Refusal(Why.NOT_YOURS_TO_MODERATE)
    note, now = reports.checked_note(note), timezone.now()
    if kind == Kind.WARN and not note:
        raise Refusal(Why.EMPTY_WARNING)
    if kind == Kind.MUTE and hours not in MUTE_HOURS:
        raise Refusal(Why.NOT_OFFERED)
    hours, until = (hours, now + timedelta(hours=hours)) if kind == Kind.MUTE else (0, None)
    last = person.measures.filter(at__gt=now - _REPEAT).first()
    if last and (last.kind, last.by, last.note, last.report, last.hours) == (kind, by, note, report, hours):
        return
    Measure.objects.create(kind=kind, by=by, person=person, report=report, note=note, until=until, at=now)
    match kind:
        case Kind.WARN:
            notify_without_table([person.pk], About.WARNED)
        case Kind.MUTE | Kind.UNMUTE:
            person.muted_until = until
            person.save(update_fields=["muted_until"])
            withdraw(Notice.objects.filter(person=person, about=About.MUTED))
            notify_without_table([person.pk] if until else [], About.MUTED)
        case Kind.BAN | Kind.READMIT:
            set_banned(person, kind == Kind.BAN)
        case Kind.APPOINT | Kind.RELIEVE:
            person.is_moderator = kind == Kind.APPOINT
            person.save(update_fields=["is_moderator"])
            reports.refresh_calls()


def may_take(by: Person, kind: Kind, person: Person) -> bool:
    """Nobody moderates an admin, and only an admin names or moderates a moderator."""
    if kind not in ON_PEOPLE or not by.moderates or person.is_admin:
        return False
    if kind in (Kind.APPOINT, Kind.RELIEVE):
        return by.is_admin and not person.is_guest
    return by.is_admin or not person.is_moderator


def offered(by: Person | None, person: Person | None) -> list[Kind]:
    """The measures that they may take on that person, and that would change something."""
    if by is None or person is None:
        return []
    kinds = [Kind.WARN, Kind.MUTE, *([Kind.UNMUTE] if person.is_muted else []), Kind.BAN]
    kinds.append(Kind.RELIEVE if person.is_moderator else Kind.APPOINT)
    return [kind for kind in (kinds if person.is_active else [Kind.READMIT]) if may_take(by, kind, person)]


def log_for(moderator: Person) -> QuerySet[Measure]:
    """Newest first, and without the measures on reports that are kept from this moderator."""
    shown = Q(report=None) | Q(Exists(reports.reports_for(moderator).filter(pk=OuterRef("report"))))
    return Measure.objects.filter(shown).prefetch_related("by", "person")


def on_record(person: Person, reader: Person | None) -> list[Measure]:
    """The latest measures against somebody, for them or for a moderator. A dismissed report is none."""
    if reader is None or not (reader == person or reader.moderates):
        return []
    shown = person.measures.all() if reader == person else log_for(reader).filter(person=person)
    return list(shown.exclude(kind__in=(Kind.DISMISS, Kind.APPOINT, Kind.RELIEVE))[:_MOST_SHOWN])


def _report(moderator: Person, report_id: str) -> Report:
    report = reports.reports_for(moderator).filter(pk=report_id).first()
    if report is None:
        raise Refusal(Why.NOT_YOURS_TO_MODERATE)
    return report


def _set_hidden(moderator: Person, report: Report, hidden: bool, note: str = "") -> None:
    post = report.message
    with changing(post.table_id) as table:
        table.messages.filter(pk=post.pk).update(hidden=hidden, moderated=hidden)
        count_hidden(table)
    kind = Kind.HIDE if hidden else Kind.SHOW
    Measure.objects.create(kind=kind, by=moderator, person=post.author, report=report, note=note)
    notify_without_table([post.author_id] if hidden else [], About.POST_HIDDEN)
