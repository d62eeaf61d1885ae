"""Leaving out of an update what the browser already shows."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from hashlib import blake2b

from markupsafe import Markup

_held: ContextVar[Container[str]] = ContextVar("held", default=())


@contextmanager
def browser_holding(digests: Container[str]) -> Iterator[None]:
    token = _held.set(digests)
    try:
        yield
    finally:
        _held.reset(token)


def steady(element: Markup) -> Markup:
    """For one large element that seldom changes. It may hold lights, but no part and no field."""
    html = str(element)
    digest = blake2b(html.encode(), digest_size=6).hexdigest()
    if digest in _held.get():
        return Markup(f'<template data-same="{digest}"></template>')
    return Markup(html.replace(">", f' data-steady="{digest}">', 1))
