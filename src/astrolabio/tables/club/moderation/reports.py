"""Reporting a post, and which reports each moderator may read."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.crypto import salted_hmac

from astrolabio.engine import Refusal
from astrolabio.forum.text import tidy
from astrolabio.tables.limits import fitting, spend
from astrolabio.tables.models import About, Message, Notice, Person, Report, Reserve, Seat, Stint, Table
from astrolabio.tables.models.audience import reaching
from astrolabio.tables.notices.raising import notify_without_table, withdraw
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.prepared import prepared

NOTE_LENGTH = 1_000
# How many of the posts before and after a reported one can go with it.
_BEFORE, _AFTER = 3, 2


def handle_of(message: Message) -> str:
    """What a page calls a post. A private one has no number, and its id would count others' secret posts."""
    return str(message.number) if message.number else _private_handle(message.pk)


def may_report(visit: Visit, post: Message) -> bool:
    by_somebody = post.event_id is None and not (post.happening or post.remark) and not post.hidden
    return by_somebody and visit.person is not None and post.author_id != visit.person.pk


def find_post(visit: Visit, handle: str) -> Message | None:
    """One that the visitor can read, and that a person wrote."""
    posts = _readable(visit)
    if handle.isascii() and handle.isdecimal() and len(handle) < 10:
        return posts.filter(number=int(handle)).first()
    private = posts.filter(number=None).values_list("pk", flat=True)
    return posts.filter(pk__in=[pk for pk in private if _private_handle(pk) == handle]).first()


def surroundings(visit: Visit, post: Message) -> list[Message]:
    """The post among its neighbours in its channel, as far as the visitor can read them."""
    others = _readable(visit).filter(channel=post.channel)
    before = list(others.filter(pk__lt=post.pk).order_by("-pk")[:_BEFORE])
    return [*before[::-1], post, *others.filter(pk__gt=post.pk).order_by("pk")[:_AFTER]]


@transaction.atomic
def report(visit: Visit, handle: str, reason: str, context: Sequence[str] = ()) -> Report:
    """`context` has the handles of the neighbouring posts that the reporter chose to send with it."""
    post = find_post(visit, handle)
    if post is None or not may_report(visit, post):
        raise Refusal(Why.NOT_REPORTABLE)
    reason = checked_note(reason)
    spend("reports_per_hour", visit.person)
    chosen = [one.pk for one in surroundings(visit, post) if one != post and handle_of(one) in context]
    made, is_new = post.reports.get_or_create(
        reporter=visit.person, defaults={"reason": reason, "context": chosen}
    )
    if is_new:
        _call(readers_of(made))
    return made


def checked_note(typed: str) -> str:
    return fitting(typed, NOTE_LENGTH, tidy)


def moderators() -> QuerySet[Person]:
    return Person.objects.filter(Q(is_admin=True) | Q(is_moderator=True), is_active=True).order_by("login")


def readers_of(made: Report) -> list[Person]:
    return [one for one in moderators() if reports_for(one).filter(pk=made.pk).exists()]


def reports_for(moderator: Person) -> QuerySet[Report]:
    """The one filter between reports and moderators.

    One from a private channel is kept from whoever plays in that game, has played in it or waits to, until
    it is over. Only an admin is shown reports of their own posts.
    """
    if not moderator.moderates:
        return Report.objects.none()
    allowed = (
        Report.objects.all() if moderator.is_admin else Report.objects.exclude(message__author=moderator)
    )
    playing = [table for (table,) in _tables_played_by(moderator.pk)]
    return allowed.exclude(message__number=None, message__table__in=playing) if playing else allowed


@prepared
def _tables_played_by(person: int) -> QuerySet[Table, tuple[str]]:
    places = (Seat.objects.all(), Stint.objects.exclude(seat=None), Reserve.objects.all())
    at_any = reduce(or_, (Q(pk__in=rows.filter(person=person).values("table")) for rows in places))
    return Table.objects.filter(at_any, ended=None).values_list("pk")


def queue_of(moderator: Person) -> QuerySet[Report]:
    return reports_for(moderator).filter(closed=False).select_related("message__author").order_by("at")


@transaction.atomic
def read_report(moderator: Person, report_id: str) -> tuple[Report, list[Message]] | None:
    """The report with its posts, in order, and nothing else of that table."""
    found = reports_for(moderator).filter(pk=report_id).select_related("message__table", "reporter").first()
    if found is None:
        return None
    table = found.message.table
    if found.message.number is None and not table.finished:
        found.readings.get_or_create(person=moderator)
    posts = table.messages.filter(pk__in=[found.message_id, *found.context])
    return found, list(posts.select_related("author").order_by("pk"))


def refresh_calls() -> None:
    """Tells the moderators who have a report waiting and were not told, as when their game has just ended.

    It also takes the notice back from those who have none left.
    """
    waiting = [one for one in moderators() if queue_of(one).exists()]
    told = Notice.objects.filter(about=About.REPORT)
    withdraw(told.exclude(person__in=waiting))
    _call([one for one in waiting if not told.filter(person=one).exists()])


def _call(people: Sequence[Person]) -> None:
    notify_without_table([person.pk for person in people], About.REPORT)


def _readable(visit: Visit) -> QuerySet[Message]:
    posts = visit.table.messages.filter(
        reaching(visit.reader), event=None, happening="", remark__isnull=True, hidden=False
    )
    return posts.select_related("author")


def _private_handle(message_id: int) -> str:
    return "p" + salted_hmac("post", str(message_id)).hexdigest()[:16]
