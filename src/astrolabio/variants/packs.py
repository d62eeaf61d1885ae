"""Reading a variant from the files of a pack. `docs/authors/content.md` describes packs."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from astrolabio.engine import Cause, ContentError
from astrolabio.engine.content import Layers
from astrolabio.engine.game import AnyGame
from astrolabio.forum.text import printable
from astrolabio.variants.lines import line_of, line_with
from astrolabio.variants.problems import Problem, Unfit, fitted, flaws_in

README = "README.md"
MOST_PROBLEMS = 50

# tomllib takes time that grows with the square of the parts of a key, such as `a.b.c`.
_ENDLESS_KEY = re.compile(
    r"""(?m)(?:^|[\[{,])(?:[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.){99}"""
)


def read_pack(rules: type[AnyGame], files: Mapping[str, str]) -> Any:
    """The game's content, changed by these files. Raises `Unfit`, with each problem's file and line."""
    texts = {name: text for name, text in sorted(files.items()) if name != README}
    layers = Layers(rules.content_type, rules.upgrade_pack)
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
    if endless := _ENDLESS_KEY.search(text):
        return Problem((), Cause("type.too_deep"), name, text.count("\n", 0, endless.end()) + 1)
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


def read_readme(files: Mapping[str, str]) -> tuple[str, str]:
    """The name and the description that a pack gives itself."""
    text = files.get(README, "").removeprefix("\ufeff").strip()
    title, _, rest = text.partition("\n")
    return (title[2:].strip(), rest.strip()) if title.startswith("# ") else ("", text)
