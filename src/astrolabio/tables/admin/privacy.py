"""What the privacy page says until the admin rewrites it. A test holds these lists against the code."""

from datetime import timedelta

from django.conf import settings

from astrolabio.tables.notices.mail_log import FAILURES_KEPT
from astrolabio.tables.refusals import table_voice
from astrolabio.tables.upkeep import daily_backups, housekeeping

# Each subject is one line of the page, `privacy.stored.<subject>` in `tables/words/privacy.toml`, which says
# what its models hold and for how long.
STORED = {
    "account": ("Person", "Token"),
    "session": ("Session",),
    "games": ("Table", "Seat", "Reserve", "Bar", "Stint", "Replacement"),
    "history": ("StoredStep", "StoredEvent", "Snapshot"),
    "talk": ("Message",),
    "notes": ("Note",),
    "results": ("Result", "Rating", "Season", "Entrant", "Fixture"),
    "moderation": ("Block", "Report", "Reading", "Measure"),
    "desk": ("Desk", "ForumPlayer", "Paste", "PastedPost", "Dispatch"),
    "variants": ("Variant", "Experiment", "LabTime"),
    "addresses": ("Address",),
    "notices": ("Notice", "Outgoing"),
    "mail_failures": ("MailFailure",),
    "backups": ("Backup",),
}
# These hold nothing about any visitor.
IMPERSONAL = (
    "Chore",
    "Heartbeat",
    "Installation",
    "Ladder",
    "Logo",
    "ReportedProblem",
    "SiteSettings",
    "SiteText",
    "StoredContent",
)
COOKIES = ("sessionid", "csrftoken", "django_language", "messages")


def statement(language: str) -> str:
    voice = table_voice(language)
    periods = {
        "guest": housekeeping.GUESTS_KEPT.days,
        "seen": housekeeping.SEEN_NOTICES_KEPT.days,
        "unseen": housekeeping.UNSEEN_NOTICES_KEPT.days,
        "failure": FAILURES_KEPT.days,
        "session": timedelta(seconds=settings.SESSION_COOKIE_AGE).days,
        "language": timedelta(seconds=settings.LANGUAGE_COOKIE_AGE).days,
        "csrf": timedelta(seconds=settings.CSRF_COOKIE_AGE).days,
        "daily": daily_backups.DAILY_KEPT,
        "weekly": daily_backups.WEEKLY_KEPT,
    }
    parts = [
        voice.say("privacy.stored"),
        "\n".join(f"- {voice.say(f'privacy.stored.{subject}', **periods)}" for subject in STORED),
        voice.say("privacy.cookies"),
        "\n".join(f"- `{name}`: {voice.say(f'privacy.cookies.{name}', **periods)}" for name in COOKIES),
        *(voice.say(f"privacy.{part}") for part in ("browser", "network", "readers", "choices")),
    ]
    return "\n\n".join(parts)
