"""vBulletin 3, 4 and 5. A private message is laid out as a post with no id of its own."""

from astrolabio.forum.threads.engine import Copied, Engine, Layout, Side, line

_VERSIONS_3_AND_4 = Layout(
    body="[id^=post_message_]",
    frame=":is(.postcontainer, .postbit, .postbitlegacy, .postbit_wrapper, table[id^=post], div[id^=edit])",
    author=(
        ".bigusername",
        ":is(.username_container, .userinfo) .username",
        "a.username",
        "[id^=postmenu_]:not([id$=_menu]) a",
        "[id^=postmenu_]:not([id$=_menu])",
        ".username",
    ),
    id=("[id^=post_message_] @id", "a[href*='pmid='] @href"),
    time=(".postdate", ".thead:has(> a[name^=post])", ".thead .normal:not(:has([id^=postcount]))"),
    number=(".postcounter", "[id^=postcount]"),
    subject=("h2.title",),
    edit=(".lastedited", "[id^=td_post_] > .smallfont > em", "td > .smallfont:has(> hr) > em"),
    inbox="[id='post_message_']",
    skipped=".bbcode_description, div:has(> pre) > .smallfont",
    quotes="div:has(> .smallfont + table), td.alt2, td.panel, div.alt2",
    # The first is the body itself, and the second is what [indent] makes.
    not_quotes="blockquote.postcontent, "
    ".postcontent blockquote:not([class]):has(> div:only-child:not([class]))",
)

_VERSION_5 = Layout(
    body=".js-post__content-text, .b-pmchat__post-text",
    frame=".b-post, .js-post",
    author=(".author [itemprop=name]", ".author a", ".author strong", ".author"),
    id=("@data-node-id",),
    time=("@data-node-publishdate", "time @datetime", ".b-post__timestamp"),
    number=(".b-post__count",),
    subject=(".b-post__title",),
    edit=(".b-post__edit",),
    inbox="#privateMessageContainer, .js-pmchat__container",
    skipped=".bbcode_description, .b-comments, .js-comments",
)

VBULLETIN = Engine(
    "vBulletin",
    (_VERSIONS_3_AND_4, _VERSION_5),
    Copied(
        heading=line(
            r"(?:antiguo |old )?(?P<time>(?:\d{1,4}[-/.][^,]{3,9}|hoy|ayer|today|yesterday),? "
            r"\d\d?:\d\d(?: ?[ap]m)?)(?: ?#(?P<number>\d+))?"
        ),
        author=Side.BELOW,
        footer=line(r"(?:(?:responder|reply)(?: con cita| citando| with quote)? ?)+"),
        profile=line(r"(?:mensajes|posts|fecha de ingreso|join date|ubicaci[oó]n|location)(?::.*)?"),
    ),
)
