"""Posting a letter to Discord, Telegram or ntfy. Each is one request, whose answer says what to do next."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qs

import msgspec

from astrolabio.tables.notices.failures import AddressGone, AddressMoved, TryLater, Undelivered
from astrolabio.tables.notices.letters import Letter

DISCORD = "https://discord.com/api/v10"
TELEGRAM = "https://api.telegram.org"
NTFY = "https://ntfy.sh"
TIMEOUT_SECONDS = 10

# In UTF-8. Discord takes 2,000 characters, Telegram 4,096, and ntfy 4,096 bytes.
_DISCORD_BYTES, _OTHER_BYTES = 2_000, 3_500
_TELEGRAM_GONE = re.compile(r"chat not found|thread not found|TOPIC_DELETED|chat was deleted")
_ZERO_WIDTH_SPACE = "\u200b"


class _Parameters(msgspec.Struct):
    retry_after: float | None = None
    migrate_to_chat_id: int | None = None


class _Answer(msgspec.Struct):
    """Discord's error has a `code`, and Telegram's a `description` and `parameters`."""

    status: int = 0
    code: int = 0
    retry_after: float | None = None
    description: str = ""
    parameters: _Parameters = msgspec.field(default_factory=_Parameters)


def post(target: str, letter: Letter) -> None:
    """`target` is as `targets.chat_target` wrote it."""
    scheme, _, rest = target.partition("://")
    place, _, query = rest.partition("?")
    options = {name: values[0] for name, values in parse_qs(query).items()}
    if scheme == "discord":
        answer = _to_discord(place, options.get("thread"), letter)
    elif scheme == "tgram":
        answer = _to_telegram(place, letter)
    else:
        host, _, topic = place.rpartition("/")
        answer = _to_ntfy(f"{scheme.replace('ntfy', 'http')}://{host}" if host else NTFY, topic, letter)
    if not 200 <= answer.status < 300:
        raise Undelivered(f"HTTP {answer.status}")


def _to_discord(webhook: str, thread: str | None, letter: Letter) -> _Answer:
    text = _fitted(f"{letter.subject}\n{letter.body}", letter, _without_markdown, _DISCORD_BYTES)
    message = {"content": text, "allowed_mentions": {"parse": []}}
    # Without `wait`, Discord answers before it knows whether it can post the message.
    answer = _send(f"{DISCORD}/webhooks/{webhook}", message, {"wait": "true", "thread_id": thread})
    unknown_channel = 10_003
    if answer.status in (401, 404) or answer.code == unknown_channel:
        raise AddressGone(f"HTTP {answer.status}")
    return answer


def _to_telegram(place: str, letter: Letter) -> _Answer:
    token, _, chat = place.partition("/")
    chat, _, topic = chat.partition(":")
    text = _fitted(f"{letter.subject}\n{letter.body}", letter, _without_mentions, _OTHER_BYTES)
    message: dict[str, Any] = {"chat_id": chat, "text": text, "link_preview_options": {"is_disabled": True}}
    if topic:
        message["message_thread_id"] = int(topic)
    answer = _send(f"{TELEGRAM}/bot{token}/sendMessage", message)
    if answer.parameters.migrate_to_chat_id is not None:
        raise AddressMoved(f"tgram://{token}/{answer.parameters.migrate_to_chat_id}")
    if answer.status in (401, 403, 404) or _TELEGRAM_GONE.search(answer.description):
        raise AddressGone(f"HTTP {answer.status}")
    return answer


def _to_ntfy(server: str, topic: str, letter: Letter) -> _Answer:
    text = _fitted(letter.body, letter, _without_mentions, _OTHER_BYTES)
    title = _without_mentions(letter.subject)
    answer = _send(f"{server}/", {"topic": topic, "title": title, "message": text, "click": letter.link})
    if answer.status in (401, 403, 404, 410):
        raise AddressGone(f"HTTP {answer.status}")
    return answer


def _send(url: str, message: dict[str, Any], query: dict[str, str | None] | None = None) -> _Answer:
    # Slow to import, and most sites never need it.
    import requests

    body, headers = msgspec.json.encode(message), {"Content-Type": "application/json"}
    response = requests.post(
        url, body, params=query, headers=headers, timeout=TIMEOUT_SECONDS, allow_redirects=False
    )
    try:
        answer = msgspec.json.decode(response.content, type=_Answer)
    except ValueError:
        answer = _Answer()
    answer.status = response.status_code
    if answer.status == 429:
        raise TryLater(
            response.headers.get("Retry-After") or answer.retry_after or answer.parameters.retry_after
        )
    return answer


def _fitted(text: str, letter: Letter, escaped: Callable[[str], str], most_bytes: int) -> str:
    """The text with all but the site's own links escaped. A long one is cut, and keeps the letter's link."""
    site = "/".join(letter.link.split("/")[:3])
    own_link = re.compile(rf"{re.escape(site)}/[\w/-]*")
    whole = "\n".join(line if own_link.fullmatch(line) else escaped(line) for line in text.splitlines())
    if len(whole.encode()) <= most_bytes:
        return whole
    ending = f"…\n{letter.link}"
    return whole.encode()[: most_bytes - len(ending.encode())].decode(errors="ignore").rstrip("\\") + ending


def _without_markdown(line: str) -> str:
    """Discord shows any punctuation mark as it is if a backslash comes before it."""
    escaped = re.sub(r"[\\*_~`|<>#\[\]()@-]|:(?=\S)", r"\\\g<0>", line)
    return re.sub(r"^(\s*\d+)\.", r"\1\\.", escaped)


def _without_mentions(line: str) -> str:
    """Telegram links any `@name`, and some of ntfy's apps read `[here](elsewhere)`, even in plain text."""
    return re.sub(r"[@\]]", rf"\g<0>{_ZERO_WIDTH_SPACE}", line)
