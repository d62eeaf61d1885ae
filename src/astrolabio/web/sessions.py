"""Django's sessions and accounts, read with prepared queries, since every request and stream reads both."""

from datetime import datetime

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from astrolabio.tables.models import Person
from astrolabio.tables.prepared import first, prepared


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        # A key comes from a cookie, and PostgreSQL refuses text with a NUL in it.
        key = self.session_key or ""
        session = first(_live_sessions(key, timezone.now())) if key.isalnum() else None
        if session is None:
            self._session_key = None
        return session


class Accounts(ModelBackend):
    """Stored sessions name this class, so it cannot move."""

    def get_user(self, user_id: int) -> Person | None:
        return first(_active_people(user_id))


@prepared
def _live_sessions(key: str, now: datetime) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key, expire_date__gt=now)


@prepared
def _active_people(person: int) -> QuerySet[Person]:
    return Person.objects.filter(pk=person, is_active=True)
