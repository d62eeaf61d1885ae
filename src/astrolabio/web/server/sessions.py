"""Django's sessions, read with prepared queries. Those of release 1 are brought up to date."""

from datetime import datetime
from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from astrolabio.tables.models import Person
from astrolabio.tables.store.prepared import first, prepared

# Each session names the class that logged it in, and Django logs it out if the settings lack that class.
_BACKEND_OF_RELEASE_1 = "astrolabio.web.sessions.Accounts"


@prepared
def _sessions(key: str, now: datetime) -> QuerySet[Session, tuple[str]]:
    return Session.objects.filter(session_key=key, expire_date__gt=now).values_list("session_data")


@prepared
def _active_people(person: int) -> QuerySet[Person]:
    return Person.objects.filter(pk=person, is_active=True)


class Accounts(ModelBackend):
    def get_user(self, user_id: int) -> Person | None:
        return first(_active_people(user_id))


class SessionStore(db.SessionStore):
    def is_empty(self) -> bool:
        """Django deletes the cookie of an empty session, which is right only if this request emptied it.

        Logging in changes the key. A request that was already on its way finds no session under the old one,
        and its answer would delete the new cookie, which is a guest's only key to their seats.
        """
        return self.modified and super().is_empty()

    def load(self) -> dict[str, Any]:
        # A key comes from a cookie, and PostgreSQL refuses text with a NUL in it.
        key = self.session_key or ""
        row = first(_sessions(key, timezone.now())) if key.isalnum() else None
        if row is None:
            self._session_key = None
            return {}
        session: dict[str, Any] = self.decode(row[0])
        # Rows are signed. A migration that happened to run with the wrong key would skip them all, for good.
        if session.get(BACKEND_SESSION_KEY) == _BACKEND_OF_RELEASE_1:
            session[BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
            self.model.objects.filter(pk=self.session_key).update(session_data=self.encode(session))
        return session
