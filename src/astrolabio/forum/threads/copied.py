"""A thread copied from a browser as plain text, in which only the wording shows where posts begin."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from astrolabio.forum.reading.names import Directory, seats_by_name
from astrolabio.forum.text import tidy
from astrolabio.forum.threads.engine import Copied, Engine, Side
from astrolabio.forum.threads.page import EDIT_NOTE, ForumPost, Page

_LONGEST_HEADING = 160
_LONGEST_NAME = 50
_LINES_OF_A_PROFILE = 16


@dataclass(frozen=True)
class _Head:
    """The lines from `start` to just before `end` stand above a post's own text."""

    start: int
    end: int
    author: str
    heading: re.Match[str]


def copied_page(text: str, engine: Engine, players: Sequence[str]) -> Page:
    lines = [" ".join(line.split()) for line in text.split("\n") if line.strip()]
    copied, names = engine.copied, seats_by_name(tuple(players))
    heads: list[_Head] = []
    for place, line in enumerate(lines):
        floor = heads[-1].end if heads else 0
        if place >= floor and len(line) <= _LONGEST_HEADING and (heading := copied.heading.fullmatch(line)):
            heads.append(_head(lines, place, floor, heading, copied, names))
    ends = [*(head.start for head in heads[1:]), len(lines)]
    posts = [_post(head, lines[head.end : end], copied) for head, end in zip(heads, ends, strict=False)]
    return Page(
        engine.name,
        tuple(_without_signatures(posts)),
        preamble="\n".join(lines[: heads[0].start if heads else 0]),
    )


def _head(
    lines: list[str], place: int, floor: int, heading: re.Match[str], copied: Copied, names: Directory[int]
) -> _Head:
    if copied.author is Side.WITHIN:
        return _Head(place, place + 1, heading["author"], heading)
    if copied.author is Side.BELOW:
        below = range(place + 1, min(len(lines), place + _LINES_OF_A_PROFILE))
        name = next((at for at in below if not lines[at].startswith("#")), place)
        return _Head(place, _end_of_profile(lines, name, copied), lines[name][:_LONGEST_NAME], heading)
    above = range(place - 1, max(floor, place - copied.reach) - 1, -1)
    footer = next((at for at in above if copied.footer.fullmatch(lines[at])), None)
    profile = above if footer is None else range(place - 1, footer, -1)
    named = next((at for at in profile if names.find(lines[at][: 2 * _LONGEST_NAME])), None)
    return _Head(place if named is None else named, place + 1, "" if named is None else lines[named], heading)


def _end_of_profile(lines: list[str], name: int, copied: Copied) -> int:
    end = name + 1
    for place in range(end, min(len(lines), name + _LINES_OF_A_PROFILE)):
        if copied.footer.fullmatch(lines[place]) or copied.heading.fullmatch(lines[place][:_LONGEST_HEADING]):
            break
        if copied.profile and copied.profile.fullmatch(lines[place]):
            # A label with no colon has its value on the next line.
            end = place + (1 if ":" in lines[place] else 2)
    return end


def _post(head: _Head, lines: list[str], copied: Copied) -> ForumPost:
    footers = [place for place, line in enumerate(lines) if copied.footer.fullmatch(line[:_LONGEST_HEADING])]
    # The last run of them: an earlier one is a word that the author typed.
    while len(footers) > 1 and footers[-2] == footers[-1] - 1:
        footers.pop()
    own = lines[: footers[-1]] if footers else lines
    edit = next((place for place, line in enumerate(own) if EDIT_NOTE.match(line)), None)
    facts = head.heading.groupdict()
    number = re.sub(r"\D", "", facts.get("number") or "")[:9]
    return ForumPost(
        head.author,
        tidy("\n".join(own[:edit])),
        time=facts.get("time") or "",
        number=int(number) if number else None,
        edited=edit is not None,
        lost_markup=True,
    )


def _without_signatures(posts: list[ForumPost]) -> list[ForumPost]:
    """A signature is the lines with which all of an author's posts end, below something else."""
    by_author: defaultdict[str, list[list[str]]] = defaultdict(list)
    for post in posts:
        by_author[post.author].append(post.text.split("\n"))
    lengths = {}
    for author, texts in by_author.items():
        endings = zip(*(lines[:0:-1] for lines in texts), strict=False)
        alike = [len(set(ending)) == 1 for ending in endings]
        lengths[author] = [*alike, False].index(False) if author and len(texts) > 1 else 0
    # It stays as a quotation, in case it is a vote that its author really repeated.
    return [_with_ending_quoted(post, lengths[post.author]) for post in posts]


def _with_ending_quoted(post: ForumPost, length: int) -> ForumPost:
    lines = post.text.split("\n")
    signature = [f"> {line}" for line in lines[len(lines) - length :]]
    return replace(post, text="\n".join([*lines[: len(lines) - length], *signature]))
