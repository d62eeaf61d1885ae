"""What a desk keeps about one person: to show it to them, and to forget it."""

import re
from typing import Any

from django.db.models import Q, QuerySet

from astrolabio.forum.markup.writers import Format, escaped
from astrolabio.tables.desk.roster import same_name
from astrolabio.tables.models import Desk, ForumPlayer, PastedPost, Person, Table
from astrolabio.tables.refusals import table_voice


def forum_data(person: Person) -> list[dict[str, Any]]:
    """Their private messages wait for their game's end, as those on the site do."""
    listed = []
    for player in person.forum_players.select_related("table"):
        posts = _posts_by(player)
        posts = posts if player.table.finished else posts.filter(in_thread=True)
        names = {"name": player.name, "other_names": player.other_names}
        listed.append({"table": player.table_id, **names, "posts": list(posts.values("time", "text"))})
    return listed


def forget(table: Table, people: list[Person]) -> None:
    """Their names go from all that the desk wrote, and their private messages go too."""
    desk = Desk.objects.filter(table=table).first()
    if desk is None:
        return
    names, gone = [person.name for person in people], table_voice(desk.language).say("seat.gone")
    for player in table.forum_players.filter(person__in=people):
        names += [player.name, *player.other_names]
        # The rows stay, so that pasting them again plays nothing twice.
        _posts_by(player).update(author="", text="", edited_text="", lines=[], settled={})
    for name in names:
        table.pasted_posts.filter(author__iexact=name).update(author="")
    desk.bystanders = [one for one in desk.bystanders if not any(same_name(one, name) for name in names)]
    desk.save()

    written = {escaped(name, markup) for name in names for markup in Format}
    named = re.compile(
        rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(written, key=len, reverse=True)))})(?!\w)"
    )
    for dispatch in table.dispatches.all():
        dispatch.subject = named.sub(gone, dispatch.subject)
        dispatch.texts = {markup: named.sub(gone, text) for markup, text in dispatch.texts.items()}
        dispatch.save(update_fields=["subject", "texts"])
    for post in table.pasted_posts.exclude(lines=[]).only("lines"):
        lines = [{**line, "clean": named.sub(gone, line.get("clean", ""))} for line in post.lines]
        PastedPost.objects.filter(pk=post.pk).update(lines=lines)


def _posts_by(player: ForumPlayer) -> QuerySet[PastedPost]:
    """Where their seat has had other players, only those that bear one of their names."""
    table, signed = player.table, Q()
    for name in (player.name, *player.other_names):
        signed |= Q(author__iexact=name)
    seat = table.seats.filter(person=player.person_id).values_list("number", flat=True).first()
    if seat is not None and not table.replacements.filter(seat=seat).exists():
        return table.pasted_posts.filter(seat=seat, sure=True)
    return table.pasted_posts.filter(
        signed, sure=True, seat__in=table.stints.filter(person=player.person_id).values("seat")
    )
