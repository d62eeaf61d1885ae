"""The console of whoever runs a table."""

import logging
from dataclasses import replace as with_changes
from datetime import timedelta
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from astrolabio.engine import Onlooker, Told
from astrolabio.engine.codec import members, tag_of
from astrolabio.tables.console import corrections, ending, news, pauses, phases
from astrolabio.tables.play import attendance
from astrolabio.tables.play.permissions import host_is_overruled
from astrolabio.tables.play.visit import Visit
from astrolabio.web.pages.common import form_action, form_of
from astrolabio.web.pages.play.happenings import interventions
from astrolabio.web.pages.play.screen_page import names_of, page_of, voice_with
from astrolabio.web.pages.rendering import game_voice, origin_of, page
from astrolabio.web.pages.struct_form import FormField, correction_fields
from astrolabio.web.pages.visitors import visit_of
from astrolabio.widgets import Page, Picks, read_fields, screen_of
from astrolabio.widgets.screen import Awaited

EXTENSIONS = (60, 600, 3_600, 6 * 3_600, 86_400, 3 * 86_400)

console_action = partial(form_action, back="console")
logger = logging.getLogger(__name__)


@require_safe
def console(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = visit_of(request, table_id)
    if not visit.is_host:
        raise Http404
    if not visit.table.playing:
        return redirect("table", table_id)
    visit.note_presence()
    table, overruled = visit.table, host_is_overruled(visit.table)
    try:
        from_the_rules = _from_the_rules(visit)
    except Exception:
        logger.exception("The console of table %s shows only what needs no rules", table_id)
        from_the_rules = dict.fromkeys(
            ("corrections", "awaited", "host_corrections", "replaceable", "interventions"), ()
        )
    return page(
        request,
        "console/console.html",
        voice=voice_with(visit, None, names_of(visit)),
        game=visit.game,
        visit=visit,
        table=table,
        in_charge=visit.is_master or (table.master_id is None and not overruled),
        overruled=overruled,
        extensions={
            seconds: pauses.close_if_extended(table, timedelta(seconds=seconds))
            for seconds in EXTENSIONS
            if table.phase_closes
        },
        **from_the_rules,
    )


def _from_the_rules(visit: Visit) -> dict[str, Any]:
    game = visit.game
    seen = page_of(visit.looking(visit.reader), Picks())
    return {
        "prompt": seen.prompt,
        "corrections": correction_forms(visit, seen),
        "awaited": awaited_forms(visit, seen),
        "host_corrections": [
            (one, game.describe_correction(one, seen.voice)) for one in visit.host_corrections
        ],
        "replaceable": attendance.replaceable(visit),
        "interventions": interventions(visit),
    }


def correction_forms(visit: Visit, seen: Page[Any, Any]) -> list[tuple[str, list[FormField]]]:
    """The fields of each kind of correction that a máster can make, by its tag."""
    game = visit.game

    def choices(field: str) -> Any:
        listed = screen_of(game).correction_choices(field, seen)
        return listed or (dict(enumerate(seen.names)) if field == "seat" else {})

    kinds = members(game.correction_type) if visit.is_master and game.correction_type else ()
    return [
        (tag_of(kind), correction_fields(kind, seen.voice, choices))
        for kind in kinds
        if kind.__struct_fields__ and tag_of(kind) != screen_of(game).settled_by
    ]


def awaited_forms(visit: Visit, seen: Page[Any, Any]) -> list[tuple[Awaited, str, list[FormField]]]:
    """Each thing that the máster has to resolve by hand, with the tag and the fields of its correction."""
    screen = screen_of(visit.game)
    if not (screen.settled_by and visit.is_master and visit.table.playing):
        return []
    [kind] = (kind for kind in members(visit.game.correction_type) if tag_of(kind) == screen.settled_by)
    fields = correction_fields(kind, seen.voice, lambda field: {})
    return [
        (one, screen.settled_by, [field for field in fields if field.name not in one.given])
        for one in screen.awaited(seen)
    ]


def correction_in(request: HttpRequest, visit: Visit) -> Any:
    """It is JSON in the field `correction`, or else the form's fields spell it."""
    kinds = visit.game.correction_type
    return request.POST.get("correction") or (kinds and read_fields(kinds, form_of(request)))


@console_action
def pause(request: HttpRequest, visit: Visit) -> None:
    pauses.set_paused(visit.table.pk, visit.person, "resume" not in request.POST)


@console_action
def extend(request: HttpRequest, visit: Visit) -> None:
    pauses.extend_phase(
        visit.table.pk, visit.person, form_of(request).number("seconds") or 0, request.POST.get("closes")
    )


@console_action
def close(request: HttpRequest, visit: Visit) -> None:
    phases.close_phase(visit.table.pk, visit.person, request.POST.get("prompt", ""))


@console_action
def pass_mark(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    phases.pass_next_mark(visit.table.pk, visit.person, form.get("prompt"), form.get("mark"))


@console_action
def preview(request: HttpRequest, visit: Visit) -> HttpResponse:
    copy, entries = phases.preview(visit.table.pk, visit.person)
    now = page_of(visit.looking(Onlooker.MASTER), Picks())
    view = copy.view(Onlooker.MASTER)
    story = [*now.events, *(Told(entry.event, visit.table.phase_id) for entry in entries)]
    after = with_changes(
        now,
        view=view,
        prompt=copy.prompt,
        outcome=copy.outcome,
        voice=game_voice(visit.game, view, now.names),
        voice_at=None,
        history=lambda _, last: story[-last if last else 0 :],
    )
    context = {"table": visit.table, "page": after, "entries": entries, "screen": screen_of(visit.game)}
    return page(request, "console/preview.html", voice=after.voice, game=visit.game, status=200, **context)


@console_action
def correct(request: HttpRequest, visit: Visit) -> None:
    corrections.correct(visit.table.pk, visit.person, correction_in(request, visit))


@console_action
def rewind(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    phases.rewind(visit.table.pk, visit.person, form.get("phase"), "keep_dice" in form)


@console_action
def replace(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    attendance.replace(visit.table.pk, visit.person, form.number("seat"), form.number("person"))


@console_action
def rename(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    corrections.rename_seat(visit.table.pk, visit.person, form.number("seat"), form.get("name"))


@form_action
def hand_over(request: HttpRequest, visit: Visit) -> None:
    attendance.hand_over(visit.table.pk, visit.person, form_of(request).number("person"))


@console_action
def end(request: HttpRequest, visit: Visit) -> None:
    ending.end_game(visit.table.pk, visit.person, form_of(request).numbers("winner"))


@console_action
def news_channel(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    if "remove" in form:
        news.remove_channel(visit.table.pk, visit.person, form.number("remove"))
    else:
        news.add_channel(visit.table.pk, visit.person, form.get("target"), get_language(), origin_of(request))
