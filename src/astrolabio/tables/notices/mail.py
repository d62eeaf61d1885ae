"""Sending a mail under the club's name and logo."""

import re
from email.mime.image import MIMEImage
from email.utils import parseaddr, quote
from smtplib import SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.utils.html import format_html, linebreaks, urlize
from django.utils.safestring import mark_safe

from astrolabio.engine import Refusal
from astrolabio.tables.admin import logo, site_settings
from astrolabio.tables.limits import spend
from astrolabio.tables.models import Address, Person
from astrolabio.tables.notices import mail_log
from astrolabio.tables.notices.failures import AddressGone, Undelivered
from astrolabio.tables.notices.targets import mail_target
from astrolabio.tables.refusals import Why, table_voice

# A mail server's words for a mailbox that does not exist. Its other refusals may be the site's own fault.
_NO_MAILBOX = re.compile(
    r"5\d\d .*(5\.1\.(1|2|3|6|10)\b|5\.2\.1\b|no such user|user unknown|unknown user)", re.I
)
_HEADING = '<h2><img src="cid:logo" alt="" width="48" height="48" style="vertical-align: middle"> {}</h2>'


def send(to: str, subject: str, body: str, address: Address | None = None, stop_link: str = "") -> None:
    """Raises `Undelivered` from the server's own error."""
    message = _message(to, subject, body)
    if stop_link:
        message.extra_headers = {
            "List-Unsubscribe": f"<{stop_link}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }
    try:
        message.send()
    except OSError as error:
        reply = mail_log.reply_in(error)
        gone = isinstance(error, SMTPRecipientsRefused) and _NO_MAILBOX.match(reply) is not None
        mail_log.note_failure(address, reply, standing=not gone)
        raise (AddressGone if gone else Undelivered)(type(error).__name__) from error
    mail_log.note_success()


def send_test(admin: Person, typed: str, language: str) -> None:
    to, _ = mail_target(typed)
    spend("mails_per_hour", admin)
    voice = table_voice(language)
    try:
        send(to, voice.say("notice.test", site=site_settings.current().title), voice.say("notice.test.text"))
    except Undelivered as error:
        raise Refusal(Why.MAIL_REFUSED, reply=mail_log.reply_in(error.__cause__)) from error


def _message(to: str, subject: str, body: str) -> EmailMultiAlternatives:
    """Plain text, and the same as HTML where there is a logo to show."""
    title, (name, sender) = site_settings.current().title, parseaddr(settings.DEFAULT_FROM_EMAIL)
    quoted = f'"{quote(name or title)}" <{sender}>'
    message = EmailMultiAlternatives(subject, body, quoted, [to])
    if (png := logo.png_of(logo.SMALL)) is not None:
        image = MIMEImage(png, "png")
        image["Content-ID"], image["Content-Disposition"] = "<logo>", "inline"
        text = mark_safe(linebreaks(urlize(body, autoescape=True)))
        message.attach_alternative(format_html(_HEADING + "{}", title, text), "text/html")
        message.attach(image)
        message.mixed_subtype = "related"
    return message
