"""What one content changes in another, in a reader's words."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import inspect

from astrolabio.engine import Voice
from astrolabio.engine.codec import canonical
from astrolabio.variants.labels import Labels
from astrolabio.variants.shapes import (
    Part,
    data_of,
    default_of,
    entries_in,
    is_text,
    kind_of,
    sections_of,
)

# In a list that is longer, only what has come and gone is told.
_SHORT_LIST = 6


class Detail(NamedTuple):
    label: str
    # Empty for something that was not there, or no longer is.
    before: str
    after: str


class Difference(NamedTuple):
    part: Part
    title: str
    how: Literal["added", "removed", "changed"]
    details: Sequence[Detail] = ()


def differences(before: Any, after: Any, voice: Voice) -> list[Difference]:
    return [] if before == after else list(_Comparison(before, after, voice).parts())


class _Comparison:
    def __init__(self, before: Any, after: Any, voice: Voice) -> None:
        self.old, self.new = (Labels(type(one), data_of(one), voice) for one in (before, after))

    def parts(self) -> Iterator[Difference]:
        for name, section in sections_of(self.new.content_type).items():
            before, after = self.old.data[name], self.new.data[name]
            if before != after and section.entry:
                yield from self._entries(name, section.entry)
            elif before != after:
                details = list(self._details(section.field.type, name, (), before, after))
                yield Difference(Part(name), self.new.section(name), "changed", details)

    def _entries(self, section: str, kind: inspect.StructType) -> Iterator[Difference]:
        before, after = entries_in(self.old.data, section), entries_in(self.new.data, section)
        for id_, entry in after.items():
            title = self.new.entry(entry)
            if id_ not in before:
                details = [
                    Detail(label, "", text) for label, text in self.new.fields(kind, entry) if text != title
                ]
                yield Difference(Part(section, id_), title, "added", details)
            elif entry != before[id_]:
                details = list(self._details(kind, section, (), before[id_], entry))
                yield Difference(Part(section, id_), title, "changed", details)
        for id_, entry in before.items():
            if id_ not in after:
                yield Difference(Part(section, id_), self.old.entry(entry), "removed")

    def _details(
        self, declared: inspect.Type, field: str, trail: tuple[str, ...], before: Any, after: Any
    ) -> Iterator[Detail]:
        if before == after:
            return
        kind = kind_of(declared, after)
        alike = before is not None and after is not None and kind is kind_of(declared, before)
        if alike and isinstance(kind, inspect.StructType) and not is_text(kind):
            for one in kind.fields:
                old, new = (value.get(one.encode_name, default_of(one)) for value in (before, after))
                yield from self._details(
                    one.type, one.name, (*trail, self.new.field(kind.cls, one.name)), old, new
                )
        elif alike and isinstance(kind, inspect.DictType):
            for key in before | after:
                label = self.new.value(kind.key_type, field, key)
                yield from self._details(
                    kind.value_type, field, (*trail, label), before.get(key), after.get(key)
                )
        elif alike and isinstance(kind, inspect.CollectionType):
            yield from self._rows(kind, field, trail, before, after)
        else:
            old, new = self.old.value(declared, field, before), self.new.value(declared, field, after)
            # A text may have changed only in the other language.
            yield from [Detail(" › ".join(trail), old, new)] if old != new else []

    def _rows(
        self,
        kind: inspect.CollectionType,
        field: str,
        trail: tuple[str, ...],
        before: list[Any],
        after: list[Any],
    ) -> Iterator[Detail]:
        short = max(len(before), len(after)) <= _SHORT_LIST
        if len(before) == len(after) and (not short or isinstance(after[0], dict)):
            for number, (old, new) in enumerate(zip(before, after, strict=True), 1):
                row = () if len(after) == 1 else (str(number),)
                yield from self._details(kind.item_type, field, (*trail, *row), old, new)
            return
        if not short:
            shared = set(map(canonical, before)) & set(map(canonical, after))
            gone, come = ([row for row in rows if canonical(row) not in shared] for rows in (before, after))
            if gone or come:
                yield from [Detail(" › ".join(trail), self.old.value(kind, field, gone), "")] if gone else []
                yield from [Detail(" › ".join(trail), "", self.new.value(kind, field, come))] if come else []
                return
        yield Detail(
            " › ".join(trail), self.old.value(kind, field, before), self.new.value(kind, field, after)
        )
