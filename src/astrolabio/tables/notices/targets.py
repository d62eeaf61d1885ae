"""What an address may point at: known services and the hosts that the admin allows, and nothing else."""

import re
from urllib.parse import urlsplit

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from astrolabio.engine import Refusal
from astrolabio.tables.models.notices import TARGET_LENGTH
from astrolabio.tables.refusals import Why

# The Apprise URL is rebuilt from what was matched, so no parameter can send it elsewhere.
_CHAT_SERVICES = (
    (
        "Discord",
        r"(?:https://discord(?:app)?\.com/api/webhooks/|discord://)(\d+)/([\w-]+)/?",
        "discord://{}/{}",
    ),
    ("Telegram", r"tgram://(\d+:[\w-]+)/(-?\d+)/?", "tgram://{}/{}"),
    ("ntfy", r"(?:https://ntfy\.sh/|ntfys?://)([\w-]{1,64})/?", "ntfy://{}?mode=cloud"),
)
_OWN_NTFY = r"http(s?)://([\w.:-]+)/([\w-]{1,64})/?"
_PUSH_HOST = (
    r"fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.(push\.apple|notify\.windows)\.com"
)
_MAIL_LENGTH = 254


class _Keys(msgspec.Struct):
    p256dh: str
    auth: str


class _Subscription(msgspec.Struct):
    endpoint: str
    keys: _Keys


def chat_target(typed: str) -> tuple[str, str]:
    """The Apprise URL, and a label that gives none of its secret away."""
    typed = typed.strip()
    if len(typed) < TARGET_LENGTH // 2:
        for label, pattern, target in _CHAT_SERVICES:
            if found := re.fullmatch(pattern, typed, re.ASCII):
                return target.format(*found.groups()), label
        if (found := re.fullmatch(_OWN_NTFY, typed, re.ASCII)) and found[2].lower() in settings.NOTIFY_HOSTS:
            return "ntfy{}://{}/{}?mode=private".format(*found.groups()), f"ntfy ({found[2]})"
    raise Refusal(Why.UNKNOWN_SERVICE)


def push_target(typed: str) -> tuple[str, str]:
    try:
        subscription = msgspec.json.decode(typed, type=_Subscription)
        endpoint = urlsplit(subscription.endpoint)
    except ValueError as error:
        raise Refusal(Why.UNKNOWN_PUSH_SERVICE) from error
    known = endpoint.scheme == "https" and re.fullmatch(_PUSH_HOST, endpoint.netloc)
    allowed = endpoint.scheme in ("http", "https") and endpoint.netloc in settings.NOTIFY_HOSTS
    # Parsers disagree on where a host ends when a URL holds spaces or backslashes.
    plain = re.fullmatch(r"[!-\[\]-~]+", subscription.endpoint)
    target = msgspec.json.encode(subscription).decode()
    if not (known or allowed) or not plain or len(target) > TARGET_LENGTH:
        raise Refusal(Why.UNKNOWN_PUSH_SERVICE)
    return target, endpoint.netloc


def mail_target(typed: str) -> tuple[str, str]:
    if not settings.EMAIL_HOST:
        raise Refusal(Why.MAIL_IS_OFF)
    address = typed.strip()
    try:
        validate_email(address if len(address) <= _MAIL_LENGTH else "")
    except ValidationError as error:
        raise Refusal(Why.BAD_MAIL_ADDRESS) from error
    return address, address
