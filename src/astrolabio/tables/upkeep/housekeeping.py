"""Deleting what nobody needs any more. That is never a game, nor anybody who has or had a place in one."""

from datetime import datetime, timedelta
from itertools import chain

import msgspec
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, ForeignObjectRel, OuterRef, Q, QuerySet
from django.utils import timezone

from astrolabio.tables.models import Address, MailFailure, Message, Notice, Person, StoredStep, Token
from astrolabio.tables.notices.mail_log import FAILURES_KEPT
from astrolabio.tables.store.happenings import Happening, people_in

EVERY = timedelta(days=1)
GUESTS_KEPT = timedelta(days=30)
SEEN_NOTICES_KEPT = timedelta(days=30)
UNSEEN_NOTICES_KEPT = timedelta(days=180)

# These go with a guest. A row of any other model that names one, such as a seat, keeps them.
_BELONGINGS = (Address, Notice, Token)
# Few enough that no move waits long for the database.
_GUESTS_AT_ONCE = 50


def tidy_up() -> None:
    now = timezone.now()
    Session.objects.filter(expire_date__lt=now).delete()
    Notice.objects.filter(
        Q(seen=True, at__lt=now - SEEN_NOTICES_KEPT) | Q(at__lt=now - UNSEEN_NOTICES_KEPT)
    ).delete()
    MailFailure.objects.filter(at__lt=now - FAILURES_KEPT).delete()
    _delete_idle_guests(now - GUESTS_KEPT)


def _delete_idle_guests(before: datetime) -> None:
    idle = set(_idle_guests(before).values_list("pk", flat=True))
    unnamed = sorted(idle - _named_in_happenings()) if idle else []
    for start in range(0, len(unnamed), _GUESTS_AT_ONCE):
        with transaction.atomic():
            # They are locked and looked at again, since one may have sat down meanwhile.
            locked = Person.objects.select_for_update().filter(
                pk__in=unnamed[start : start + _GUESTS_AT_ONCE]
            )
            _idle_guests(before).filter(pk__in=list(locked.values_list("pk", flat=True))).delete()


def _idle_guests(before: datetime) -> QuerySet[Person]:
    """A banned one stays, since that is what keeps their browser out."""
    guests = Person.objects.filter(login=None, merged_into=None, is_active=True, joined__lt=before)
    for relation in Person._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and relation.related_model not in _BELONGINGS:
            rows = relation.field.model._base_manager.filter(**{relation.field.name: OuterRef("pk")})
            guests = guests.filter(~Exists(rows))
    return guests.exclude(last_login__gte=before)


def _named_in_happenings() -> set[int]:
    """A former host, say, whom only a table's story still names."""
    stored = (
        model.objects.exclude(happening="").values_list("happening", flat=True).iterator()
        for model in (StoredStep, Message)
    )
    return {
        person for one in chain(*stored) for person in people_in(msgspec.json.decode(one, type=Happening))
    }
