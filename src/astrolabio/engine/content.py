"""Reading a game's content (its cards, tables and roles), and a pack that changes it.

Content is a struct whose fields are its sections. Any TOML file may hold any section. The game's own files
are read first and then the pack's, each in order of name, and every file changes what came before:

- In a section that lists items with an `id`, an item replaces the one with its id, or else is added.
- In a table, each key replaces the same key. Any other list, and any text, is replaced whole.
- `remove = ["an_id"]` leaves out one of the game's own items, and `replace = ["a_section"]` all of a section.

A file that is named after a section can leave out its heading: `ship = 2` in `count.toml` is `count.ship`.
"""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.resources.abc import Traversable
from typing import Any, TypeVar

import msgspec
from msgspec import Meta

from astrolabio.engine.codec import plain, strictly_typed
from astrolabio.engine.words import LANGUAGES, Voice, plain_voice

T = TypeVar("T")


class Cause:
    """A reason in any language: the phrase `flaw.<code>` or `hint.<code>`, with these facts."""

    def __init__(self, code: str, /, **facts: object) -> None:
        self.code = code
        self.facts = facts


# Something that makes well-formed content unplayable: where it is, and why. The place is a section or an id,
# and then the way to the field: "cards", "spy", "spy.effects.0.take" or "deal.hand".
Flaw = tuple[str, Cause | str]


# From a pack's file, by its name and data, and the sections so far, to what today's format would have in it.
PackUpgrade = Callable[[str, dict[str, Any], Mapping[str, Any]], dict[str, Any]]


def word_cause(cause: Cause | str, voice: Voice) -> str:
    return cause if isinstance(cause, str) else voice.say(f"flaw.{cause.code}", **cause.facts)


def refers_to(section: str, **having: object) -> Meta:
    """Marks a text as the id of an entry of `section`, so that the workshop offers a list of them.

    With `having`, the list holds only the entries whose fields have those values.
    """
    return Meta(extra={"refers_to": section, "having": having})


class ContentError(ValueError):
    """A content file is wrong. The message names the file, the item and the cause."""

    def __init__(self, file: Traversable, cause: Cause | str) -> None:
        self.file, self.why = file, cause
        self.cause = word_cause(cause, plain_voice())
        super().__init__(f"{file}: {self.cause}")


def merge_content(
    kind: type[T],
    own: Traversable,
    pack: Traversable | None,
    flaws: Callable[[T], Iterable[Flaw]],
    voice: Callable[[], Voice] = plain_voice,
    upgrade: PackUpgrade | None = None,
) -> T:
    draft = Layers(kind, upgrade)
    if own.is_dir():
        draft.add_folder(own)
    if pack is not None:
        draft.add_folder(pack)
    try:
        content = strictly_typed(draft.sections, kind)
    except msgspec.ValidationError as error:
        subject, cause = _located(str(error), draft.sections)
        raise ContentError(draft.written_in.get(subject, pack or own), cause) from error
    for place, why in flaws(content):
        steps = reversed(place.split(".")[:2])
        file = next((draft.written_in[step] for step in steps if step in draft.written_in), pack or own)
        raise ContentError(file, f"{place}: {word_cause(why, voice())}")
    return content


def content_files(folder: Traversable) -> list[Traversable]:
    """The TOML files of a game's own content, or of a pack, in order."""
    if not folder.is_dir():
        raise ContentError(folder, "a pack is a folder of .toml files, and this is not a folder")
    # Editors and macOS leave hidden copies beside a file.
    files = [f for f in folder.iterdir() if f.name.lower().endswith(".toml") and not f.name.startswith(".")]
    if not files:
        raise ContentError(folder, "there is no .toml file in it")
    return sorted(files, key=lambda file: file.name)


def read_content(file: Traversable, kind: type[T]) -> T:
    try:
        data = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ContentError(file, error.strerror or "cannot be read") from error
    except UnicodeDecodeError as error:
        raise ContentError(file, "it is not UTF-8; save it with that encoding") from error
    except tomllib.TOMLDecodeError as error:
        raise ContentError(file, str(error)) from error
    except RecursionError as error:
        raise ContentError(file, "its lists or tables are nested too deeply") from error
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise ContentError(file, _located(str(error), data)[1]) from error


class Layers:
    """The content as plain data, while the files are laid one over another."""

    def __init__(self, kind: Any, upgrade: PackUpgrade | None = None) -> None:
        self.upgrade = upgrade
        fields = msgspec.structs.fields(kind)
        self.names = {field.name for field in fields}
        self.sections = {f.name: plain(f.default) for f in fields if f.default is not msgspec.NODEFAULT}
        self.lists_of_items = {field.name for field in fields if _has_items_with_ids(field.type)}
        # The file that wrote each id and section, in the latest folder. An error names that file.
        self.written_in: dict[str, Traversable] = {}

    def add_folder(self, folder: Traversable) -> None:
        self.add({file: read_content(file, dict[str, Any]) for file in content_files(folder)})

    def add(self, files: Mapping[Traversable, dict[str, Any]]) -> None:
        self.written_in = {}
        if self.upgrade:
            files = {file: self.upgrade(file.name, data, self.sections) for file, data in files.items()}
        for file, data in files.items():
            for item_id in _names_under("remove", data, file):
                self._remove(item_id, file)
            for name in _names_under("replace", data, file):
                self._require_section(name, file)
                self.sections.pop(name, None)
        for file, data in files.items():
            for name, value in self._sections_in(file, data):
                self.written_in[name] = file
                if name in self.lists_of_items:
                    self.sections[name] = self._with_items(name, value, file)
                else:
                    self.sections[name] = merged(self.sections.get(name), value)

    def _sections_in(self, file: Traversable, data: dict[str, Any]) -> Iterator[tuple[str, Any]]:
        heading = file.name.lower().removesuffix(".toml")
        for key, value in data.items():
            if key in ("remove", "replace"):
                continue
            if key not in self.names and heading in self.names - self.lists_of_items:
                yield heading, {key: value}
            else:
                self._require_section(key, file)
                yield key, value

    def _require_section(self, name: str, file: Traversable) -> None:
        if name not in self.names:
            raise ContentError(file, Cause("pack.no_section", key=name, known=", ".join(sorted(self.names))))

    def _with_items(self, name: str, items: Any, file: Traversable) -> list[Any]:
        if not isinstance(items, list):
            raise ContentError(file, Cause("pack.not_a_list", key=name))
        by_id: dict[str, Any] = {}
        for number, item in enumerate(items, 1):
            if not isinstance(item, dict) or not isinstance(item.get("id"), str):
                raise ContentError(file, Cause("pack.no_id", key=name, number=number))
            if item["id"] in by_id:
                raise ContentError(file, Cause("pack.id_twice", key=item["id"]))
            by_id[item["id"]], self.written_in[item["id"]] = item, file
        return list(({item["id"]: item for item in self.sections.get(name, ())} | by_id).values())

    def _remove(self, item_id: str, file: Traversable) -> None:
        for name in self.lists_of_items:
            items = self.sections.get(name, ())
            if len(kept := [item for item in items if item["id"] != item_id]) < len(items):
                self.sections[name], self.written_in[item_id] = kept, file
        if item_id not in self.written_in:
            raise ContentError(file, Cause("pack.nothing_to_remove", key=item_id))


def _names_under(key: str, data: dict[str, Any], file: Traversable) -> list[str]:
    names = data.get(key, [])
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise ContentError(file, Cause("pack.not_names", key=key))
    return names


def _has_items_with_ids(section: Any) -> bool:
    item = getattr(msgspec.inspect.type_info(section), "item_type", None)
    return any(field.name == "id" for field in getattr(item, "fields", ()))


def merged(earlier: Any, later: Any) -> Any:
    if isinstance(earlier, dict) and isinstance(later, dict) and not later.keys() & set(LANGUAGES):
        return earlier | {key: merged(earlier.get(key), value) for key, value in later.items()}
    return later


def _located(message: str, data: dict[str, Any]) -> tuple[str, str]:
    """The id or section that an error is about, and the error put for whoever edits the file.

    msgspec says `$.cards[17].cost`, counting the game's own cards too. We give that card's id instead.
    """
    place = re.search(r"`\$\.(\w+)(?:\[(\d+)\])?", message)
    if place is None:
        return "", message
    item = data[place[1]][int(place[2])] if place[2] else None
    if isinstance(item, dict) and "id" in item:
        return item["id"], f"{item['id']}: {message.replace(place[0], '`' + place[1])}"
    return place[1], message
