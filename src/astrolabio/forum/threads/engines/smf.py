"""Simple Machines Forum 1.1, 2.0 and 2.1. An inbox shows its messages as a thread does."""

from astrolabio.forum.threads.engine import Copied, Engine, Layout, Side, line

_INBOX = "form[name=pmFolder], #personal_messages"
_CAPTIONS = ".codeheader, .topslice_quote, .botslice_quote"

_VERSION_2 = Layout(
    body=".post > .inner[id^=msg_], .postarea > .post:not(:has(> .inner[id^=msg_]))",
    frame=".post_wrapper, :is(.windowbg, .windowbg2, .approvebg, .approvebg2):has(.poster)",
    author=(".poster h4 a[href*='profile']", ".poster h4 a", ".poster h4", ".poster a[href*='profile']"),
    id=(".inner[id^=msg_] @id", "[id^=subject_] @id"),
    time=(".keyinfo a.smalltext", ".keyinfo .smalltext:not(.modified)"),
    number=(".keyinfo .page_number", ".keyinfo div.smalltext strong"),
    subject=("[id^=subject_]",),
    edit=(".modified, [id^=modified_]",),
    inbox=_INBOX,
    skipped=_CAPTIONS,
)

_VERSION_1 = Layout(
    body="td > div:is(.post, .personalmessage)",
    frame="td:is(.windowbg, .windowbg2)",
    author=("td[rowspan] > b", "td:first-child > b"),
    id=("[id^=subject_] @id", "div.post @id"),
    time=("[id^=subject_] + .smalltext",),
    subject=("[id^=subject_]",),
    edit=("[id^=modified_]",),
    inbox=_INBOX,
    skipped=_CAPTIONS,
)

SMF = Engine(
    "SMF",
    (_VERSION_2, _VERSION_1),
    Copied(
        heading=line(
            r"« ?(?:(?:respuesta|reply) #(?P<number>\d+) |(?:enviado a|sent to):.* )?"
            r"(?:en|on): (?P<time>.+?) ?»"
        ),
        author=Side.ABOVE,
        footer=line(
            r"(?:(?:reportar al moderador|report to moderator) ?)?(?:en l[ií]nea|logged|ip registrada)"
        ),
    ),
)
