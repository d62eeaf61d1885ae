"""The list of members, each one's page, and the ratings."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from astrolabio.engine.registry import game_ids
from astrolabio.tables.club import challenges
from astrolabio.tables.club import members as roll
from astrolabio.tables.club.moderation import measures
from astrolabio.tables.club.ratings import ask_for_rebuild, ladder, rated_games
from astrolabio.tables.models import Person
from astrolabio.tables.store.games import offered_games
from astrolabio.web.pages.club.common import club_page, flashing_refusals, paged, subject_or_404
from astrolabio.web.pages.club.rating_chart import rating_chart
from astrolabio.web.pages.common import game_or_404
from astrolabio.web.pages.rendering import site_voice
from astrolabio.web.pages.visitors import person_of

_GAMES_SHOWN = 20


@require_safe
def members(request: HttpRequest) -> HttpResponse:
    find = request.GET.get("find", "")
    people = paged(request, roll.members(find))
    return club_page(
        request,
        "members",
        find=find,
        people=people,
        played=roll.games_played(list(people), person_of(request)),
        ratings=roll.ratings_of(list(people)),
    )


@require_safe
def ratings(request: HttpRequest, game_id: str = "") -> HttpResponse:
    game = game_or_404(game_id or [*rated_games(game_ids()), *game_ids()][0])
    return club_page(
        request, "ratings", shown=game, rows=paged(request, ladder(game.id).select_related("person"))
    )


@require_POST
def rebuild(request: HttpRequest, game_id: str) -> HttpResponse:
    if not _person(request).is_admin:
        raise Http404
    ask_for_rebuild(game_or_404(game_id).id)
    messages.success(request, site_voice().say("site.club.ratings.rebuilding"))
    return redirect("ratings", game_id)


@require_safe
def profile(request: HttpRequest, person_id: int) -> HttpResponse:
    subject, reader = subject_or_404(person_id), person_of(request)
    member = roll.MemberPage(subject, reader)
    can_challenge = reader and not reader.is_guest and challenges.takes_challenges(subject, reader)
    return club_page(
        request,
        "member",
        subject=subject,
        member=member,
        history=paged(request, member.history, _GAMES_SHOWN),
        chart=lambda game: rating_chart(member.rating_history(game)),
        duels=[game for game in offered_games() if can_challenge and challenges.duel_of(game)],
        blocked=challenges.blocked_by(reader) if reader else [],
        sanctions=measures.on_record(subject, reader),
        offered=measures.offered(reader, subject),
        mute_hours=measures.MUTE_HOURS,
    )


@require_POST
def challenge(request: HttpRequest, person_id: int) -> HttpResponse:
    rival, game = subject_or_404(person_id), game_or_404(request.POST.get("game", ""))
    with flashing_refusals(request):
        table = challenges.challenge(person_of(request), rival, game.id, rated="rated" in request.POST)
        return redirect("table", table.pk)
    return redirect("profile", person_id)


@require_POST
def block(request: HttpRequest, person_id: int) -> HttpResponse:
    person, other = _person(request), subject_or_404(person_id)
    with flashing_refusals(request):
        (challenges.unblock if "lift" in request.POST else challenges.block)(person, other)
    return redirect("profile", person_id)


@require_POST
def hide_page(request: HttpRequest) -> HttpResponse:
    roll.set_hides_page(person := _person(request), "hide" in request.POST)
    return redirect("profile", person.pk)


def _person(request: HttpRequest) -> Person:
    if (person := person_of(request)) is None:
        raise Http404
    return person
