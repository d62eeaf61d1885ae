"""Jinja, set up the same way for the site and for every screen."""

from collections.abc import Callable, Hashable, Iterator, MutableMapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup

from astrolabio.engine import Text, Voice
from astrolabio.engine.codec import tag_of
from astrolabio.widgets.ahead import lights, part
from astrolabio.widgets.marks import mark_path
from astrolabio.widgets.steady import steady

_WIDGET_TEMPLATES = Path(__file__).with_name("templates")

# Jinja caches a macro only if it is imported without the template's context, so macros find the voice here.
_voice: ContextVar[Voice] = ContextVar("voice")


class _Context(Context):
    def call(
        self, callee: Any, /, *args: Any, _loop_vars: object = None, _block_vars: object = None, **kwargs: Any
    ) -> Any:
        """Jinja's own first asks each callee whether it wants the context. That was a tenth of a page."""
        return callee(*args, **kwargs)


class _Environment(Environment):
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """One flat dictionary. Jinja's own is a chain of them, which is slow to walk on every import."""
        return {**self.globals, **(d or {})}


def environment(*folders: Path) -> Environment:
    env = _Environment(
        loader=FileSystemLoader([*folders, _WIDGET_TEMPLATES]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.globals.update(say=say, name=_name, listing=_listing, mark_path=mark_path, remembered=_remembered)
    env.globals.update(part=part, lights=lights, steady=steady)
    env.filters.update(json=_json, signed=signed, local=_local, tag=tag_of)
    return env


@contextmanager
def speaking(voice: Voice) -> Iterator[None]:
    token = _voice.set(voice)
    try:
        yield
    finally:
        _voice.reset(token)


def render(env: Environment, template: str, voice: Voice, /, **context: object) -> Markup:
    with speaking(voice):
        return Markup(env.get_template(template).render(voice=voice, **context))


def say(key: str, /, **facts: object) -> str:
    return _voice.get().say(key, **facts)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def _remembered(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """Caches what a macro draws. The macro must depend only on its arguments and on the language."""

    @lru_cache(maxsize=2_048, typed=True)
    def drawn(language: str, /, *args: Hashable, **kwargs: Hashable) -> Markup:
        return macro(*args, **kwargs)

    return lambda *args, **kwargs: drawn(_voice.get().language, *args, **kwargs)


def _name(kind: str, value: object) -> str:
    return _voice.get().name(kind, value)


def _listing(items: list[str]) -> str:
    return _voice.get().join(list(items))


def _local(text: Text) -> str:
    return text.in_(_voice.get().language)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
