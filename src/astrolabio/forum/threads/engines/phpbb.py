"""phpBB: prosilver and the themes made from it, subsilver2, and the tables of phpBB 2."""

from astrolabio.forum.threads.engine import Copied, Engine, Layout, Side, line

_NAME = ":is(.username, .username-coloured)"
_INBOX = "#viewfolder, .post.pm, form[action*='privmsg'], form[name=privmsg_list]"

_PROSILVER = Layout(
    body=".postbody .content, .post .content, .author ~ .content",
    frame=".post, [id^=p]:has(> .inner > .postbody)",
    author=(
        f".postprofile dt {_NAME}",
        f".author {_NAME}",
        f".postprofile {_NAME}",
        ".postprofile dt strong",
        ".postprofile dt a",
        ".author strong a",
        ".author a:is([href*='memberlist'], [href*='member'], [href^='/u'])",
        ".postprofile dt",
        ".author strong",
        ":is(.postauthor, .post-author, .poster-name)",
    ),
    id=("@id", ".postbody @id", "[id^=post_content] @id", ".postprofile @id"),
    time=(".author time @datetime", ".author"),
    subject=(".postbody h3",),
    # The same box also says that attachments cannot be shown, and then it names nobody.
    edit=(".notice:has(a, span, em)",),
    inbox=_INBOX,
    skipped=".inline-attachment, .codebox > :is(p, dt)",
)

_SUBSILVER = Layout(
    body="td > div.postbody",
    frame="table.tablebg",
    author=(".postauthor",),
    id=("a[name^=p] @name", "a[href*='#p'] @href"),
    time=("td.gensmall > div:last-child",),
    edit=("div.postbody ~ span.gensmall",),
    inbox=_INBOX,
    skipped=".codetitle, .attachtitle, .attachcontent",
)

_VERSION_2 = Layout(
    # A quotation ends the span and opens another, so the body is the whole cell.
    body="td:has(> span.postbody)",
    frame="tr:has(> td > span.name)",
    author=("span.name",),
    id=("span.name a @name",),
    time=("td + td table .postdetails",),
    inbox=_INBOX,
    quotes="table:has(> tbody > tr > td:is(.quote, .code))",
    has_bare_footer=True,
)

PHPBB = Engine(
    "phpBB",
    (_PROSILVER, _SUBSILVER, _VERSION_2),
    Copied(
        heading=line(
            r"(?:(?:mensaje|nota|post|unread post)(?: sin leer)? ?)?(?:#(?P<number>\d+) ?)?"
            r"(?:(?:mensaje|post) ?)?(?:por|by|de) (?P<author>.{1,50}?) » (?P<time>.*\d.*)"
        ),
        author=Side.WITHIN,
        footer=line("arriba|top|volver arriba"),
    ),
)
