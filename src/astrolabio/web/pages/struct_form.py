"""A form for any struct: a game's options, a correction, or an entry of its content.

`site/struct_form.html` draws the fields, and `widgets.fields.read_fields` reads them back.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal

from msgspec import NODEFAULT, inspect

from astrolabio.engine import Text, Voice
from astrolabio.engine.codec import plain
from astrolabio.engine.game import AnyGame
from astrolabio.widgets.fields import COMPOUND, alternatives, listed_values, switch, type_info
from astrolabio.widgets.screen import screen_of

OPTIONS = "options"
# Stands for the name of a row that does not exist yet. `rows.js` replaces it when it adds the row.
_NEW = "@"
# A text that may be longer than this gets a box of several lines.
_LONGEST_LINE = 500

# A "group" always has the same parts, "rows" can be added and removed, and a "switch" chooses its one part.
Kind = Literal[
    "check", "number", "text", "prose", "color", "hidden", "select", "checks", "group", "rows", "switch"
]
# From a field's name to the values that it can take, with their labels. Empty if its type says enough.
Choices = Callable[[str], Mapping[Any, str]]


@dataclass(frozen=True)
class FormField:
    name: str
    kind: Kind
    value: Any
    label: str = ""
    help: str = ""
    # What the button that adds a row says, if not just "Add".
    add: str = ""
    # It stays out of sight until it is asked for.
    tucked: bool = False
    optional: bool = False
    limits: Mapping[str, object] = field(default_factory=dict)
    choices: Mapping[Any, str] = field(default_factory=dict)
    parts: Sequence["FormField"] = ()
    # The keys of the blanks that the browser can add: one for a row, or one for each choice of a switch.
    adds: Mapping[str, str] = field(default_factory=dict)
    # On a field of the outermost struct: the blanks that no earlier field has brought, by key.
    blanks: Mapping[str, "FormField"] = field(default_factory=dict)

    def summary(self, voice: Voice) -> str:
        if self.kind == "check":
            return voice.say("site.yes" if self.value else "site.no")
        if self.parts:
            parts = (f"{part.label}: {part.summary(voice)}".removeprefix(": ") for part in self.parts)
            return (", " if self.kind == "group" else "; ").join(parts)
        if self.kind == "checks" and self.value:
            return voice.join([self.choices[value] for value in self.value])
        return "—" if self.value in (None, [], {}) else self.choices.get(self.value, str(self.value))


def option_fields(game: AnyGame, values: Mapping[str, Any], voice: Voice) -> list[FormField]:
    choices = partial(screen_of(game).option_choices, game=game, voice=voice)
    return Form(voice, "option", choices).fields(game.options_type, values, OPTIONS)


def correction_fields(kind: type, voice: Voice, choices: Choices) -> list[FormField]:
    return Form(voice, "field", choices).fields(kind, {})


class Form:
    """Makes the fields of one `<form>`. At any depth, a field's label is the phrase `<words>.<its name>`."""

    def __init__(self, voice: Voice, words: str, choices: Choices = lambda name: {}) -> None:
        self.voice, self.words, self.choices = voice, words, choices
        self._keys: dict[Hashable, str] = {}
        self._blanks: dict[str, FormField] = {}

    def fields(self, kind: type, values: Mapping[str, Any], prefix: str = "") -> list[FormField]:
        """`values` are plain data, and need not be valid: a refused form is shown as it was filled in."""
        struct, made = type_info(kind), []
        assert isinstance(struct, inspect.StructType)
        for member in struct.fields:
            self._blanks = {}
            made.append(replace(self._member(struct, member, prefix, values), blanks=self._blanks))
        return made

    def _member(self, struct: inspect.StructType, member: inspect.Field, at: str, values: Any) -> FormField:
        default = member.default if member.default_factory is NODEFAULT else member.default_factory()
        value = (values or {}).get(member.encode_name, None if default is NODEFAULT else plain(default))
        made = self._field(member.type, f"{at}.{member.encode_name}".lstrip("."), member.name, value)
        phrase = f"site.form.{member.name}" if struct.cls is Text else f"{self.words}.{member.name}"
        return replace(made, label=self._say(phrase, member.name), help=self._say(f"{phrase}.help", ""))

    def _field(self, declared: inspect.Type, name: str, subject: str, value: Any) -> FormField:
        """`subject` is the name of the struct's field that this is, or is inside."""
        kinds, optional = alternatives(declared)
        kind = kinds[0]
        if not isinstance(kind, COMPOUND):
            return self._scalar(kind, name, subject, value, optional)
        if optional or len(kinds) > 1:
            return self._switch(kinds, name, subject, value, optional)
        if isinstance(kind, inspect.StructType):
            parts = [self._member(kind, member, name, value) for member in kind.fields]
        elif isinstance(kind, inspect.TupleType):
            given = zip(kind.item_types, [*(value or ()), *[None] * len(kind.item_types)], strict=False)
            parts = [self._field(one, f"{name}.{n}", subject, item) for n, (one, item) in enumerate(given)]
        else:
            return self._repeated(kind, name, subject, value or [])
        return FormField(name, "group", value, parts=parts)

    def _repeated(self, kind: Any, name: str, subject: str, value: Any) -> FormField:
        def row(at: str, item: Any) -> FormField:
            if not isinstance(kind, inspect.DictType):
                return self._field(kind.item_type, at, subject, item)
            key, entry = item or (None, None)
            key_field = self._field(kind.key_type, f"{at}.key", subject, key)
            entry_field = self._field(kind.value_type, f"{at}.value", f"{subject}.value", entry)
            return FormField(at, "group", item, parts=[key_field, entry_field])

        if not isinstance(kind, inspect.DictType):
            kinds, optional = alternatives(kind.item_type)
            if not optional and not isinstance(kinds[0], COMPOUND) and self._listed(kinds[0], subject, ()):
                return FormField(name, "checks", value, choices=self._listed(kinds[0], subject, value))
        items = value.items() if isinstance(value, dict) else value
        rows = [row(f"{name}.{number}", item) for number, item in enumerate(items)]
        blank = self._blank(("row", subject, id(kind)), partial(row, _NEW, None))
        return FormField(name, "rows", value, parts=rows, adds={"": blank})

    def _switch(self, kinds: list[Any], name: str, subject: str, value: Any, optional: bool) -> FormField:
        by_tag = {getattr(kind, "tag", None) or "on": kind for kind in kinds}
        tag = value.get(switch(kinds[0])) if isinstance(value, dict) else None
        chosen = None if optional and value is None else tag if tag in by_tag else next(iter(by_tag))
        yes = self.voice.say("site.yes")
        return FormField(
            f"{name}.{switch(kinds[0])}",
            "switch",
            chosen,
            optional=optional,
            choices={t: self._say(f"{self.words}.{subject}.{t}", yes if t == "on" else t) for t in by_tag},
            parts=[self._field(by_tag[chosen], name, subject, value)] if chosen else [],
            adds={
                tag: self._blank((tag, subject, id(kind)), partial(self._field, kind, _NEW, subject, None))
                for tag, kind in by_tag.items()
            },
        )

    def _scalar(self, kind: inspect.Type, name: str, subject: str, value: Any, optional: bool) -> FormField:
        made = FormField(name, "select", value, optional=optional)
        if isinstance(kind, inspect.BoolType):
            yes_or_no = {True: self.voice.say("site.yes"), False: self.voice.say("site.no")}
            return replace(made, choices=yes_or_no) if optional else replace(made, kind="check")
        if choices := self._listed(kind, subject, () if value is None else (value,)):
            return replace(made, choices=choices)
        if isinstance(kind, inspect.IntType | inspect.FloatType):
            step = "any" if isinstance(kind, inspect.FloatType) else None
            return replace(made, kind="number", limits={"min": kind.ge, "max": kind.le, "step": step})
        longest = getattr(kind, "max_length", None)
        return replace(
            made, kind="prose" if (longest or 0) > _LONGEST_LINE else "text", limits={"maxlength": longest}
        )

    def _listed(self, kind: inspect.Type, subject: str, chosen: Sequence[Any]) -> Mapping[Any, str]:
        """What is already `chosen` is always on the list, so that saving the form cannot change it."""
        phrase = f"{self.words}.{subject}"
        listed = self.choices(subject) or {v: self._say(f"{phrase}.{v}", str(v)) for v in listed_values(kind)}
        return listed and {**listed, **{v: str(v) for v in chosen if str(v) not in map(str, listed)}}

    def _blank(self, what: Hashable, make: Callable[[], FormField]) -> str:
        """Each blank is made once, because a type can hold itself: an effect that offers effects, say."""
        if what not in self._keys:
            key = self._keys[what] = f"blank-{len(self._keys)}"
            self._blanks[key] = make()
        return self._keys[what]

    def _say(self, phrase: str, otherwise: str) -> str:
        return self.voice.say(phrase) if self.voice.knows(phrase) else otherwise
