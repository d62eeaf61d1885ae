"""The máster's answers about the posts that wait: who sent them, what they mean, and whether they count."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from django.db.models import Q, QuerySet

from astrolabio.engine import Refusal
from astrolabio.forum.text import first_words, tidy
from astrolabio.tables.desk import players
from astrolabio.tables.desk.access import at_the_desk
from astrolabio.tables.desk.incoming.interpreter import LONGEST_MESSAGE
from astrolabio.tables.desk.incoming.tray import Tray, lines_as_played
from astrolabio.tables.desk.refusals import Why
from astrolabio.tables.desk.roster import Roster
from astrolabio.tables.limits import fitting
from astrolabio.tables.models import Desk, PastedPost, Person
from astrolabio.tables.play.permissions import seat_numbered

_LONGEST_KEY = 20

Status = PastedPost.Status


@contextmanager
def _unplayed(
    table_id: str, master: Person | None, ids: Sequence[int]
) -> Iterator[tuple[Desk, QuerySet[PastedPost]]]:
    with at_the_desk(table_id, master) as desk:
        posts = desk.table.pasted_posts.filter(pk__in=ids)
        if posts.filter(status=Status.PLAYED).exists():
            raise Refusal(Why.ALREADY_PLAYED)
        if not posts.exists():
            raise Refusal(Why.NOT_ON_THE_DESK)
        yield desk, posts


def settle(table_id: str, master: Person | None, post_id: int, line: str, meaning: str | None) -> None:
    """Says what a line means. An empty meaning discards it, and None gives it back its own."""
    meant = meaning and fitting(meaning, LONGEST_MESSAGE, tidy)
    with _unplayed(table_id, master, [post_id]) as (_, posts):
        settled = {key: text for key, text in posts.get().settled.items() if key != line}
        posts.update(
            settled=settled if meant is None else {**settled, first_words(line, _LONGEST_KEY): meant}
        )


def confirm_senders(table_id: str, master: Person | None, ids: Sequence[int]) -> None:
    with _unplayed(table_id, master, ids) as (_, posts):
        posts.exclude(seat=None).update(sure=True)


def set_sender(table_id: str, master: Person | None, post_id: int, number: int | None) -> None:
    """If the forum itself names an author whom the desk did not know, the player goes by that name too."""
    with _unplayed(table_id, master, [post_id]) as (desk, posts):
        post, seat = posts.get(), seat_numbered(desk.table, number).number
        player = Roster(desk).players.get(seat)
        if post.seat is None and post.sure and post.author and player is not None:
            with suppress(Refusal):
                players.rename(desk, player, [player.name, *player.other_names, post.author])
        posts.update(seat=seat, sure=True)


def ignore_author(table_id: str, master: Person | None, post_id: int) -> None:
    """Somebody who does not play: all that they wrote is dismissed, and so is what they write later."""
    with _unplayed(table_id, master, [post_id]) as (desk, posts):
        author = posts.get().author
        posts.update(status=Status.DISMISSED)
        if author:
            theirs = desk.table.pasted_posts.filter(author=author, seat=None, status=Status.WAITING)
            theirs.update(status=Status.DISMISSED)
            Desk.objects.filter(pk=desk.pk).update(bystanders=list({*desk.bystanders, author}))


def dismiss(table_id: str, master: Person | None, ids: Sequence[int]) -> None:
    with _unplayed(table_id, master, ids) as (desk, posts):
        # It stays in sight for the rest of the phase, so that she can change her mind.
        posts.update(status=Status.DISMISSED, seen_in=desk.table.phase_id)


def accept(table_id: str, master: Person | None, ids: Sequence[int]) -> None:
    """They count, and in this phase: they are no repeats, are not too late, or were dismissed by mistake."""
    with _unplayed(table_id, master, ids) as (desk, posts):
        posts.update(status=Status.WAITING, may_be_a_repeat=False)
        posts.exclude(phase="").update(phase=desk.table.phase_id)


def read_as_orders(table_id: str, master: Person | None, post_id: int) -> None:
    """A post of the thread that holds more than a vote, such as an open choice."""
    with _unplayed(table_id, master, [post_id]) as (_, posts):
        posts.update(as_orders=True, status=Status.WAITING)


def mark(table_id: str, master: Person | None, post_id: int | None, bound: PastedPost.Bound) -> None:
    """Makes it the first or the last post of the phase. With no post, takes the mark away."""
    with at_the_desk(table_id, master) as desk:
        posts, phase = desk.table.pasted_posts.filter(in_thread=True), desk.table.phase_id
        posts.filter(phase=phase, bound=bound).update(bound="")
        if post_id is not None:
            of_this_phase = posts.filter(Q(phase=phase) | ~Q(status=Status.PLAYED))
            if not of_this_phase.filter(pk=post_id).update(bound=bound, phase=phase):
                raise Refusal(Why.ALREADY_PLAYED if posts.filter(pk=post_id) else Why.NOT_ON_THE_DESK)
        tray = Tray(Roster(desk), desk.language)
        counted = {post.pk for post in tray.counted}
        left_out = [post for post in tray.thread if post.pk not in counted and post.phase == phase]
        if any(line.clean for post in left_out for line in lines_as_played(post)):
            raise Refusal(Why.PLAYED_OUTSIDE)
