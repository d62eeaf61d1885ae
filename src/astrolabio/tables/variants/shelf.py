"""Making, finding, sharing and deleting variants."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import ProtectedError, Q, QuerySet
from django.utils import timezone

from astrolabio.engine import LANGUAGES, Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.engine.refusal import Why as EngineWhy
from astrolabio.engine.registry import game_ids
from astrolabio.forum.text import first_words, one_line, tidy, visible
from astrolabio.tables.limits import fitting, limits
from astrolabio.tables.models import Experiment, Person, StoredContent, Table, Variant
from astrolabio.tables.models.tables import TITLE_LENGTH
from astrolabio.tables.models.variants import DESCRIPTION_LENGTH, KEY_LENGTH
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.games import game_with, keep_content, offered_game

_MOST_LISTED = 200


class Cover(NamedTuple):
    """What a variant says of itself, as it was typed."""

    name: str
    language: str
    description: str = ""
    access: str = Variant.Access.PRIVATE

    def fields(self) -> dict[str, Any]:
        name = fitting(self.name, TITLE_LENGTH, one_line)
        if not visible(name).strip():
            raise Refusal(Why.VARIANT_NEEDS_NAME)
        if self.language not in LANGUAGES:
            raise Refusal(EngineWhy.NO_SUCH_LANGUAGE, name=one_line(self.language[:20]), known=LANGUAGES)
        return {
            "name": name,
            "language": self.language,
            "description": fitting(self.description, DESCRIPTION_LENGTH, tidy),
            "access": self.access if self.access in Variant.Access.values else Variant.Access.PRIVATE,
        }


class Edition(NamedTuple):
    """A variant as it was at one moment, which is what a table keeps."""

    variant_id: str | None
    name: str
    content_id: str

    @property
    def game(self) -> AnyGame:
        return game_with(self.content_id)


def find(variant_id: str, person: Person | None) -> Variant:
    """One that the person may not see is refused like one that does not exist."""
    shared = ~Q(access=Variant.Access.PRIVATE) & Q(owner__is_active=True)
    variants = _of_installed_games().filter(shared | Q(owner=person) if person else shared)
    variant = variants.filter(pk=first_words(variant_id, KEY_LENGTH)).first()
    if variant is None:
        raise Refusal(Why.NO_SUCH_VARIANT)
    return variant


def edition(variant: Variant) -> Edition:
    return Edition(variant.pk, variant.name, variant.content_id)


def edition_at(table: Table) -> Edition | None:
    """None at a table that plays the game as the site offers it."""
    if not table.variant_name or table.content_id is None:
        return None
    return Edition(table.variant_id, table.variant_name, table.content_id)


def owned_by(person: Person | None) -> list[Variant]:
    return list(_summaries().filter(owner=person)) if person else []


def listed() -> list[Variant]:
    return list(_summaries().filter(access=Variant.Access.LISTED, owner__is_active=True)[:_MOST_LISTED])


def parent_game(variant: Variant) -> AnyGame:
    """What it is a copy of: another variant as it then was, or the game."""
    return game_with(variant.parent_content_id) if variant.parent_content_id else offered_game(variant.game)


def require_room(person: Person) -> None:
    if person.is_guest:
        raise Refusal(Why.ACCOUNT_NEEDED)
    if person.variants.count() >= limits().variants_per_person:
        raise Refusal(Why.TOO_MANY_VARIANTS, most=limits().variants_per_person)


def made_with(key: str, person: Person) -> Variant | None:
    key = first_words(key, KEY_LENGTH)
    return person.variants.filter(key=key).first() if key else None


@transaction.atomic
def create(
    owner: Person, game: AnyGame, cover: Cover, key: str = "", parent: Variant | None = None
) -> Variant:
    """The game's content must be known to be playable."""
    Person.objects.select_for_update().get(pk=owner.pk)
    if made := made_with(key, owner):
        return made
    require_room(owner)
    content = keep_content(game)
    return Variant.objects.create(
        owner=owner,
        key=first_words(key, KEY_LENGTH),
        game=game.id,
        parent=parent,
        parent_content=content if parent else None,
        draft=content.data,
        draft_format=content.data_format,
        content=content,
        **cover.fields(),
    )


def copy(owner: Person, parent: Variant, cover: Cover, key: str = "") -> Variant:
    return create(owner, edition(parent).game, cover, key, parent)


def describe(variant: Variant, cover: Cover) -> None:
    Variant.objects.filter(pk=variant.pk).update(changed=timezone.now(), **cover.fields())


def unlist(variant: Variant) -> None:
    """For the admin. Whoever has its link keeps it."""
    Variant.objects.filter(pk=variant.pk, access=Variant.Access.LISTED).update(access=Variant.Access.LINK)


@transaction.atomic
def delete(variants: QuerySet[Variant]) -> None:
    """Their tables and their copies stay as they are."""
    contents = [
        *variants.values_list("content", "parent_content"),
        *Experiment.objects.filter(variant__in=variants).values_list("before", "after"),
    ]
    variants.delete()
    forget_unused(digest for pair in contents for digest in pair)


def forget_unused(digests: Iterable[str | None]) -> None:
    for digest in set(filter(None, digests)):
        with suppress(ProtectedError):
            StoredContent.objects.filter(pk=digest).delete()


def _of_installed_games() -> QuerySet[Variant]:
    return Variant.objects.filter(game__in=game_ids()).select_related("owner")


def _summaries() -> QuerySet[Variant]:
    return _of_installed_games().defer("draft", "scraps").order_by("-changed")
