"""The admin's texts: the welcome, the legal notice and the privacy page."""

from django.db import transaction
from markupsafe import Markup

from astrolabio.forum.posts import read_post, read_stored_post
from astrolabio.forum.text import tidy
from astrolabio.tables.admin import privacy
from astrolabio.tables.limits import fitting
from astrolabio.tables.models import SiteText

TEXT_LENGTH = 20_000


def written(kind: str) -> dict[str, str]:
    """What the admin has written, by language."""
    return dict(SiteText.objects.filter(kind=kind).values_list("language", "text"))


def starting_text(kind: str, language: str) -> str:
    return privacy.statement(language) if kind == SiteText.Kind.PRIVACY else ""


def shown(kind: str, language: str) -> Markup:
    """In the reader's language if there is such a text, and else in the other."""
    own = written(kind)
    text = own.get(language) or starting_text(kind, language) or next(iter(own.values()), "")
    return read_stored_post(text, post_url="").html


@transaction.atomic
def write(kind: str, typed: dict[str, str]) -> None:
    """A text that is left as it started is not stored, so that it stays true when the site is upgraded."""
    texts = {language: fitting(text, TEXT_LENGTH, tidy) for language, text in typed.items()}
    SiteText.objects.filter(kind=kind, language__in=texts).delete()
    for language, text in texts.items():
        if text not in ("", starting_text(kind, language)):
            read_post(text, post_url="")
            SiteText.objects.create(kind=kind, language=language, text=text)
