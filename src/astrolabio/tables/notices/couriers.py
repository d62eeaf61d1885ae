"""Handing a letter to a mail server, a push service or a chat. Each raises if it was not taken."""

import base64
import json
import re
from collections.abc import Callable
from email.utils import parseaddr
from functools import cache
from hashlib import sha256
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from django.conf import settings

from astrolabio.tables.models import Address
from astrolabio.tables.notices import chats, mail
from astrolabio.tables.notices.failures import AddressGone, TryLater, Undelivered
from astrolabio.tables.notices.letters import Letter
from astrolabio.tables.refusals import table_voice
from astrolabio.tables.store import queries

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey

_PUSH_LIFETIME = 86_400
_PUBLIC_HOST = re.compile(
    r".+\.(?!(local|localhost|localdomain|lan|home|internal|invalid|test|arpa)$)[a-z][\w-]+"
)
_NO_CONTACT = "mailto:astrolabio@example.com"


def deliver(address: Address, letter: Letter) -> None:
    _COURIERS[address.kind](address, letter)


def push_public_key() -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _push_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def push_contact(origin: str) -> str:
    """Whom a push service may write to. Apple refuses all but a bare address at a public domain."""
    site = urlsplit(settings.SITE_URL or origin).hostname
    for contact in (parseaddr(settings.DEFAULT_FROM_EMAIL)[1], f"astrolabio@{site}"):
        user, _, host = contact.rpartition("@")
        if user and contact.isascii() and _PUBLIC_HOST.fullmatch(host.lower()):
            return f"mailto:{contact}"
    return _NO_CONTACT


@cache
def _push_key() -> "EllipticCurvePrivateKey":
    """Derived from the site's secret key, so that there is no second key to keep or to share."""
    # It takes 7 MB, and only push needs it.
    from cryptography.hazmat.primitives.asymmetric import ec

    secret = int.from_bytes(sha256(f"push|{settings.SECRET_KEY}".encode()).digest()[:31])
    return ec.derive_private_key(secret + 1, ec.SECP256R1())


def _by_mail(address: Address, letter: Letter) -> None:
    body = letter.body
    if letter.stop_link:
        body += f"\n\n-- \n{table_voice(address.language).say('notice.stop')}\n{letter.stop_link}"
    mail.send(address.target, letter.subject, body, address, letter.stop_link)


def _by_push(address: Address, letter: Letter) -> None:
    # Slow to import, and most sites never need them.
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    waiting = queries.tables_waiting_for(address.person_id) if address.person_id else []
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                json.loads(address.target),
                json.dumps({"title": letter.subject, "link": letter.link, "waiting": len(waiting)}),
                vapid_private_key=Vapid(_push_key()),
                vapid_claims={"sub": push_contact(address.origin)},
                ttl=_PUSH_LIFETIME,
                timeout=chats.TIMEOUT_SECONDS,
                requests_session=session,
            )
        except WebPushException as error:
            response: Any = error.response
            status = None if response is None else response.status_code
            if status == 429:
                raise TryLater(response.headers.get("Retry-After")) from error
            raise (AddressGone if status in (404, 410) else Undelivered)(f"HTTP {status}") from error


def _by_chat(address: Address, letter: Letter) -> None:
    chats.post(address.target, letter)


_COURIERS: dict[str, Callable[[Address, Letter], None]] = {
    "mail": _by_mail,
    "push": _by_push,
    "chat": _by_chat,
}
