"""The posts that are on the desk in this phase, in the order in which they were written."""

from collections.abc import Callable, Sequence
from functools import cached_property
from hashlib import blake2b
from heapq import merge
from itertools import chain
from operator import attrgetter
from typing import Any

import msgspec
from django.db.models import Q

from astrolabio.bots.parcel import parcel_of
from astrolabio.engine.runner import Runner
from astrolabio.forum.threads.page import ForumPost
from astrolabio.tables.desk.apart import apart
from astrolabio.tables.desk.incoming.interpreter import Stage
from astrolabio.tables.desk.incoming.lines import Line, Message, Rehearsed, Understood, Wait
from astrolabio.tables.desk.incoming.rehearsal import rehearse
from astrolabio.tables.desk.incoming.repeats import moment_of
from astrolabio.tables.desk.roster import Roster
from astrolabio.tables.models import PastedPost
from astrolabio.tables.store.storage import runner_of
from astrolabio.widgets import screen_of

# Of more waiting messages than this, the rest are read once these are played.
MOST_AT_ONCE = 200

Status, Bound = PastedPost.Status, PastedPost.Bound
# Something that grows from one post to the next, or None for a post that lacks it.
Measure = Callable[[PastedPost], Any]


class Tray:
    def __init__(self, roster: Roster, language: str) -> None:
        self.roster, self.table, self.language = roster, roster.desk.table, language

    @cached_property
    def runner(self) -> Runner:
        return runner_of(self.table)

    @property
    def takes_votes(self) -> bool:
        return screen_of(self.runner.game).takes_votes

    @cached_property
    def posts(self) -> dict[int, PastedPost]:
        """By id. A private message stays until it is dealt with, and a thread's post only for its phase."""
        phase = self.table.phase_id
        kept = Q(status=Status.WAITING) & (Q(in_thread=False) | Q(as_orders=True) | Q(phase=""))
        rows = self.table.pasted_posts.filter(kept | Q(seen_in=phase) | Q(phase=phase))
        return {post.pk: post for post in rows}

    @cached_property
    def thread(self) -> list[PastedPost]:
        """A moderator can move a post, or change its date. Then what its page shows is right."""
        posts = [post for post in self.posts.values() if post.in_thread]
        return _in_order(posts, [measure for measure in _MEASURES if _follows_each_page(measure, posts)])

    @cached_property
    def counted(self) -> list[PastedPost]:
        """The thread's posts from the first of this phase to its last."""
        thread, phase = self.thread, self.table.phase_id
        marked = {post.bound: at for at, post in enumerate(thread) if post.phase == phase}
        # Unless she says otherwise, the phase begins after the last post that an earlier one had.
        older = [at + 1 for at, post in enumerate(thread) if post.phase not in ("", phase)]
        first = marked.get(Bound.FIRST, max(older, default=0) if self._is_ordered else 0)
        inside = thread[first : marked.get(Bound.LAST, len(thread)) + 1]
        return [post for post in inside if Bound.FIRST in marked or post.phase in ("", phase)]

    @property
    def _is_ordered(self) -> bool:
        return all(post.order is not None or _moment(post) for post in self.thread)

    def is_read_for_a_vote(self, post: PastedPost) -> bool:
        return post.in_thread and self.takes_votes and not post.as_orders

    @cached_property
    def waiting(self) -> list[PastedPost]:
        """Those that may hold an order. A vote that is older than one already played is not among them."""
        from_the_thread: list[PastedPost] = []
        has_voted: set[int | None] = set()
        for post in reversed(self.counted):
            if not self.is_read_for_a_vote(post):
                from_the_thread.append(post)
            elif post.status == Status.PLAYED and any(line.clean for line in lines_as_played(post)):
                has_voted.add(post.seat)
            elif post.may_hold_a_vote and post.seat not in has_voted:
                from_the_thread.append(post)
        private = _in_order([post for post in self.posts.values() if not post.in_thread], _MEASURES)
        runs = [[post for post in run if post.waiting] for run in (private, from_the_thread[::-1])]
        return list(merge(*runs, key=_moment) if all(map(_moment, chain(*runs))) else chain(*runs))

    @cached_property
    def put_off(self) -> set[int]:
        messages = [post.pk for post in self.waiting if not self.is_read_for_a_vote(post)]
        return set(messages[MOST_AT_ONCE:])

    @cached_property
    def rehearsed(self) -> Rehearsed:
        messages = [self._message(post) for post in self.waiting if post.pk not in self.put_off]
        if not messages or not self.table.playing:
            return Rehearsed()
        runner, roster = self.runner, self.roster
        about = roster.names, roster.other_names, self.language, self.table.takes_brought_dice
        return apart(rehearse, Stage(parcel_of(runner.game), runner.state, runner.dice, *about), messages)

    @property
    def questions(self) -> list[Understood]:
        return [one for one in self.rehearsed.messages if one.wait and one.wait.is_a_question]

    @cached_property
    def digest(self) -> str:
        """Of what would be played. Her tap names it, so that only what she has seen is played."""
        plan = [(one.id, one.steps) for one in self.rehearsed.playable], self.rehearsed.closing
        return blake2b(msgspec.json.encode([self.table.prompt_id, plan]), digest_size=16).hexdigest()

    def _message(self, post: PastedPost) -> Message:
        written = ForumPost(post.author, post.text, lost_markup=post.lost_markup)
        return Message(
            post.pk, post.seat, written, post.settled, self.is_read_for_a_vote(post), self._wait(post)
        )

    def _wait(self, post: PastedPost) -> Wait | None:
        if post.may_be_a_repeat:
            return Wait.REPEAT
        if post.seat is None or not post.sure:
            return Wait.SENDER
        is_late = post.phase not in ("", self.table.phase_id) and not post.in_thread
        return Wait.OTHER_PHASE if is_late else None


def lines_as_played(post: PastedPost) -> list[Line]:
    return msgspec.convert(post.lines, list[Line])


def _moment(post: PastedPost) -> Any:
    return moment_of(post.time)


_MEASURES: Sequence[Measure] = (attrgetter("order"), _moment, attrgetter("number"))


def _follows_each_page(measure: Measure, posts: Sequence[PastedPost]) -> bool:
    measured = [(post.paste_id, place) for post in posts if (place := measure(post)) is not None]
    return measured == sorted(measured)


def _in_order(posts: Sequence[PastedPost], measures: Sequence[Measure]) -> list[PastedPost]:
    """By the measure that most of them have. A post that lacks it follows all that was pasted before."""
    if not measures:
        return list(posts)
    measure = max(measures, key=lambda one: sum(one(post) is not None for post in posts))
    places, latest = {}, None
    for post in posts:
        if (own := measure(post)) is not None:
            latest = own if latest is None else max(latest, own)
        place = latest if own is None else own
        places[post.pk] = () if place is None else (place,)
    return sorted(posts, key=lambda post: places[post.pk])
