"""The last failures of mail, with the server's own reply, for the admin to read."""

from datetime import timedelta
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from astrolabio.forum.text import first_words
from astrolabio.tables.models import Address, MailFailure

FAILURES_KEPT = timedelta(days=14)

_MOST_FAILURES = 20
_REPLY_LENGTH = 300


def reply_in(error: BaseException | None) -> str:
    """What the server answered, or else why it could not be reached."""
    if isinstance(error, SMTPRecipientsRefused):
        error = SMTPResponseException(*next(iter(error.recipients.values())))
    if not isinstance(error, SMTPResponseException):
        return first_words(str(error) or type(error).__name__, _REPLY_LENGTH)
    text = (
        error.smtp_error.decode(errors="replace") if isinstance(error.smtp_error, bytes) else error.smtp_error
    )
    return first_words(f"{error.smtp_code} {text}", _REPLY_LENGTH)


def note_failure(address: Address | None, reply: str, *, standing: bool) -> None:
    MailFailure.objects.create(address=address, reply=reply, standing=standing)
    older = MailFailure.objects.order_by("-pk").values_list("pk", flat=True)[_MOST_FAILURES:]
    MailFailure.objects.filter(pk__in=list(older)).delete()


def note_success() -> None:
    MailFailure.objects.filter(standing=True).update(standing=False)
