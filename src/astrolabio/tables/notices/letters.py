"""Wording what the outbox sends."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.conf import settings
from django.db.models import Max
from django.urls import reverse

from astrolabio.engine import Onlooker, Voice
from astrolabio.engine.registry import installed_games
from astrolabio.tables.models import About, Address, Outgoing, Table
from astrolabio.tables.people.accounts import reset_code
from astrolabio.tables.play.names import seat_names
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import TABLE_WORDS, table_voice
from astrolabio.tables.store.storage import history

_NEWS_LINES = 12


@dataclass(frozen=True)
class Letter:
    subject: str
    body: str
    link: str
    # Where the reader can switch this address off without logging in.
    stop_link: str = ""
    last_event: int | None = None


def headline(about: str, table: Table, voice: Voice) -> str:
    # A table whose game was uninstalled must still be able to call its host.
    names = {game.id: game.name for game in installed_games()}
    return voice.say(f"notice.{about}", table=table.title or names.get(table.game, table.game))


def compose(address: Address, rows: Sequence[Outgoing]) -> Letter | None:
    """One letter for all the rows, or None if they no longer say anything."""
    voice = table_voice(address.language)
    if rows[0].table is None:
        return _about_the_address(address, rows[0].about, voice)
    if rows[0].about == About.NEWS:
        return _news(address, rows[0].table, voice)
    items = {
        (headline(row.about, row.table, voice), _link(address, "table", row.table.pk)): None
        for row in rows
        if row.table is not None and _still_true(row.about, row.table, address)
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


def _still_true(about: str, table: Table, address: Address) -> bool:
    """Nobody is called to a turn that they have meanwhile played."""
    waiting = table.seats.filter(person=address.person, must_act=True)
    if about == About.DEADLINE:
        return waiting.exclude(sent_in=table.prompt_id).exists()
    return about != About.TURN or waiting.exists()


def _about_the_address(address: Address, about: str, voice: Voice) -> Letter:
    if about == About.RESET and address.person is not None:
        key, link = "notice.reset", _link(address, "reset", reset_code(address.person))
    elif not address.confirmed:
        key, link = "notice.confirm", _link(address, "confirm_address", address.token)
    else:
        key, link = "notice.welcome", _link(address, "front")
    return Letter(voice.say(key), f"{voice.say(f'{key}.text', name=str(address.person or ''))}\n{link}", link)


def _news(address: Address, table: Table, site_voice: Voice) -> Letter:
    """All of it is read as a spectator."""
    visit = Visit(table, None)
    names = seat_names(visit.seats, site_voice)
    voice = visit.game.voice(address.language, visit.view, names, [TABLE_WORDS])
    last_event = table.events.filter(step__lte=table.step_count).aggregate(last=Max("pk"))["last"] or 0
    told = history(table, Onlooker.SPECTATOR, _NEWS_LINES, after=address.last_event)
    lines = [visit.game.narrate(one.event, voice) for one in told]
    state = voice.say(f"phase.{table.phase}", number=table.phase_number)
    if visit.outcome is not None:
        state = voice.say("notice.news.over")
        lines.append(voice.say(f"ending.{visit.outcome.reason}"))
        if visit.outcome.winners:
            lines.append(voice.say("notice.news.winners", winners=visit.outcome.winners))
    link = (
        _link(address, "invitation", table.invitation) if table.private else _link(address, "table", table.pk)
    )
    subject = f"{table.title or visit.game.name}: {state}"
    return Letter(subject, "\n".join([*lines, link]), link, last_event=last_event)


def _link(address: Address, route: str, *args: object) -> str:
    return str(settings.SITE_URL or address.origin) + reverse(route, args=args)
