"""Django's sessions, with those of release 1 brought up to date as they are read."""

from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.sessions.backends import db

# Each session names the class that logged it in, and Django logs it out if the settings lack that class.
_BACKEND_OF_RELEASE_1 = "astrolabio.web.sessions.Accounts"


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        # A key comes from a cookie, and PostgreSQL refuses text with a NUL in it.
        if not (self.session_key or "").isalnum():
            self._session_key = None
            return {}
        session = super().load()
        # Rows are signed. A migration that happened to run with the wrong key would skip them all, for good.
        if session.get(BACKEND_SESSION_KEY) == _BACKEND_OF_RELEASE_1:
            session[BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
            self.model.objects.filter(pk=self.session_key).update(session_data=self.encode(session))
        return session
