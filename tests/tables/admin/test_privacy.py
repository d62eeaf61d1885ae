"""The privacy page starts as a true list of what the site stores."""

import re

import pytest
from django.apps import apps
from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage

from astrolabio.engine import LANGUAGES
from astrolabio.tables.admin import privacy
from tests.web.helpers import client_of, text_of

HOW_TO_LIST = """
The privacy page does not account for {models}. In src/astrolabio/tables/admin/privacy.py:
- If a model holds anything about a person, add its name to the subject of STORED whose sentence is true of
  it. For a new subject, also write `stored.<subject>.es` and `.en` in
  src/astrolabio/tables/words/privacy.toml: what is kept, and for how long.
- If it holds nothing about anybody, add its name to IMPERSONAL.
"""

MODELS = [model for model in apps.get_models() if model._meta.app_label in ("tables", "sessions")]
PERSONAL = [name for names in privacy.STORED.values() for name in names]


def test_every_model_is_accounted_for_once():
    names, listed = {model.__name__ for model in MODELS}, [*PERSONAL, *privacy.IMPERSONAL]
    assert names <= set(listed), HOW_TO_LIST.format(models=sorted(names - set(listed)))
    assert sorted(listed) == sorted(names), "privacy.py lists a model twice, or one that is gone"


def test_no_model_that_is_called_impersonal_points_at_a_personal_one():
    pointing = [
        f"{model.__name__}.{field.name}"
        for model in MODELS
        for field in model._meta.fields
        if model.__name__ in privacy.IMPERSONAL
        and field.is_relation
        and field.related_model.__name__ in PERSONAL
    ]
    assert pointing == [], "in privacy.py, move these models from IMPERSONAL to a subject of STORED"


def test_the_cookies_listed_are_those_that_the_site_can_set():
    own = (settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME, settings.LANGUAGE_COOKIE_NAME)
    assert set(privacy.COOKIES) == {*own, CookieStorage.cookie_name}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_has_a_line_for_each_subject_and_cookie_and_names_no_law(site_db, language):
    page = client_of(None, language).get("/privacy/")
    article = re.search("<article.*</article>", page.text, re.DOTALL)[0]
    assert article.count("<li>") == len(privacy.STORED) + len(privacy.COOKIES)
    assert not re.search("GDPR|RGPD|LOPD|LSSI|compl[iy]|cumple", text_of(page))
