"""The club's settings and texts. A form that is refused comes back as it was typed, with nothing saved."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from astrolabio.engine import Refusal
from astrolabio.engine.registry import installed_games
from astrolabio.engine.words import LANGUAGES
from astrolabio.tables.admin import logo, site_settings, texts
from astrolabio.tables.models import Registration, SiteText
from astrolabio.web.pages.admin.guard import for_admins
from astrolabio.web.pages.errors import MALFORMED
from astrolabio.web.pages.rendering import page, site_voice


@for_admins
def club_settings(request: HttpRequest) -> HttpResponse:
    site, form = site_settings.current(), request.POST
    names = ("name", "contact", "forum", "registration", "backup_folder")
    values = {name: form.get(name, getattr(site, name)) for name in names}
    games = installed_games()
    offered = form.getlist("games") if form else [game.id for game in games if site.offers(game.id)]

    def save() -> None:
        upload = request.FILES.get("logo")
        squares = {} if upload is None else logo.squares_of(upload.read(logo.MOST_BYTES + 1))
        with transaction.atomic():
            site_settings.set_identity(values["name"], values["contact"], values["forum"])
            site_settings.set_offered_games(offered)
            site_settings.set_registration(values["registration"])
            site_settings.set_backup_folder(values["backup_folder"])
            if squares or "remove_logo" in form:
                logo.set_logo(squares)

    return _form(
        request,
        "admin/settings.html",
        save,
        values=values,
        games=games,
        offered=offered,
        registrations=Registration.values,
        fixed_registration=settings.REGISTRATION,
        fixed_folder=settings.BACKUP_FOLDER,
        usual_folder=site_settings.usual_backup_folder(),
    )


@for_admins
def text(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in SiteText.Kind.values:
        raise Http404
    own = texts.written(kind)
    starting = {language: texts.starting_text(kind, language) for language in LANGUAGES}
    values = {one: request.POST.get(f"text_{one}", own.get(one, starting[one])) for one in LANGUAGES}
    return _form(
        request,
        "admin/text.html",
        lambda: texts.write(kind, values),
        kind=kind,
        kinds=SiteText.Kind.values,
        values=values,
        replaced={language: starting[language] for language in own if starting[language]},
    )


def _form(request: HttpRequest, template: str, save: Callable[[], None], **context: Any) -> HttpResponse:
    if request.method != "POST":
        return page(request, template, error=None, **context)
    try:
        save()
    except Refusal as refusal:
        return page(request, template, status=MALFORMED, error=site_voice().explain(refusal), **context)
    messages.success(request, site_voice().say("site.admin.saved"))
    return redirect(request.path)
