"""The site's lab: starting and stopping comparisons, and sharing out its time."""

from datetime import timedelta

import msgspec
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from astrolabio.engine import Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.game import AnyGame
from astrolabio.engine.inputs import read_options
from astrolabio.engine.registry import HEURISTIC
from astrolabio.lab.instalments import Instalment
from astrolabio.lab.job import Brief, Rules
from astrolabio.lab.trials import table_sizes
from astrolabio.tables.limits import limits
from astrolabio.tables.models import Experiment, LabTime, Person, Variant
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import changes
from astrolabio.tables.store.games import game_with, keep_content
from astrolabio.tables.variants import shelf

MOST_MATCHES = 20_000
# A server that has not answered by then is taken to be gone.
CLAIM = timedelta(minutes=6)

Status = Experiment.Status


def sizes_in_common(before: AnyGame, after: AnyGame) -> list[int]:
    possible = table_sizes(before)
    return [players for players in table_sizes(after) if players in possible]


def seconds_left(person: Person) -> float:
    today = LabTime.objects.filter(person=person, day=timezone.now().date()).first()
    return max(0, 60 * limits().lab_minutes_per_day - (today.seconds if today else 0))


def start(variant: Variant, players: int, matches: int) -> None:
    """Compares its checked content with its parent's. The same comparison again goes on from where it was."""
    before, after = shelf.parent_game(variant), shelf.edition(variant).game
    if before.content == after.content:
        raise Refusal(Why.NOTHING_TO_COMPARE)
    if players not in sizes_in_common(before, after):
        raise Refusal(Why.NO_SIZE_IN_COMMON, players=players)
    if not seconds_left(variant.owner):
        raise Refusal(Why.NO_LAB_TIME, minutes=limits().lab_minutes_per_day)
    matches = max(1, min(matches, MOST_MATCHES))
    with transaction.atomic():
        changes.announce(changes.LAB)
        Variant.objects.select_for_update().filter(pk=variant.pk).exists()
        wanted = {"before": keep_content(before), "after": keep_content(after), "players": players}
        former = Experiment.objects.filter(variant=variant)
        if (same := former.filter(**wanted).exclude(status=Status.FAILED).first()) is not None:
            former.update(matches=max(matches, same.played), status=Status.RUNNING)
            return
        contents = former.values_list("before", "after").first() or ()
        former.delete()
        Experiment.objects.create(variant=variant, matches=matches, **wanted)
        shelf.forget_unused(contents)


def stop(variant: Variant) -> None:
    Experiment.objects.filter(variant=variant, status=Status.RUNNING).update(status=Status.STOPPED)


def claim() -> Experiment | None:
    """The one that has waited longest. All of one person's wait as one, so nobody gains by starting many."""
    now = timezone.now()
    free = Experiment.objects.filter(Q(claimed=None) | Q(claimed__lt=now - CLAIM), status=Status.RUNNING)
    experiment = (
        free.select_related("variant")
        .defer("variant__draft", "variant__scraps")
        .order_by("served", "pk")
        .first()
    )
    if experiment is None or not free.filter(pk=experiment.pk).update(claimed=now):
        return None
    experiment.claimed = now
    return experiment


def brief_of(experiment: Experiment) -> Brief:
    games = [game_with(experiment.before_id), game_with(experiment.after_id)]
    options = [plain(game.among_bots(read_options(game, experiment.players, None))) for game in games]
    return Brief(
        game=games[0].id,
        players=experiment.players,
        bots=(HEURISTIC,),
        seed=0,
        variants=tuple(map(Rules, options, (msgspec.json.encode(game.content) for game in games))),
        wants_records=False,
    )


def release(experiment: Experiment) -> None:
    Experiment.objects.filter(pk=experiment.pk, claimed=experiment.claimed).update(claimed=None)


@transaction.atomic
def record(experiment: Experiment, instalment: Instalment) -> None:
    """Its time is charged even if the experiment has since been stopped or deleted."""
    owner = Person.objects.select_for_update().filter(pk=experiment.variant.owner_id).first()
    if owner is None:
        return
    used = 60 * limits().lab_minutes_per_day - seconds_left(owner) + instalment.seconds
    LabTime.objects.update_or_create(person=owner, defaults={"day": timezone.now().date(), "seconds": used})
    claimed = Experiment.objects.filter(pk=experiment.pk, claimed=experiment.claimed)
    running = claimed.filter(status=Status.RUNNING)
    running.update(findings=instalment.findings, played=instalment.played)
    if instalment.stuck:
        running.update(status=Status.FAILED)
    running.filter(matches__lte=instalment.played).update(status=Status.DONE)
    claimed.update(claimed=None)
    theirs = Experiment.objects.filter(variant__owner=owner, status=Status.RUNNING)
    theirs.update(served=timezone.now(), status=Status.RUNNING if seconds_left(owner) else Status.OUT_OF_TIME)
