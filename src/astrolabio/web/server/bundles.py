"""Joining the site's small files into one, since on a phone each request costs more than its bytes."""

import re
from collections.abc import Iterable
from pathlib import Path

# The only forms that the site's own modules use.
_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[\w./]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function|const|class) (\w+)", re.MULTILINE)
_COMMENT = re.compile(r"^ *//.*\n", re.MULTILINE)


def joined_styles(files: Iterable[Path]) -> bytes:
    return b"\n".join(file.read_bytes() for file in files)


def joined_modules(entry: Path) -> bytes:
    """Each module runs in a scope of its own, after those that it imports. They must not form a circle."""
    scopes: dict[str, str] = {}

    def add(file: Path) -> str:
        """Returns the expression for what that module exports."""
        exports = f'modules["{file.relative_to(entry.resolve().parent).as_posix()}"]'

        def imported(line: re.Match[str]) -> str:
            needed = add((file.parent / line[2]).resolve())
            return f"const {line[1]} = {needed};" if line[1] else ""

        if exports not in scopes:
            source = _IMPORT.sub(imported, _COMMENT.sub("", file.read_text(encoding="utf-8")))
            names = ", ".join(name for _, name in _EXPORT.findall(source))
            body = _EXPORT.sub(r"\1 \2", source)
            scopes[exports] = f"{exports} = (() => {{\n{body}return {{ {names} }};\n}})();\n"
        return exports

    add(entry.resolve())
    return "".join(["const modules = {};\n", *scopes.values()]).encode()
