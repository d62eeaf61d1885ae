"""Django's settings, from the environment. `docs/hosting.md` lists the variables."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from astrolabio.tables.upkeep.speech import say
from astrolabio.web.server.url_settings import database_settings, mail_settings, site_url

DATA_DIR = Path(os.environ.get("ASTROLABIO_DATA", "."))
SITE_URL = site_url(os.environ.get("ASTROLABIO_URL", ""))
SECRET_KEY = os.environ.get("ASTROLABIO_SECRET_KEY", "")

_site = urlsplit(SITE_URL)
_host = _site.netloc.removesuffix(f":{_site.port}")
ALLOWED_HOSTS = [_host, "localhost", "127.0.0.1", "[::1]"] if _host else ["*"]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _site.scheme == "https"
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = 180 * 86_400 if SECURE_SSL_REDIRECT else 0
# HSTS for subdomains, and preloading it, would bind the rest of a club's domain, which is not ours to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Where these two are empty, the admin's page decides.
BACKUP_FOLDER = os.environ.get("ASTROLABIO_BACKUPS", "")
REGISTRATION = os.environ.get("ASTROLABIO_REGISTRATION", "")
if REGISTRATION not in ("", "open", "invitation", "closed"):
    raise ImproperlyConfigured(say("setting.registration"))
LIMITS = os.environ.get("ASTROLABIO_LIMITS", "")
# `gate.py` has already refused whatever is larger than the limits allow.
DATA_UPLOAD_MAX_MEMORY_SIZE = None
# Each effect in the workshop's editor sends some twenty fields.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "ninja",
    "astrolabio.tables",
]
# Only for the OpenAPI page. The site's own pages are Jinja.
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "astrolabio.web.server.static_files.StaticFiles",
    "astrolabio.web.server.compression.compress",
    "astrolabio.web.server.middleware.guard_pages",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "astrolabio.web.server.middleware.guard_data",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "astrolabio.web.server.middleware.Refusals",
]
ROOT_URLCONF = "astrolabio.web.urls"
CSRF_FAILURE_VIEW = "astrolabio.web.pages.errors.expired_form"

DATABASES = {"default": database_settings(os.environ.get("DATABASE_URL", ""), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "tables.Person"
AUTHENTICATION_BACKENDS = ["astrolabio.web.server.sessions.Accounts"]
SESSION_ENGINE = "astrolabio.web.server.sessions"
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
    "astrolabio.web.server.static_files.SiteAndGamesFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0
WHITENOISE_IMMUTABLE_FILE_TEST = r"\.[0-9a-f]{12}\.\w+$"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "filters": {"tokens": {"()": "astrolabio.web.server.log_filter.WithoutTokens"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["tokens"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # urllib3 would log webhooks' addresses, which are their passwords.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "urllib3": {"level": "CRITICAL"}},
}
