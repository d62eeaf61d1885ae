"""What is due on the forum: the public post and the private messages.

They are written afresh, with all the news so far, until the máster copies one. From then on its text is kept,
and so are the other messages of its recipients, and later news makes later messages.
"""

from collections.abc import Iterator, Sequence
from hashlib import blake2b

import msgspec
from django.db.models import Q

from astrolabio.engine import Onlooker, Refusal
from astrolabio.forum.document import Document, Paragraph
from astrolabio.forum.markup.splitting import split
from astrolabio.forum.markup.writers import Format, in_every_format
from astrolabio.tables.desk.access import at_the_desk, desk_of
from astrolabio.tables.desk.outgoing.pages import ForumPages, News
from astrolabio.tables.desk.refusals import Why
from astrolabio.tables.desk.roster import Roster
from astrolabio.tables.models import Desk, Dispatch, Person, Table
from astrolabio.widgets.exports import exports_of

# Among a dispatch's recipients.
THREAD = "0"


def current(pages: ForumPages) -> list[Dispatch]:
    """All that is due, and what she has sent in this phase. Those that are not stored have no `pk`."""
    table = pages.table
    seats = {str(player.pk): seat for seat, player in pages.roster.players.items()} | {THREAD: -1}
    kept = table.dispatches.filter(Q(sent=False) | Q(phase=table.phase_id), undone=False)
    # Nothing more is due to somebody who has been replaced.
    listed = [one for one in (*kept, *drafts(pages)) if one.sent or seats.keys() & one.recipients.keys()]
    # The sort is stable, so each recipient's messages stay in the order in which they were written.
    return sorted(listed, key=lambda one: min(seats.get(to, len(seats)) for to in one.recipients))


def drafts(pages: ForumPages) -> list[Dispatch]:
    merged: dict[str, Dispatch] = {}
    for draft in _one_by_one(pages):
        same = merged.setdefault(f"{THREAD in draft.recipients} {draft.texts}", draft)
        same.recipients |= draft.recipients
        same.step = max(same.step, draft.step)
    return [with_key(draft) for draft in merged.values()]


def _one_by_one(pages: ForumPages) -> Iterator[Dispatch]:
    """Each is made from its recipient's own page, so it can hold nothing that they may not know."""
    exports, table, until = exports_of(pages.runner.game), pages.table, pages.desk.told_until
    if (news := pages.news(Onlooker.SPECTATOR, until)) and (
        post := exports.public_post(news.page, news.unsent)
    ):
        yield dispatch_of(table, _with_the_seed(post, news, table), {THREAD: until}, news.step)
    for seat, player in pages.roster.players.items():
        if not player.on_site and (news := pages.news(seat, player.told_until)):
            for message in exports.private_messages(news.page, news.unsent):
                recipients = {str(player.pk): player.told_until}
                yield dispatch_of(table, message.document, recipients, news.step, message.together)


def _with_the_seed(post: Document, news: News, table: Table) -> Document:
    """Players on the forum never see the table's own thread, where the dice are vouched for."""
    say = news.page.voice.say
    lines = [say("happening.dice_fixed", seed_hash=table.seed_hash)] if news.unsent.first else []
    lines += [say("desk.seed", seed=table.seed)] if table.finished else []
    return Document(post.title, [*post.blocks, *map(Paragraph, lines)])


def dispatch_of(
    table: Table, document: Document, recipients: dict[str, int], step: int, together: bool = False
) -> Dispatch:
    return Dispatch(
        table=table,
        recipients=recipients,
        together=together,
        subject=document.title,
        texts=in_every_format(document),
        step=step,
        phase=table.phase_id,
    )


def with_key(dispatch: Dispatch) -> Dispatch:
    """A key names these very words to these people, so a tick never lands on news that she has not seen."""
    named = [dispatch.table.rewinds, dispatch.recipients, dispatch.texts[Format.PLAIN]]
    dispatch.key = blake2b(msgspec.json.encode(named), digest_size=16).hexdigest()
    return dispatch


def parts_of(dispatch: Dispatch, desk: Desk) -> list[str]:
    return split(dispatch.texts[desk.markup], Format(desk.markup), desk.longest)


def tick(
    table: Table, master: Person | None, keys: Sequence[str], part: int | None = None, *, copied: bool = True
) -> None:
    """Notes that she has copied that part of each, or all of it. Or, that she has not after all."""
    pages = ForumPages(Roster(desk_of(table, master)))
    # The messages are written before the table is locked.
    fresh = drafts(pages) if set(keys) - _stored(table, keys) else []
    with at_the_desk(table.pk, master, in_play=False) as desk:
        missing = set(keys) - _stored(table, keys)
        _keep(desk, _with_companions(fresh, missing), pages)
        rows = list(table.dispatches.filter(key__in=keys, undone=False))
        if len(rows) < len(set(keys)):
            raise Refusal(Why.DISPATCH_CHANGED)
        for row in rows:
            parts = set(range(len(parts_of(row, desk))))
            before = parts if row.sent else set(row.copied)
            named = parts if part is None else parts & {part}
            row.copied = sorted(before | named if copied else before - named)
            row.sent, row.phase = set(row.copied) >= parts, desk.table.phase_id
            row.save(update_fields=["copied", "sent", "phase"])


def _stored(table: Table, keys: Sequence[str]) -> set[str]:
    return set(table.dispatches.filter(key__in=keys).values_list("key", flat=True))


def _with_companions(fresh: Sequence[Dispatch], keys: set[str]) -> list[Dispatch]:
    """Those with these keys, and every other that shares a recipient with one that is taken."""
    taken: list[Dispatch] = []
    more = [draft for draft in fresh if draft.key in keys]
    while len(more) > len(taken):
        taken, recipients = more, {to for draft in more for to in draft.recipients}
        more = [draft for draft in fresh if recipients & draft.recipients.keys()]
    return taken


def _keep(desk: Desk, kept: Sequence[Dispatch], pages: ForumPages) -> None:
    was_told = {to: until for dispatch in kept for to, until in dispatch.recipients.items()}
    if kept and (desk.table.rewinds != pages.table.rewinds or was_told.items() - told_so_far(desk).items()):
        raise Refusal(Why.DISPATCH_CHANGED)
    Dispatch.objects.bulk_create(kept)
    for recipient in was_told:
        set_told(desk, recipient, pages.last_event)


def told_so_far(desk: Desk) -> dict[str, int]:
    players = desk.table.forum_players.values_list("pk", "told_until")
    return {str(player): until for player, until in players} | {THREAD: desk.told_until}


def set_told(desk: Desk, recipient: str, until: int) -> None:
    if recipient == THREAD:
        Desk.objects.filter(pk=desk.pk).update(told_until=until)
    else:
        desk.table.forum_players.filter(pk=int(recipient)).update(told_until=until)
