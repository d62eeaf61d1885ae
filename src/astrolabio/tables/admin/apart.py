"""The way into a process that has not set Django up, and so cannot import a model yet."""

from pkgutil import resolve_name

import django


def call(function: str) -> str:
    django.setup()
    return str(resolve_name(function)() or "")
