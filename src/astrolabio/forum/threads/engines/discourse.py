"""Discourse, as its app draws a topic and as it serves one to crawlers and printers. A save may hold both."""

from astrolabio.forum.threads.engine import Copied, Engine, Layout, Side, line

_MONTH = r"(?:ene|jan|feb|mar|abr|apr|may|jun|jul|ago|aug|sept?|oct|nov|dic|dec)\.?"

_BOTH_VIEWS = Layout(
    body=".cooked, .crawler-post > .post, .crawler-post-meta ~ .post, .creator ~ .post",
    frame="article[id^=post_], article[data-post-id], .crawler-post",
    author=(
        ".names [data-user-card] @data-user-card",
        ".names .username",
        ".creator [itemprop=name]",
        ".creator [itemprop=author]",
        ".creator a",
        ".names .first",
    ),
    # Only the app shows ids, so a post is told from the rest by its number and its time.
    number=("[id^=post_] @id", ":is(.crawler-post-infos, .creator) [itemprop=position]"),
    time=(".post-date [data-time] @data-time", "meta[itemprop=datePublished] @content", "time @datetime"),
    edit=(".post-info.edits", "meta[itemprop=dateModified] @content", "time[itemprop=dateModified]"),
    inbox=".archetype-private_message, .private-message-glyph",
    skipped=".embedded-posts, .small-action, .onebox, .lightbox-wrapper, .poll, .badge-notification, "
    ".cooked-selection-barrier, .post-notice",
)

DISCOURSE = Engine(
    "Discourse",
    (_BOTH_VIEWS,),
    Copied(
        heading=line(rf"\d{{1,2}} ?(?:m|min|h|d)|{_MONTH} '?\d{{1,4}}|\d{{1,2}} {_MONTH}(?: '?\d{{2,4}})?"),
        author=Side.ABOVE,
        footer=line(r"reply|responder|\d+ (?:repl(?:y|ies)|respuestas?|likes?|me gusta)"),
        reach=4,
    ),
)
