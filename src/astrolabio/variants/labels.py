"""The content's fields and values, in a reader's words. `docs/authors/workshop.md` lists the phrases."""

from typing import Any

from msgspec import inspect

from astrolabio.engine import Text, Voice
from astrolabio.engine.codec import snake_case
from astrolabio.engine.content import word_cause
from astrolabio.variants.problems import Path, Problem
from astrolabio.variants.shapes import (
    Data,
    Part,
    default_of,
    inside,
    is_text,
    kind_of,
    member,
    referred_to,
    sections_of,
    value_at,
    values_of,
)
from astrolabio.widgets.fields import alternatives

NOTHING = "—"
# A struct with no more fields than this would say too little without those that are at their default.
_BRIEF = 2


class Labels:
    """`data` is the content in which the names of entries are looked up."""

    def __init__(self, content_type: Any, data: Data, voice: Voice) -> None:
        self.content_type, self.data, self.voice = content_type, data, voice

    def field(self, struct: type, name: str) -> str:
        return self.about(struct, name, "") or _spaced(name)

    def about(self, struct: type, name: str, ending: str) -> str:
        """The field's phrase with that ending, such as ".help", or nothing."""
        owners = (f"content.{owner.__name__}.{name}{ending}" for owner in struct.__mro__)
        return self._first(*owners, f"content.{name}{ending}", f"variant.field.{name}{ending}")

    def section(self, name: str, ending: str = "") -> str:
        return self.about(self.content_type, name, ending) if ending else self.field(self.content_type, name)

    def choice(self, kind: Any, field: str, value: object) -> str:
        """A value of an enum or a literal, or the tag of a struct."""
        phrases = [f"content.{field}.{value}"]
        if isinstance(kind, inspect.EnumType):
            phrases += [f"content.{kind.cls.__name__}.{value}", f"{snake_case(kind.cls.__name__)}.{value}"]
        elif isinstance(kind, inspect.StructType):
            phrases.append(f"content.{kind.cls.__name__}")
        label = self._first(*phrases) or _spaced(str(value))
        return label[:1].upper() + label[1:]

    def entry(self, entry: Any) -> str:
        name = entry.get("name")
        return (self._text(name) if isinstance(name, dict) else str(name or "")) or _spaced(entry["id"])

    def part(self, part: Part) -> str:
        if not part.entry:
            return self.section(part.section)
        return self.entry(value_at(self.data, part) or {"id": part.entry})

    def value(self, declared: inspect.Type, field: str, value: Any) -> str:
        """A value that fits its type, on one line. Fields that are at their default are left out."""
        if value in (None, "", [], {}):
            return NOTHING
        if isinstance(value, str) and (entries := referred_to(declared, self.data)) is not None:
            return self.entry(entries.get(value, {"id": value}))
        match kind := kind_of(declared, value):
            case inspect.StructType() if is_text(kind):
                return self._text(value) or NOTHING
            case inspect.StructType():
                fields = ", ".join(
                    f"{label}: {text}" for label, text in self.fields(kind, value, nested=True)
                )
                title = self.choice(kind, field, kind.tag) if kind.tag else ""
                return f"{title} ({fields})" if title and fields else title or fields or NOTHING
            case inspect.DictType():
                pairs = ((self.value(kind.key_type, field, key), item) for key, item in value.items())
                return ", ".join(f"{key}: {self.value(kind.value_type, field, item)}" for key, item in pairs)
            case inspect.CollectionType() | inspect.TupleType():
                between = "; " if isinstance(value[0], dict | list) else ", "
                return between.join(self.value(inner, field, item) for _, inner, item in inside(kind, value))
            case inspect.BoolType():
                return self.voice.say("variant.yes" if value else "variant.no")
        return self.choice(kind, field, value) if values_of(kind) else self.voice.format_field(value, "")

    def fields(self, struct: inspect.StructType, value: Any, nested: bool = False) -> list[tuple[str, str]]:
        """The label and the value of each field that says something."""
        said, is_brief = [], nested and len(struct.fields) <= _BRIEF
        for field in struct.fields:
            item = value.get(field.encode_name, default_of(field))
            if field.name != "id" and (field.required or item != default_of(field) or (is_brief and item)):
                text = self.value(field.type, field.name, item)
                bracketed = nested and ": " in text and not is_text(kind_of(field.type, item))
                said.append((self.field(struct.cls, field.name), f"({text})" if bracketed else text))
        return said

    def trail(self, path: Path) -> list[str]:
        """The way to a field: "Cards", "Spy", "Effects", "2", "Take"."""
        section = sections_of(self.content_type).get(path[0]) if path else None
        if section is None:
            return list(path)
        trail, declared, field, steps = [self.section(path[0])], section.field.type, path[0], path[1:]
        if section.entry and steps:
            trail, declared, steps = [*trail, self.part(Part(*path[:2]))], section.entry, steps[1:]
        for step in steps:
            kinds = alternatives(declared)[0]
            owners = [one for one in kinds if isinstance(one, inspect.StructType) and member(one, step)]
            if owners and (found := member(owners[0], step)):
                trail += [] if is_text(owners[0]) else [self.field(owners[0].cls, step)]
                declared, field = found.type, step
            elif isinstance(kinds[0], inspect.DictType):
                trail.append(self.value(kinds[0].key_type, field, step))
                declared = kinds[0].value_type
            else:
                trail.append(str(int(step) + 1) if step.isdecimal() and len(step) < 9 else step)
                declared = getattr(kinds[0], "item_type", declared)
        return trail

    def cause(self, problem: Problem) -> str:
        text = word_cause(problem.cause, self.voice)
        return text if getattr(problem.cause, "code", "").startswith("pack.") else text[:1].upper() + text[1:]

    def problem(self, problem: Problem) -> str:
        """With its file and line, if it has them, and the way to its field."""
        line = self.voice.say("variant.line", line=problem.line) if problem.line else ""
        written = ", ".join(filter(None, (problem.file, line)))
        return ": ".join(filter(None, (written, " › ".join(self.trail(problem.path)), self.cause(problem))))

    def _text(self, text: dict[str, Any]) -> str:
        return Text(str(text.get("es", "")), str(text.get("en", ""))).in_(self.voice.language)

    def _first(self, *phrases: str) -> str:
        """A phrase that needs facts was not written as a label."""
        texts = (self.voice.phrases[key].in_(self.voice.language) for key in phrases if self.voice.knows(key))
        return next((text for text in texts if "{" not in text), "")


def _spaced(name: str) -> str:
    return name.replace("_", " ").capitalize()
