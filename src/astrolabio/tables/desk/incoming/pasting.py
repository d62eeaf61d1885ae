"""Storing what the máster pastes or types, so that nothing is lost and no post is there twice."""

from collections.abc import Sequence

from astrolabio.engine import Refusal
from astrolabio.forum.refusals import Why as ForumWhy
from astrolabio.forum.text import tidy
from astrolabio.forum.threads.count import Players
from astrolabio.forum.threads.joining import check_number_of_pages
from astrolabio.forum.threads.page import MOST_PAGE_BYTES, ForumPost
from astrolabio.forum.threads.reader import Clipping
from astrolabio.tables.desk.access import at_the_desk, desk_of
from astrolabio.tables.desk.apart import apart
from astrolabio.tables.desk.incoming.interpreter import LONGEST_MESSAGE
from astrolabio.tables.desk.incoming.reading import ReadPost, read_clipping, read_post
from astrolabio.tables.desk.incoming.repeats import Known, Likeness, Repeats
from astrolabio.tables.desk.refusals import Why
from astrolabio.tables.desk.roster import Roster
from astrolabio.tables.limits import fitting
from astrolabio.tables.models import Desk, Paste, PastedPost, Person, Table
from astrolabio.tables.play.moves import check_key
from astrolabio.tables.play.permissions import require_in_play, seat_numbered
from astrolabio.tables.store.storage import runner_of

# More than any forum puts on a page. It bounds the time for which storing one locks the table.
MOST_POSTS = 2_000


def paste(table: Table, master: Person | None, clipping: Clipping, key: str, *, in_thread: bool) -> Paste:
    """Returns once it is on disk. Sent again with its key, it is not stored again."""
    check_key(key)
    roster = Roster(desk_of(table, master))
    require_in_play(table)
    if earlier := table.pastes.filter(key=key).first():
        return earlier
    _check_size(table, clipping, in_thread)
    names = [name for seat in range(table.players) for name in roster.names_of(seat)]
    posts, in_thread = apart(read_clipping, clipping, names, in_thread)
    if len(posts) > MOST_POSTS:
        raise Refusal(Why.TOO_MANY_POSTS, most=MOST_POSTS)
    with at_the_desk(table.pk, master) as desk:
        return table.pastes.filter(key=key).first() or _store(desk, posts, key, in_thread)


def type_order(table_id: str, master: Person | None, number: int | None, typed: str, key: str) -> None:
    """Her own words for a seat wait to be played, like any message."""
    check_key(key)
    text = fitting(typed, LONGEST_MESSAGE, tidy)
    if not text:
        raise Refusal(Why.NOTHING_PASTED)
    read = read_post(ForumPost("", text), Players(()))
    with at_the_desk(table_id, master) as desk:
        table, seat = desk.table, seat_numbered(desk.table, number)
        if not table.pastes.filter(key=key).exists():
            row = _row(table.pastes.create(key=key, phase=table.phase_id, in_thread=False, typed=True), read)
            row.seat, row.sure = seat.number, True
            _save(table, [row])


def undo(table_id: str, master: Person | None, paste_id: int | None) -> None:
    """Forgets the posts that a paste brought, but for those that have been played."""
    with at_the_desk(table_id, master) as desk:
        for one in desk.table.pastes.filter(pk__in=[paste_id]):
            one.posts.exclude(status=PastedPost.Status.PLAYED).delete()
            if not one.posts.exists():
                one.delete()


def _check_size(table: Table, clipping: Clipping, in_thread: bool) -> None:
    if clipping.file is None and not clipping.text.strip() and not clipping.html:
        raise Refusal(Why.NOTHING_PASTED)
    if max(len(clipping.file or ""), len(clipping.text), len(clipping.html)) > MOST_PAGE_BYTES:
        raise Refusal(ForumWhy.PAGE_TOO_BIG, file=clipping.name)
    pages = table.pastes.filter(phase=table.phase_id, in_thread=in_thread, typed=False, posts__isnull=False)
    check_number_of_pages(pages.distinct().count() + 1)


def _store(desk: Desk, posts: Sequence[ReadPost], key: str, in_thread: bool) -> Paste:
    table, roster = desk.table, Roster(desk)
    # One that brought nothing new is only kept to say so.
    table.pastes.filter(posts=None).delete()
    stored = table.pastes.create(key=key, phase=table.phase_id, in_thread=in_thread)
    repeats = Repeats(_alike(table, posts, in_thread))
    rows, seen_again = [], []
    for read in posts:
        seat, is_exact = roster.sender(read.post.author)
        likeness, known = repeats.compare(read, seat)
        if known is not None and likeness is Likeness.SAME:
            seen_again.append(known.pk)
            _note_edit(read, known)
            continue
        row = _row(stored, read)
        row.seat, row.may_be_a_repeat = seat, likeness is Likeness.UNSURE
        row.sure = read.post.author_is_sure and (is_exact or seat is None)
        # Under a heading that was only typed, the words may be the rest of a player's message.
        if seat is None and (row.sure or in_thread) and roster.is_bystander(row.author):
            row.status = PastedPost.Status.DISMISSED
        rows.append(row)
    _save(table, rows)
    table.pasted_posts.filter(pk__in=seen_again).update(seen_in=table.phase_id)
    stored.repeated = len(seen_again)
    stored.save()
    return stored


def _alike(table: Table, posts: Sequence[ReadPost], in_thread: bool) -> list[Known]:
    """The stored posts that have the id or the words of one of these."""
    stored = table.pasted_posts.filter(in_thread=in_thread, paste__typed=False)
    same_id = stored.filter(forum_id__in={read.post.id for read in posts} - {""})
    same_words = stored.filter(wording__in={read.wording for read in posts})
    return [Known(*row) for row in (same_id | same_words).values_list(*Known._fields)]


def _note_edit(read: ReadPost, known: Known) -> None:
    post = read.post
    if read.wording != known.wording:
        row = PastedPost.objects.get(pk=known.pk)
        if row.waiting and not post.edited and row.text in post.text:
            # A selection had cut it short.
            row.text, row.wording, row.may_hold_a_vote = post.text, read.wording, read.may_hold_a_vote
        elif post.edited or post.text not in row.text:
            row.edited, row.edited_text = True, post.text
        row.save()
    elif post.edited and not known.edited:
        PastedPost.objects.filter(pk=known.pk).update(edited=True)


def _row(stored: Paste, read: ReadPost) -> PastedPost:
    post = read.post
    return PastedPost(
        table_id=stored.table_id,
        paste=stored,
        in_thread=stored.in_thread,
        author=post.author,
        text=post.text,
        forum_id=post.id,
        time=post.time,
        order=post.order,
        number=post.number,
        edited=post.edited,
        lost_markup=post.lost_markup,
        wording=read.wording,
        may_hold_a_vote=read.may_hold_a_vote,
        phase=stored.phase,
        seen_in=stored.phase,
    )


def _save(table: Table, rows: Sequence[PastedPost]) -> None:
    runner = runner_of(table)
    early = {seat for seat in range(table.players) if not runner.can_act(seat)} - runner.out
    for row in rows:
        if row.seat in early:
            row.phase = ""
    PastedPost.objects.bulk_create(rows)
