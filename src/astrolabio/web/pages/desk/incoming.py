"""The desk's first step as its page shows it: the questions, and then what each seat has sent."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models import Count, Q

from astrolabio.forum.text import one_line
from astrolabio.forum.threads.page import ForumPost
from astrolabio.forum.threads.tally import gaps_in
from astrolabio.tables.desk.incoming.lines import Line, Meaning, Wait
from astrolabio.tables.desk.incoming.tray import Tray, lines_as_played
from astrolabio.tables.models import Paste, PastedPost

_PASTES_SHOWN = 5
_LONGEST_SKIMMED = 3_000
_QUOTATIONS_AND_TAGS = re.compile(
    r"\A\[quote.*\[/quote\]|\[/?(?:[bius]|list|\*|spoiler|code)\]|\\", re.DOTALL
)

Status = PastedPost.Status


def gist(text: str, most: int) -> str:
    """Enough of a post to know it by. A thread has too many to parse each for this."""
    return one_line(_QUOTATIONS_AND_TAGS.sub("", text[:_LONGEST_SKIMMED])[: 3 * most])[:most]


@dataclass(frozen=True)
class Entry:
    post: PastedPost
    lines: list[Line]
    wait: Wait | None = None
    # Its place in the order of play, from 1.
    turn: int = 0

    @property
    def has_orders(self) -> bool:
        return any(line.meaning is Meaning.ORDER for line in self.lines)

    @property
    def has_doubts(self) -> bool:
        return any(line.is_open for line in self.lines)


@dataclass(frozen=True)
class SeatSheet:
    seat: int
    entries: list[Entry] = field(default_factory=list)


class Incoming:
    def __init__(self, tray: Tray) -> None:
        self.tray, self.table = tray, tray.table

    @cached_property
    def waiting(self) -> list[Entry]:
        turns = {one.id: turn for turn, one in enumerate(self.tray.rehearsed.playable, 1)}
        return [
            Entry(self.tray.posts[one.id], list(one.lines), one.wait, turns.get(one.id, 0))
            for one in self.tray.rehearsed.messages
        ]

    @property
    def playable(self) -> list[Entry]:
        return [entry for entry in self.waiting if entry.wait is None]

    @property
    def repeats(self) -> list[Entry]:
        return [entry for entry in self.waiting if entry.wait is Wait.REPEAT]

    @property
    def late(self) -> list[Entry]:
        return [entry for entry in self.waiting if entry.wait is Wait.OTHER_PHASE]

    @property
    def strangers(self) -> list[Entry]:
        return [entry for entry in self.waiting if entry.wait is Wait.SENDER and entry.post.seat is None]

    @property
    def unconfirmed(self) -> list[Entry]:
        """In the order in which they were pasted, where a heading that somebody typed shows most."""
        entries = [one for one in self.waiting if one.wait is Wait.SENDER and one.post.seat is not None]
        return sorted(entries, key=lambda entry: entry.post.pk)

    @cached_property
    def _of_seats(self) -> list[Entry]:
        asked_apart = (Wait.REPEAT, Wait.OTHER_PHASE)
        return [one for one in self.waiting if one.post.seat is not None and one.wait not in asked_apart]

    @property
    def doubtful(self) -> list[Entry]:
        return [entry for entry in self._of_seats if entry.has_doubts]

    @cached_property
    def sheets(self) -> list[SeatSheet]:
        played = [
            Entry(post, lines_as_played(post))
            for post in self.tray.posts.values()
            if post.status == Status.PLAYED and post.lines and post.phase == self.table.phase_id
        ]
        sheets: dict[int, SeatSheet] = {}
        for entry in (*sorted(played, key=lambda one: one.post.step or 0), *self._of_seats):
            seat = entry.post.seat or 0
            sheets.setdefault(seat, SeatSheet(seat)).entries.append(entry)
        return [sheets[seat] for seat in sorted(sheets)]

    @cached_property
    def silent(self) -> list[int]:
        """Those whom the game waits for, and who have sent no order, here or on the site."""
        heard = {
            sheet.seat
            for sheet in self.sheets
            if any(entry.has_orders or entry.has_doubts for entry in sheet.entries)
        }
        must, prompt = self.tray.runner.prompt.must, self.table.prompt_id
        waited_for = [seat for seat in self.tray.roster.seats if seat.number in must and not seat.bot]
        return [seat.number for seat in waited_for if seat.number not in heard and seat.sent_in != prompt]

    @cached_property
    def not_voted(self) -> list[int]:
        """Once the thread has been pasted, those of the living who have sent something but no vote in it."""
        if not self.tray.takes_votes or not self.tray.counted:
            return []
        voted = {
            sheet.seat
            for sheet in self.sheets
            if any(entry.post.in_thread and (entry.has_orders or entry.has_doubts) for entry in sheet.entries)
        }
        passed_over = voted | self.tray.runner.out | set(self.silent)
        return [
            seat
            for seat, one in self.tray.roster.players.items()
            if seat not in passed_over and not one.on_site
        ]

    @property
    def dismissed(self) -> list[PastedPost]:
        return [post for post in self.tray.posts.values() if post.status == Status.DISMISSED]

    @property
    def edited(self) -> list[PastedPost]:
        """The players' posts of the thread that were edited, and messages that changed between two pastes."""
        posts = [post for post in self.tray.posts.values() if post.seat is not None]
        return [post for post in posts if post.edited_text or (post.edited and post.in_thread)]

    @property
    def gaps(self) -> str:
        """The numbers that the thread skips, which may be a page that she has not pasted."""
        return gaps_in([ForumPost("", "", number=post.number) for post in self.tray.counted])

    @cached_property
    def pastes(self) -> list[Paste]:
        """The latest of this phase, with how many posts each brought and how many are not played."""
        pastes = self.table.pastes.filter(phase=self.table.phase_id, typed=False).order_by("-pk")
        unplayed = Count("posts", filter=~Q(posts__status=Status.PLAYED))
        return list(pastes.annotate(brought=Count("posts"), unplayed=unplayed)[:_PASTES_SHOWN])
