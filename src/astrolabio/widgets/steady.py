"""Leaving out of an update what the browser already shows.

The browser names what it holds by digests, each of the *facts* that an element was drawn from.
The server keeps nothing between requests, so no reader is ever given what was drawn for another.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from hashlib import blake2b
from typing import Any

import msgspec
from markupsafe import Markup

from astrolabio.widgets.page import Page

_held: ContextVar[Collection[str]] = ContextVar("held", default=())


@contextmanager
def browser_holding(digests: Collection[str]) -> Iterator[None]:
    token = _held.set(digests)
    try:
        yield
    finally:
        _held.reset(token)


def is_held(digest: str) -> bool:
    return digest in _held.get()


def holds_any() -> bool:
    return bool(_held.get())


def steady(page: Page[Any, Any], name: str, *facts: object, caller: Callable[[], str]) -> Markup:
    """For `{% call steady(page, name, facts…) %}`, whose body draws one element from only those facts."""
    digest = digest_on(page, name, facts)
    if is_held(digest):
        return gap(digest)
    html = page.ahead.steady[digest] = str(caller()).strip()
    return Markup(html.replace(">", f' data-steady="{digest}">', 1))


def digest_on(page: Page[Any, Any], *facts: object) -> str:
    """Of some facts, and of who reads them, in what language, under which names and with which picks."""
    if not page.ahead.setting:
        picks = [pair for pair in page.picks.pairs if pair[0] not in page.instant]
        reader = (page.viewer, page.voice.language, page.past, page.outcome)
        page.ahead.setting = digest_of(reader, list(page.names), page.bots, picks)
    return digest_of(page.ahead.setting, facts)


def digest_of(*facts: object) -> str:
    return blake2b(_ENCODER.encode(facts), digest_size=6).hexdigest()


def _as_text(fact: object) -> str:
    if isinstance(fact, str | Fraction):
        return str(fact)
    raise TypeError(f"a fact must be plain data, and this is a {type(fact).__name__}")


_ENCODER = msgspec.msgpack.Encoder(enc_hook=_as_text)


def gap(digest: str) -> Markup:
    """The browser fills it in."""
    return Markup(f'<template data-same="{digest}"></template>')
