"""Django's settings, from the environment. `docs/hosting.md` lists the variables."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from astrolabio.web.mail_settings import mail_settings

DATA_DIR = Path(os.environ.get("ASTROLABIO_DATA", "."))
SITE_URL = os.environ.get("ASTROLABIO_URL", "").rstrip("/")
SECRET_KEY = os.environ.get("ASTROLABIO_SECRET_KEY", "")

_site = urlsplit(SITE_URL)
ALLOWED_HOSTS = [_site.hostname, "localhost", "127.0.0.1", "[::1]"] if _site.hostname else ["*"]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _site.scheme == "https"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "astrolabio.tables",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "astrolabio.web.middleware.guard_pages",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "astrolabio.web.urls"
CSRF_FAILURE_VIEW = "astrolabio.web.views.errors.expired_form"

DATABASES: dict[str, dict[str, object]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "astrolabio.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "tables.Person"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# A guest's session is their only way back to their games.
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 400 * 86_400

globals().update(mail_settings(os.environ.get("ASTROLABIO_SMTP", "")))
DEFAULT_FROM_EMAIL = os.environ.get("ASTROLABIO_MAIL_FROM") or f"astrolabio@{_site.hostname or 'localhost'}"
NOTIFY_HOSTS = os.environ.get("ASTROLABIO_NOTIFY_HOSTS", "").lower().replace(",", " ").split()

LANGUAGE_CODE = "es"
LANGUAGES = [("es", "Español"), ("en", "English")]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_FINDERS = [
    "astrolabio.web.static_files.SiteAndGamesFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Apprise would log webhooks' addresses, which are their passwords.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "apprise": {"level": "CRITICAL"}},
}
