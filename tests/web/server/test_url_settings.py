from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from astrolabio.web.server.url_settings import database_settings, mail_settings, site_url

PASSWORDS = ["a#b", "a/b", "a@b", "año", "a?b", "a:b", "100%", "a@b/c@d", "[a]", "a b", "50%ab"]


@pytest.mark.parametrize(("typed", "meant"), [*zip(PASSWORDS, PASSWORDS, strict=True), ("a%23b", "a#b")])
def test_a_password_is_read_as_it_was_typed(typed, meant):
    mail = mail_settings(f"smtp+tls://ana@club.example:{typed}@mail.club.example:2525")
    read = [mail[f"EMAIL_{name}"] for name in ("HOST_USER", "HOST_PASSWORD", "HOST", "PORT")]
    assert read == ["ana@club.example", meant, "mail.club.example", 2525]
    database = database_settings(f"postgresql://ana:{typed}@db.club.example/club?sslmode=require", Path())
    read = [
        *(database[name] for name in ("USER", "PASSWORD", "HOST", "NAME")),
        database["OPTIONS"]["sslmode"],
    ]
    assert read == ["ana", meant, "db.club.example", "club", "require"]


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("https://peña.example/", "https://xn--pea-8ma.example"),
        (" HTTPS://Juegos.Club.example:443 ", "https://juegos.club.example"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_the_sites_address_is_written_as_a_browser_sends_it(typed, sent):
    assert site_url(typed) == sent


@pytest.mark.parametrize(
    "typed", ["club.example", "https://[", "https://club.example:x", "https://a.example/b"]
)
def test_a_wrong_address_is_named(typed):
    with pytest.raises(ImproperlyConfigured, match="ASTROLABIO_URL"):
        site_url(typed)
