"""A variant as the files of a pack, and back. `docs/authors/content.md` describes packs."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit

from astrolabio.engine import Cause, ContentError
from astrolabio.engine.content import Layers, merged
from astrolabio.engine.game import AnyGame
from astrolabio.forum.text import printable
from astrolabio.variants.lines import line_of, line_with
from astrolabio.variants.problems import Problem, Unfit, fitted, flaws_in
from astrolabio.variants.shapes import Data, Section, data_of, entries_in, sections_of, trimmed

README = "README.md"
MOST_PROBLEMS = 50


def read_pack(rules: type[AnyGame], files: Mapping[str, str]) -> Any:
    """The game's content, changed by these files. Raises `Unfit`, with each problem's file and line."""
    texts = {name: text for name, text in sorted(files.items()) if name != README}
    layers = Layers(rules.content_type)
    if (own := rules.folder() / "content").is_dir():
        layers.add_folder(own)
    parsed = {name: _parsed(name, text) for name, text in texts.items()}
    if unreadable := [one for one in parsed.values() if isinstance(one, Problem)]:
        raise Unfit(*unreadable)
    try:
        layers.add({Path(name): data for name, data in parsed.items() if isinstance(data, dict)})
    except ContentError as error:
        raise Unfit(_merging_problem(error, texts[error.file.name])) from error
    try:
        content = fitted(rules.content_type, layers.sections)
        problems = flaws_in(rules, content)
    except Unfit as unfit:
        problems = list(unfit.problems)
    if problems:
        raise Unfit(*(_located(problem, layers, texts) for problem in problems[:MOST_PROBLEMS]))
    return content


def _parsed(name: str, text: str) -> dict[str, Any] | Problem:
    try:
        data: dict[str, Any] = _printable(tomllib.loads(text.removeprefix("\ufeff")))
    except ValueError as error:
        place = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)", str(error))
        line = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
        detail = printable(str(error)[: place.start() if place else None])[:200]
        return Problem((), Cause("file.not_toml", detail=detail), name, line)
    except (RecursionError, MemoryError):
        return Problem((), Cause("type.too_deep"), name)
    return data


def _printable(value: Any) -> Any:
    if isinstance(value, dict):
        return {printable(key): _printable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_printable(item) for item in value]
    return printable(value) if isinstance(value, str) else value


def _merging_problem(error: ContentError, text: str) -> Problem:
    assert isinstance(error.why, Cause)
    which = 2 if error.why.code == "pack.id_twice" else error.why.facts.get("number", 1)
    return Problem(
        (), error.why, error.file.name, line_with(text, str(error.why.facts["key"]), int(str(which)))
    )


def _located(problem: Problem, layers: Layers, texts: Mapping[str, str]) -> Problem:
    """A problem in something that the pack does not mention has no file."""
    written = next((layers.written_in[key] for key in problem.path[1::-1] if key in layers.written_in), None)
    if written is None:
        return problem
    has_entries = problem.path[0] in layers.lists_of_items
    return problem._replace(file=written.name, line=line_of(texts[written.name], problem.path, has_entries))


def pack_data(own: Any, content: Any) -> dict[str, Data]:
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


def write_pack(own: Any, content: Any, name: str, description: str) -> dict[str, str]:
    files = {f"{section}.toml": tomlkit.dumps(data) for section, data in pack_data(own, content).items()}
    # A pack needs a file even if it changes nothing.
    return {README: f"# {name}\n\n{description}".strip() + "\n", **(files or {"variant.toml": ""})}


def read_readme(files: Mapping[str, str]) -> tuple[str, str]:
    """The name and the description that a pack gives itself."""
    text = files.get(README, "").removeprefix("\ufeff").strip()
    title, _, rest = text.partition("\n")
    return (title[2:].strip(), rest.strip()) if title.startswith("# ") else ("", text)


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
