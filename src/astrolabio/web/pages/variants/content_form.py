"""The form of one part of a game's content."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from msgspec import inspect

from astrolabio.engine import LANGUAGES, Text
from astrolabio.variants.labels import Labels
from astrolabio.variants.shapes import (
    Part,
    default_of,
    is_colour,
    is_text,
    referred_to,
    sections_of,
    type_of,
    values_of,
)
from astrolabio.web.pages.struct_form import Form, FormField
from astrolabio.widgets.fields import alternatives

# The name under which a part's fields are sent.
ROOT = "part"
# A struct inside a form that has more fields than this shows only those that are in use.
_FEW_FIELDS = 6
_MAIN_FIELDS = 5
_ONE_LINE = ("name", "title", "called", "label")
_TEXT_LENGTH = 4_000


class ContentForm(Form):
    """A `Text` is one box in the variant's `language`, and a field that names an entry is a list of them."""

    def __init__(self, labels: Labels, language: str) -> None:
        super().__init__(labels.voice, "content")
        self.labels, self.language, self._section = labels, language, ""

    def of(self, part: Part, value: Any) -> FormField:
        declared, self._section = type_of(self.labels.content_type, part), part.section
        made = self._field(
            declared, ROOT, sections_of(self.labels.content_type)[part.section].field.name, value
        )
        parts = [replace(one, tucked=False) for one in made.parts]
        return replace(made, parts=parts, blanks=self._blanks, add=self.labels.section(part.section, ".add"))

    def _member(self, struct: inspect.StructType, member: inspect.Field, at: str, values: Any) -> FormField:
        made = super()._member(struct, member, at, values)
        if member.name == "id" and (made.kind == "text" or at == ROOT):
            return FormField(made.name, "hidden", made.value or "")
        unused = not member.required and (values or {}).get(
            member.encode_name, default_of(member)
        ) == default_of(member)
        # An effect is a bag of equal fields. What has a name or a kind has its main ones first.
        is_main = (struct.tag or struct.fields[0].name == "id") and member in struct.fields[:_MAIN_FIELDS]
        return replace(
            made,
            label=self.labels.field(struct.cls, member.name),
            help=self.labels.about(struct.cls, member.name, ".help"),
            add=self.labels.about(struct.cls, member.name, ".add"),
            tucked=unused and not is_main and len(struct.fields) > _FEW_FIELDS,
        )

    def _field(self, declared: inspect.Type, name: str, subject: str, value: Any) -> FormField:
        kinds, optional = alternatives(declared)
        if (entries := referred_to(declared, self.labels.data)) is not None:
            named = {id_: self.labels.entry(entry) for id_, entry in entries.items()}
            gone = {} if not value or value in named else {value: f"? {value}"}
            return FormField(name, "select", value, optional=True, choices=named | gone)
        if is_text(kinds[0]):
            text = Text(*((value or {}).get(code, "") for code in LANGUAGES)).in_(self.language)
            limits = {"lang": self.language, "maxlength": max(_TEXT_LENGTH, len(text))}
            is_short = self._section == "names" or subject in _ONE_LINE or subject.endswith(("s", ".value"))
            kind: Any = "text" if is_short else "prose"
            return FormField(f"{name}.{self.language}", kind, text, limits=limits)
        if is_colour(kinds[0]) and not optional:
            return FormField(name, "color", value or "#7f9cc9")
        made = super()._field(declared, name, subject, value)
        if made.kind == "switch":
            tags = {
                kind.tag: self.labels.choice(kind, subject, kind.tag)
                for kind in kinds
                if getattr(kind, "tag", None)
            }
            return replace(made, choices={**made.choices, **tags})
        return made

    def _listed(self, kind: inspect.Type, subject: str, chosen: Sequence[Any]) -> Mapping[Any, str]:
        values = values_of(kind)
        strays = [value for value in chosen if str(value) not in map(str, values)] if values else []
        return {value: self.labels.choice(kind, subject, value) for value in (*values, *strays)}
