"""What a rewind does to a desk."""

from astrolabio.forum.document import Document, Paragraph
from astrolabio.tables.desk.outgoing import dispatches
from astrolabio.tables.desk.outgoing.pages import ForumPages
from astrolabio.tables.desk.roster import Roster
from astrolabio.tables.models import Desk, PastedPost, Table
from astrolabio.widgets.exports import exports_of


def after_rewind(table: Table, step: int) -> None:
    """What was played since that step waits to be played again, and what was sent no longer holds."""
    desk = Desk.objects.filter(table=table).first()
    if desk is None:
        return
    desk.table = table
    table.pasted_posts.filter(step__gt=step).update(status=PastedPost.Status.WAITING, step=None, lines=[])
    table.pasted_posts.filter(phase=table.phase_id).update(seen_in=table.phase_id)

    later = list(table.dispatches.filter(step__gt=step, undone=False))
    for dispatch in reversed(later):
        for recipient, told_until in dispatch.recipients.items():
            dispatches.set_told(desk, recipient, told_until)
    copied = [dispatch.pk for dispatch in later if dispatch.sent or dispatch.copied]
    table.dispatches.filter(pk__in=copied).update(undone=True, sent=True, phase=table.phase_id)
    table.dispatches.filter(step__gt=step, undone=False).delete()
    if copied:
        _announce(desk)


def _announce(desk: Desk) -> None:
    """In the thread, since a list of those who had been written to would tell who had news."""
    page = ForumPages(Roster(desk)).public
    phase = exports_of(page.game).phase_title(page.prompt.id, page)
    title, text = (page.voice.say(f"desk.rewound.{part}", phase=phase) for part in ("title", "text"))
    recipients = {dispatches.THREAD: Desk.objects.get(pk=desk.pk).told_until}
    notice = dispatches.dispatch_of(
        desk.table, Document(title, [Paragraph(text)]), recipients, desk.table.step_count
    )
    dispatches.with_key(notice).save()
