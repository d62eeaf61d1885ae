"""Wording what the outbox sends."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.conf import settings
from django.db.models import Max
from django.urls import reverse

from astrolabio.engine import Onlooker, Voice
from astrolabio.tables.admin import site_settings
from astrolabio.tables.models import About, Address, Notice, Outgoing, Table
from astrolabio.tables.people.accounts import reset_code
from astrolabio.tables.play.holders import names_at
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import TABLE_WORDS, table_voice
from astrolabio.tables.store.games import title_of
from astrolabio.tables.store.past import rounds_of
from astrolabio.tables.store.storage import history

_NEWS_LINES = 12
_ABOUT_SEASONS = (About.DROPPED, About.ORGANISING, About.SEASON_OFF, About.SEASON_OVER, About.SEASON_STUCK)


@dataclass(frozen=True)
class Letter:
    subject: str
    body: str
    link: str
    # Where the reader can switch this address off without logging in.
    stop_link: str = ""
    last_event: int | None = None


def headline(notice: Notice | Outgoing, voice: Voice) -> str:
    title = notice.title if notice.table is None else title_of(notice.table)
    return voice.say(f"notice.{notice.about}", table=title)


def path_of(notice: Notice | Outgoing) -> str:
    """Whoever has lost their place may no longer be able to open the table, so they go to their games."""
    if notice.about == About.PROBLEM:
        return reverse("admin")
    if notice.about in _ABOUT_SEASONS:
        return reverse("seasons")
    if notice.about == About.REPORT:
        return reverse("moderation")
    if notice.about in (About.WARNED, About.MUTED, About.POST_HIDDEN):
        return reverse(
            "profile", args=[notice.person_id if isinstance(notice, Notice) else notice.address.person_id]
        )
    if notice.table_id is None or notice.about in (About.UNSEATED, About.OFF_RESERVE, About.NOT_HOSTING):
        return reverse("mine")
    return reverse("table", args=[notice.table_id])


def compose(address: Address, rows: Sequence[Outgoing]) -> Letter | None:
    """One letter for all the rows, or None if they no longer say anything."""
    voice = table_voice(address.language)
    if rows[0].about in (About.WELCOME, About.RESET):
        return _about_the_address(address, rows[0].about, voice)
    if rows[0].about == About.NEWS and rows[0].table is not None:
        return _news(address, rows[0].table, voice)
    items = {
        (headline(row, voice), _origin(address) + path_of(row)): None
        for row in rows
        if address.enabled and _stands(row, address)
    }
    if not items:
        return None
    (first, link), *others = items
    return Letter(
        subject=voice.say("notice.and_more", first=first, count=len(others)) if others else first,
        body="\n\n".join(f"{line}\n{where}" for line, where in items),
        link=_link(address, "notices") if others else link,
        stop_link=_link(address, "stop_address", address.token),
    )


def _stands(row: Outgoing, address: Address) -> bool:
    """Whether its notice is still in the bell, and has not been withdrawn since the row was queued."""
    return Notice.objects.filter(person=address.person_id, table=row.table_id, about=row.about).exists()


def _about_the_address(address: Address, about: str, voice: Voice) -> Letter:
    if about == About.RESET and address.person is not None:
        key, link = "notice.reset", _link(address, "reset", reset_code(address.person))
    elif not address.confirmed:
        key, link = "notice.confirm", _link(address, "confirm_address", address.token)
    else:
        key, link = "notice.welcome", _link(address, "front")
    text = voice.say(f"{key}.text", name=str(address.person or ""))
    return Letter(voice.say(key, site=site_settings.current().title), f"{text}\n{link}", link)


def _news(address: Address, table: Table, site_voice: Voice) -> Letter:
    """All of it is read as a spectator."""
    visit = Visit(table, None)

    def voice_at(step: int) -> Voice:
        return visit.game.voice(
            address.language, visit.view, names_at(visit, step, site_voice), [TABLE_WORDS]
        )

    voice = voice_at(table.step_count)
    last_event = table.events.filter(step__lte=table.step_count).aggregate(last=Max("pk"))["last"] or 0
    told = history(table, Onlooker.SPECTATOR, _NEWS_LINES, after=address.last_event)
    lines = [visit.game.narrate(one.event, voice_at(one.step)) for one in told]
    state = voice.say(f"phase.{table.phase}", number=table.phase_number)
    if round_now := rounds_of(table, most=1).get(table.phase_id):
        state = voice.say("table.round", round=round_now)
    if visit.outcome is not None:
        state = voice.say("notice.news.over")
        lines.append(voice.say(f"ending.{visit.outcome.reason}"))
        if visit.outcome.winners:
            lines.append(voice.say("notice.news.winners", winners=visit.outcome.winners))
    # Never the invitation: a channel may have readers whom the host did not mean to let in.
    link = _link(address, "table", table.pk)
    subject = f"{table.title or visit.game.name}: {state}"
    return Letter(subject, "\n".join([*lines, link]), link, last_event=last_event)


def _link(address: Address, route: str, *args: object) -> str:
    return _origin(address) + reverse(route, args=args)


def _origin(address: Address) -> str:
    return str(settings.SITE_URL or address.origin)
