"""Trying a variant against its parent between bots: starting, progress, stopping and the report."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import get_language
from django.views.decorators.http import require_POST

from astrolabio.engine import Refusal
from astrolabio.lab.instalments import read_findings
from astrolabio.lab.playing import study_kind
from astrolabio.lab.report import sections
from astrolabio.lab.report.naming import Naming
from astrolabio.lab.report.opening import Comparison
from astrolabio.tables.limits import limits
from astrolabio.tables.models import Experiment, Variant
from astrolabio.tables.store.games import game_with
from astrolabio.tables.variants import checks, experiments, shelf
from astrolabio.tables.variants.drafts import draft_of
from astrolabio.variants.problems import Unfit
from astrolabio.web.pages.common import form_of
from astrolabio.web.pages.rendering import game_voice, page, site_voice
from astrolabio.web.pages.variants.access import for_its_owner
from astrolabio.web.pages.variants.variant import variant_page

MATCHES = (50, 200, 1_000)


@for_its_owner
def lab(request: HttpRequest, variant: Variant) -> HttpResponse:
    if request.method == "POST":
        return _start(request, variant)
    experiment = Experiment.objects.filter(variant=variant).first()
    if "X-Script" in request.headers:
        return JsonResponse({"played": experiment.played} if experiment and experiment.running else {})
    original = shelf.parent_game(variant)
    context = _report(experiment) if experiment and not experiment.running else {}
    return page(
        request,
        "variants/lab.html",
        game=original,
        variant=variant,
        experiment=experiment,
        outdated=experiment and game_with(experiment.after_id).content != draft_of(variant).content,
        sizes=experiments.sizes_in_common(original, shelf.edition(variant).game),
        counts=MATCHES,
        most_matches=experiments.MOST_MATCHES,
        minutes_left=round(experiments.seconds_left(variant.owner) / 60),
        minutes=limits().lab_minutes_per_day,
        **context,
    )


def _start(request: HttpRequest, variant: Variant) -> HttpResponse:
    form = form_of(request)
    try:
        checks.check(variant, get_language())
        usual = experiments.sizes_in_common(shelf.parent_game(variant), shelf.edition(variant).game)
        players = form.number("players") or next(iter(usual), shelf.parent_game(variant).presets[0].players)
        experiments.start(variant, players, form.number("count") or MATCHES[1])
    except Unfit as unfit:
        return variant_page(request, variant, unfit.problems)
    except Refusal as refusal:
        messages.error(request, site_voice().explain(refusal))
    return redirect("variant_lab", variant.pk)


@require_POST
@for_its_owner
def stop(request: HttpRequest, variant: Variant) -> HttpResponse:
    experiments.stop(variant)
    return redirect("variant_lab", variant.pk)


def _report(experiment: Experiment) -> dict[str, Any]:
    before, after = game_with(experiment.before_id), game_with(experiment.after_id)
    naming = Naming(game_voice(after), before.content, after.content, first_seat=1)
    comparison = Comparison(read_findings(experiment.findings), naming, study_kind(type(after)).unit)
    findings = comparison.findings
    return {
        "comparison": comparison,
        "naming": naming,
        "verdict": comparison.verdict(),
        "unfinished": findings.tallies[1].matches - findings.tallies[1].finished,
        "win_rates": sections.win_rates(findings),
        "endings": sections.endings(findings),
        "length": sections.mean_length(findings),
        "uses": sections.uses(findings),
    }
