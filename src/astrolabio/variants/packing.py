"""Writing a variant as the files of a pack, with only what differs from the game."""

import json
import re
from itertools import starmap
from typing import Any, NamedTuple

from astrolabio.engine.content import merged
from astrolabio.variants import MOST_BYTES
from astrolabio.variants.packs import README
from astrolabio.variants.shapes import Data, Section, data_of, entries_in, sections_of, trimmed

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def write_pack(own: Any, content: Any, name: str, description: str) -> dict[str, str]:
    # A pack needs a file even if it changes nothing.
    files = _toml_files(own, content) or {"variant.toml": ""}
    return {README: f"# {name}\n\n{description}".strip() + "\n", **files}


def pack_size(own: Any, content: Any) -> int:
    """In bytes, as an upload counts them."""
    return _size(_toml_files(own, content))


def _toml_files(own: Any, content: Any) -> dict[str, str]:
    """With no spaces if it would be too large with them, as its author may have written it."""
    sections = _pack_data(own, content)
    for gap in (" ", ""):
        files = {f"{name}.toml": _Toml(gap).document(data) for name, data in sections.items()}
        if _size(files) <= MOST_BYTES:
            break
    return files


def _size(files: dict[str, str]) -> int:
    return sum(len(text.encode()) for text in files.values())


def _pack_data(own: Any, content: Any) -> dict[str, Data]:
    """For each section that differs from the game's `own`, what its file holds."""
    before, after = data_of(own), data_of(content)
    sections = sections_of(content.__class__)
    ids = [id_ for name, section in sections.items() if section.entry for id_ in entries_in(before, name)]
    return {
        name: _entry_changes(section, before, after, ids)
        if section.entry
        else _changes(section, before, after)
        for name, section in sections.items()
        if before[name] != after[name]
    }


def _entry_changes(section: Section, before: Data, after: Data, all_ids: list[str]) -> Data:
    old, new = entries_in(before, section.name), entries_in(after, section.name)
    removed = [id_ for id_ in old if id_ not in new]
    # `remove` takes an id out of every section, and nothing but `replace` changes the order.
    if any(all_ids.count(id_) > 1 for id_ in removed) or [id_ for id_ in old | new if id_ in new] != list(
        new
    ):
        return _replacement(section, after)
    changed = trimmed(section.field.type, [entry for id_, entry in new.items() if entry != old.get(id_)])
    return {key: value for key, value in (("remove", removed), (section.name, changed)) if value}


def _changes(section: Section, before: Data, after: Data) -> Data:
    changed = _changed_keys(before[section.name], after[section.name])
    # TOML has no way to say "none", nor to take a key out of a table.
    if _holds_none(changed) or merged(before[section.name], changed) != after[section.name]:
        return _replacement(section, after)
    return {section.name: changed}


def _replacement(section: Section, data: Data) -> Data:
    value = trimmed(section.field.type, data[section.name])
    return {"replace": [section.name]} | ({} if value is None else {section.name: value})


def _changed_keys(before: Any, after: Any) -> Any:
    if not isinstance(before, dict) or not isinstance(after, dict) or merged(before, after) is after:
        return after
    return {
        key: _changed_keys(before.get(key), item) for key, item in after.items() if item != before.get(key)
    }


def _holds_none(value: Any) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value is None or any(map(_holds_none, inner))


class _Toml(NamedTuple):
    """Lays data out like the games' own files, a line for each field, with a `gap` around each sign."""

    gap: str

    def document(self, data: Data) -> str:
        lines, tables = [], []
        for key, value in data.items():
            if isinstance(value, dict):
                tables.append(f"[{key}]\n{self._lines(value)}")
            elif isinstance(value, list) and value and all(isinstance(row, dict) for row in value):
                tables += [f"[[{key}]]\n{self._lines(row)}" for row in value]
            else:
                lines.append(self._lines({key: value}))
        return ("\n" if self.gap else "").join(filter(None, ("".join(lines), *tables)))

    def _lines(self, table: Data) -> str:
        return "".join(f"{self._pair(key, value)}\n" for key, value in table.items())

    def _pair(self, key: str, value: Any) -> str:
        key = key if _BARE_KEY.fullmatch(key) else self._inline(key)
        if isinstance(value, dict) and len(value) == 1:
            return f"{key}.{self._pair(*next(iter(value.items())))}"
        return f"{key}{self.gap}={self.gap}{self._inline(value)}"

    def _inline(self, value: Any) -> str:
        comma = f",{self.gap}"
        if isinstance(value, dict):
            return f"{{{self.gap}{comma.join(starmap(self._pair, value.items()))}{self.gap}}}"
        if isinstance(value, list):
            return f"[{comma.join(map(self._inline, value))}]"
        return json.dumps(value, ensure_ascii=False)
