"""Telling a post that is pasted again from a second post with the same words."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from astrolabio.forum.threads.page import ForumPost
from astrolabio.tables.desk.incoming.reading import ReadPost
from astrolabio.tables.desk.roster import same_name

_CLOCK = re.compile(r"\d{1,2}:\d\d(?::\d\d)?")
_DATE = re.compile(r"\d")


class Known(NamedTuple):
    pk: int
    author: str
    seat: int | None
    forum_id: str
    time: str
    number: int | None
    wording: str
    edited: bool


class Likeness(Enum):
    NEW = auto()
    SAME = auto()
    # Only the máster can tell.
    UNSURE = auto()


def moment_of(time: str) -> datetime | None:
    """The exact moment, if the page gave it."""
    try:
        moment = datetime.fromisoformat(time)
    except ValueError:
        return None
    return moment if moment.tzinfo else None


class Repeats:
    """Compares the posts of one page, in turn, with those that are stored. Each of those matches once."""

    def __init__(self, known: Iterable[Known]) -> None:
        self._by_id: dict[str, Known] = {}
        self._by_wording: dict[str, list[Known]] = defaultdict(list)
        for one in known:
            self._by_id[one.forum_id] = one
            self._by_wording[one.wording].append(one)
        self._matched: set[int] = set()
        self._on_this_page: set[tuple[str, ...]] = set()

    def compare(self, read: ReadPost, seat: int | None) -> tuple[Likeness, Known | None]:
        post = read.post
        if post.id and post.id in self._by_id:
            return Likeness.SAME, self._by_id[post.id]
        alike = [
            one
            for one in self._by_wording[read.wording]
            if not (post.id and one.forum_id) and _may_be_by(one, post.author, seat)
        ]
        for one in alike:
            if _is_the_same(one, post) and one.pk not in self._matched:
                self._matched.add(one.pk)
                return Likeness.SAME, one
        whole = post.id, post.author, post.time, str(post.number), read.wording
        is_twice_here = whole in self._on_this_page
        self._on_this_page.add(whole)
        if is_twice_here or any(not _surely_differ(one, post) for one in alike):
            return Likeness.UNSURE, None
        return Likeness.NEW, None


def _may_be_by(known: Known, author: str, seat: int | None) -> bool:
    if not author or same_name(known.author, author):
        return True
    return known.seat == seat if seat is not None and known.seat is not None else not known.author


def _is_fixed(time: str) -> bool:
    """It names a minute of a day of the calendar, unlike "yesterday at 21:04" or "3 hours ago"."""
    return bool(_CLOCK.search(time) and _DATE.search(_CLOCK.sub("", time)))


def _is_the_same(known: Known, post: ForumPost) -> bool:
    same_time = known.time == post.time and _is_fixed(post.time)
    same_number = post.number is not None and known.number == post.number
    return (same_time or same_number) and not _surely_differ(known, post)


def _surely_differ(known: Known, post: ForumPost) -> bool:
    if None not in (known.number, post.number) and known.number != post.number:
        return True
    # A saved page and a copied text spell one moment in two ways.
    one, other = known.time, post.time
    comparable = (
        _is_fixed(one) and _is_fixed(other) and (moment_of(one) is None) == (moment_of(other) is None)
    )
    return comparable and one != other
