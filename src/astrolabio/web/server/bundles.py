"""Joining the site's small files into one, since on a phone each request costs more than its bytes."""

import re
from collections.abc import Iterable
from pathlib import Path

# The only forms that the site's own modules use.
_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"\./([\w.]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function|const|class) (\w+)", re.MULTILINE)
_COMMENT = re.compile(r"^ *//.*\n", re.MULTILINE)


def joined_styles(files: Iterable[Path]) -> bytes:
    return b"\n".join(file.read_bytes() for file in files)


def joined_modules(entry: Path) -> bytes:
    """Each module runs in a scope of its own, after those that it imports. They must not form a circle."""
    scopes: dict[str, str] = {}

    def add(name: str) -> None:
        source = _COMMENT.sub("", entry.with_name(name).read_text(encoding="utf-8"))
        for _, needed in _IMPORT.findall(source):
            if needed not in scopes:
                add(needed)
        body = _IMPORT.sub(lambda line: f'const {line[1]} = modules["{line[2]}"];' if line[1] else "", source)
        exported = ", ".join(name for _, name in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1 \2", body)
        scopes[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'

    add(entry.name)
    return "".join(["const modules = {};\n", *scopes.values()]).encode()
