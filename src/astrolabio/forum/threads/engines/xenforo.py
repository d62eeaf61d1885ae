"""XenForo 1 and 2. A conversation is laid out as a thread is."""

from astrolabio.forum.threads.engine import Copied, Engine, Layout, Side, line

_VERSION_2 = Layout(
    body=".message-body",
    frame=".message",
    author=("@data-author", ".message-name .username", ".message-name"),
    id=("@data-content", "@id", ".u-anchorTarget @id", ".message-userContent @data-lb-id"),
    time=(".message-attribution time @datetime", ".message-attribution time @data-time"),
    number=(".message-attribution-opposite li:last-child a",),
    edit=(".message-lastEdit",),
    inbox=".message--conversationMessage",
    skipped=".bbCodeBlock--unfurl, .bbCodeBlock-expandLink, .bbCodeBlock--code > .bbCodeBlock-title",
)

_VERSION_1 = Layout(
    body=".messageText",
    frame=".message",
    author=("@data-author", ".messageUserInfo .username", ".messageMeta .author"),
    id=("@id",),
    time=(".messageMeta .DateTime @data-time", ".messageMeta .DateTime @title", ".messageMeta .DateTime"),
    number=(".postNumber",),
    edit=(".editDate",),
    inbox="li.message[id^='message-']",
    skipped=".quoteExpand, .bbCodeCode > .type",
)

XENFORO = Engine(
    "XenForo",
    (_VERSION_2, _VERSION_1),
    Copied(
        heading=line(r"#(?P<number>\d[\d.,]{0,6})"),
        author=Side.ABOVE,
        footer=line(
            r"(?:(?:like|me gusta|quote|citar?|reply|responder|report|reportar|denunciar) ?)+",
            r"(?:reactions|reacciones):.*",
        ),
    ),
)
