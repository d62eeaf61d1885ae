"""Handing a letter to a mail server, a push service or a chat. Each raises if it was not taken."""

import base64
import json
import re
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.core.mail import EmailMessage

from astrolabio.tables.models import Address
from astrolabio.tables.notices.letters import Letter
from astrolabio.tables.refusals import table_voice

TIMEOUT_SECONDS = 10
_PUSH_LIFETIME = 86_400
_GONE = (404, 410)
_ZERO_WIDTH_SPACE = "\u200b"


class Undelivered(Exception):
    pass


class AddressGone(Exception):
    """The browser has dropped its subscription."""


def deliver(address: Address, letter: Letter) -> None:
    _COURIERS[address.kind](address, letter)


def push_public_key() -> str:
    point = _push_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


@cache
def _push_key() -> ec.EllipticCurvePrivateKey:
    """Derived from the site's secret key, so that there is no second key to keep or to share."""
    secret = int.from_bytes(sha256(f"push|{settings.SECRET_KEY}".encode()).digest()[:31])
    return ec.derive_private_key(secret + 1, ec.SECP256R1())


def _by_mail(address: Address, letter: Letter) -> None:
    body, headers = letter.body, {}
    if letter.stop_link:
        body += f"\n\n-- \n{table_voice(address.language).say('notice.stop')}\n{letter.stop_link}"
        headers = {
            "List-Unsubscribe": f"<{letter.stop_link}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }
    EmailMessage(letter.subject, body, to=[address.target], headers=headers).send()


def _by_push(address: Address, letter: Letter) -> None:
    # Slow to import, and most sites never need them.
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                json.loads(address.target),
                json.dumps({"title": letter.subject, "link": letter.link}),
                vapid_private_key=Vapid(_push_key()),
                vapid_claims={"sub": f"mailto:{settings.DEFAULT_FROM_EMAIL}"},
                ttl=_PUSH_LIFETIME,
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
        except WebPushException as error:
            response: Any = error.response
            raise (
                AddressGone if response is not None and response.status_code in _GONE else Undelivered
            ) from error


def _by_chat(address: Address, letter: Letter) -> None:
    import apprise

    service = apprise.Apprise()
    service.add(f"{address.target}{'&' if '?' in address.target else '?'}redirect=no&image=no")
    if not service.notify(_inert(letter.body), _inert(letter.subject), body_format=apprise.NotifyFormat.TEXT):
        raise Undelivered


def _inert(text: str) -> str:
    """A name such as `@everyone` or `[here](elsewhere)` must stay text in a chat."""
    return re.sub(r"[@\]]", rf"\g<0>{_ZERO_WIDTH_SPACE}", text)


_COURIERS: dict[str, Callable[[Address, Letter], None]] = {
    "mail": _by_mail,
    "push": _by_push,
    "chat": _by_chat,
}
