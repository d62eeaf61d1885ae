"""Reading and storing a variant's draft."""

from collections.abc import Callable
from typing import TypeVar

import msgspec
from django.utils import timezone

from astrolabio.engine import Refusal
from astrolabio.engine.formats.stored import read_stored
from astrolabio.engine.registry import load_game
from astrolabio.tables.models import Variant
from astrolabio.tables.refusals import Why
from astrolabio.tables.variants.shelf import edition
from astrolabio.variants import MOST_BYTES
from astrolabio.variants.draft import Draft, Scraps
from astrolabio.variants.packing import pack_size

T = TypeVar("T")

_TRIES = 5


def draft_of(variant: Variant) -> Draft:
    game = load_game(variant.game)
    content = read_stored(game, "content", variant.draft, variant.draft_format)
    return Draft(type(game), content, msgspec.json.decode(variant.scraps, type=Scraps), variant.language)


def is_checked(variant: Variant, draft: Draft) -> bool:
    """Whether tables are opened with the draft as it stands."""
    return not draft.unfinished and draft.content == edition(variant).game.content


def edit(variant: Variant, change: Callable[[Draft], T]) -> tuple[Draft, T]:
    """The work is done outside the write lock, and again if another tab has stored a change meanwhile."""
    for _ in range(_TRIES):
        draft = draft_of(variant)
        result = change(draft)
        # One that is too large already, since the game has changed under it, can still be cut down.
        if (size := _size(draft)) > MOST_BYTES and size > _size(draft_of(variant)):
            raise Refusal(Why.VARIANT_TOO_LARGE, most=MOST_BYTES // 1024)
        stored = Variant.objects.filter(pk=variant.pk, revision=variant.revision).update(
            draft=msgspec.json.encode(draft.content).decode(),
            draft_format=draft.rules.data_format,
            scraps=msgspec.json.encode(draft.scraps()).decode(),
            revision=variant.revision + 1,
            changed=timezone.now(),
        )
        try:
            variant.refresh_from_db()
        except Variant.DoesNotExist as error:
            raise Refusal(Why.NO_SUCH_VARIANT) from error
        if stored:
            return draft, result
    raise Refusal(Why.TOO_FAST, seconds=1)


def _size(draft: Draft) -> int:
    """Of its pack, and of its unfinished forms."""
    unfinished = sum(len(msgspec.json.encode(form)) for form in draft.unfinished.values())
    return pack_size(load_game(draft.rules.id).content, draft.content) + unfinished
