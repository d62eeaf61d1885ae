"""Letting content be played only once it has got through its trial games."""

import logging
from collections.abc import Callable, Mapping
from math import ceil
from typing import Any, TypeVar

import msgspec
from django.db import transaction

from astrolabio.bots.parcel import GameParcel, game_in
from astrolabio.bots.pool import JobFailed, Pool, ProcessLost, TooSlow
from astrolabio.engine import Cause, Refusal
from astrolabio.engine.registry import game_class, load_game
from astrolabio.lab.trials import try_content, try_pack
from astrolabio.tables.limits import spend
from astrolabio.tables.models import Person, Variant
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.games import keep_content
from astrolabio.tables.variants import shelf
from astrolabio.tables.variants.drafts import draft_of, is_checked
from astrolabio.variants import MOST_BYTES
from astrolabio.variants.packing import pack_size
from astrolabio.variants.problems import Problem, Unfit

T = TypeVar("T")

pool = Pool(2, seconds=150)

logger = logging.getLogger(__name__)


def check(variant: Variant, language: str) -> None:
    """Makes the draft what tables are opened with. Raises `Unfit`."""
    draft = draft_of(variant)
    if is_checked(variant, draft):
        return
    if problems := draft.problems():
        raise Unfit(*problems)
    parcel = GameParcel(draft.rules, msgspec.json.encode(draft.content))
    _apart(variant.owner, try_content, parcel, language)
    with transaction.atomic():
        former, variant.content = variant.content_id, keep_content(game_in(parcel))
        Variant.objects.filter(pk=variant.pk).update(content=variant.content)
        shelf.forget_unused([former])


def upload(
    owner: Person, game: str, cover: shelf.Cover, files: Mapping[str, str], language: str, key: str = ""
) -> Variant:
    """Raises `Unfit`, whose causes are in that `language` if they come from the game's rules."""
    if made := shelf.made_with(key, owner):
        return made
    rules = game_class(game)
    shelf.require_room(owner)
    cover.fields()
    made_of = game_in(GameParcel(rules, _apart(owner, try_pack, rules, files, language)))
    # What it downloads as must upload again, and that can be longer than what was sent.
    if (size := pack_size(load_game(game).content, made_of.content)) > MOST_BYTES:
        cause = Cause("file.too_large_written", size=ceil(size / 1024), most=MOST_BYTES // 1024)
        raise Unfit(Problem((), cause))
    return shelf.create(owner, made_of, cover, key)


def _apart(person: Person, job: Callable[..., T | Unfit], *arguments: Any) -> T:
    spend("trials_per_hour", person)
    try:
        result = pool.submit(job, *arguments).result()
    except TooSlow as error:
        raise Unfit(Problem((), Cause("trial.too_slow"))) from error
    except ProcessLost as error:
        raise Refusal(Why.JOB_LOST) from error
    except JobFailed as error:
        logger.warning("A variant could not be checked: %s", error)
        last_line = str(error).splitlines()[-1][:200]
        raise Unfit(Problem((), Cause("trial.unchecked", error=last_line))) from error
    if isinstance(result, Unfit):
        raise result
    return result
