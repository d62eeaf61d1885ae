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

# What is stored is rebuilt from what these match, so no parameter can send a notice elsewhere.
_DISCORD = (
    r"(?:(?:https://)?(?:(?:ptb|canary|www)\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/|discord://)"
    r"(\d+)/([\w-]+)/?(?:\?(?:wait=\w+&?)?(?:thread(?:_id)?=(\d+))?(?:&wait=\w+)?)?"
)
_TELEGRAM = r"tgram://(?:bot)?(\d+:[\w-]+)/(-?\d+|@?[a-z]\w+)(?:(?::|/?\?(?:topic|thread)=)(\d{1,18}))?/?"
_NTFY = r"(?:(?:(?:https?|ntfys?)://)?ntfy\.sh/|ntfys?://)([\w-]{1,64})/?"
_OWN_NTFY = r"(?:(https?|ntfys?)://)?([\w.:-]+)/([\w-]{1,64})/?"
_PUSH_HOST = (
    r"fcm\.googleapis\.com|jmt\d+\.google\.com|updates\.push\.services\.mozilla\.com"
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
    """The address as `chats.post` reads it, and a label that gives none of its secret away."""

    def read(pattern: str) -> tuple[str, ...]:
        # A phone puts a capital first. Tokens and topics keep the case in which they were typed.
        found = len(typed) < TARGET_LENGTH // 2 and re.fullmatch(pattern, typed.strip(), re.ASCII | re.I)
        return found.groups("") if found else ()

    if parts := read(_DISCORD):
        webhook, token, thread = parts
        return f"discord://{webhook}/{token}{thread and f'?thread={thread}'}", "Discord"
    if parts := read(_TELEGRAM):
        token, chat, topic = parts
        return f"tgram://{token}/{'@' if chat[0].isalpha() else ''}{chat}{topic and f':{topic}'}", "Telegram"
    if parts := read(_NTFY):
        return f"ntfy://{parts[0]}?mode=cloud", "ntfy"
    if (parts := read(_OWN_NTFY)) and (host := parts[1].lower()) in settings.NOTIFY_HOSTS:
        scheme = "ntfy" if parts[0].lower() in ("http", "ntfy") else "ntfys"
        return f"{scheme}://{host}/{parts[2]}?mode=private", f"ntfy ({host})"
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
