"""The parts of a text in which no sign is markup: what stands between `[code]` tags, and players' names.

They are lifted out before parsing, each replaced by a numbered stand-in, and put back afterwards.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import regex

from astrolabio.forum.markup.tags import CODE_TAGS, KINDS, without_tags
from astrolabio.forum.markup.tree import Kind, Node

_STAND_IN = re.compile("\x02([0-9]+)\x03")
# After a backtick or a backslash, the tag itself is what is being shown.
_CODE_OPENING = re.compile(rf"(?<![`\\])\[({'|'.join(CODE_TAGS)})(?:=[^\[\]\n]{{0,60}})?\]", re.IGNORECASE)
_CODE_CLOSINGS = {name: re.compile(rf"\[/{name}\]", re.IGNORECASE) for name in CODE_TAGS}
_MARKUP_IN_A_NAME = re.compile(r"[*_~|`\\\[<#]")


class Verbatim:
    def __init__(self, text: str, names: Sequence[str]) -> None:
        # Each as it was typed, and as it is shown.
        self._lifted: list[tuple[str, Node | str]] = []
        rest = "".join(self._without_code(text.replace("\x02", "")))
        if pattern := _names_with_markup(tuple(names)):
            rest = pattern.sub(lambda name: self._lift(name[0], name[0]), rest)
        # What is left to parse.
        self.rest = rest

    def shown(self, text: str) -> Iterator[Node | str]:
        for place, part in enumerate(_STAND_IN.split(text)):
            yield self._lifted[int(part)][1] if place % 2 else part

    def as_typed(self, text: str) -> str:
        return _STAND_IN.sub(lambda stand_in: self._lifted[int(stand_in[1])][0], text)

    def _lift(self, typed: str, shown: Node | str) -> str:
        self._lifted.append((typed, shown))
        return f"\x02{len(self._lifted) - 1}\x03"

    def _without_code(self, text: str) -> Iterator[str]:
        done, closings = 0, dict(_CODE_CLOSINGS)
        for opening in _CODE_OPENING.finditer(text):
            name = opening[1].lower()
            if opening.start() < done or name not in closings:
                continue
            if closing := closings[name].search(text, opening.end()):
                code = Node(KINDS[name] or Kind.CODE, [text[opening.end() : closing.start()].strip("\n")])
                yield text[done : opening.start()]
                yield self._lift(text[opening.start() : closing.end()], code)
                done = closing.end()
            else:
                # No later one is closed either, so the rest of the text is searched only once.
                del closings[name]
        yield text[done:]


@lru_cache(maxsize=256)
def _names_with_markup(names: tuple[str, ...]) -> regex.Pattern[str] | None:
    """Finds names such as `||Sol||` after an `@` or further along a line, where a vote or a mention has them.

    Nobody's name may change what others' markup means, so a name that is a tag, or closes one, is left out.
    """
    awkward = [
        regex.escape(name)
        for name in sorted(names, key=len, reverse=True)
        if _MARKUP_IN_A_NAME.search(name) and "[/" not in name and any(map(str.isalpha, without_tags(name)))
    ]
    if not awkward:
        return None
    name = f"(?:{'|'.join(awkward)})(?![^\\W_])"
    return regex.compile(
        rf"(?={name})(?:(?<=@){name}|(?<=\w[^\w\n]{{1,8}}_{{0,3}})(?<![\[/\\\x02]){name}(?!:))",
        regex.IGNORECASE,
    )
