"""Foroactivo (Forumotion), with its phpBB2, phpBB3, PunBB, Invision, ModernBB and AwesomeBB skins."""

from astrolabio.forum.threads.engine import Copied, Engine, Layout, Side, line

# Every skin gives a post the class "post--ID".
_FRAMES = ("[class^='post--']", "[class*=' post--']", ".post_row")
_BODIES = (".content", ".post-content", ".post-entry", "td > .postbody")
_WEEKDAY = "(?:lun|mar|mi[eé]|jue|vie|s[aá]b|dom|hoy|ayer|mon|tue|wed|thu|fri|sat|sun|today|yesterday)"

_EVERY_SKIN = Layout(
    body=", ".join([*(f"{frame} {body}" for frame in _FRAMES for body in _BODIES), ".postbody .post-entry"]),
    frame=", ".join(_FRAMES),
    author=(
        ":is(.postprofile-name, .post-author-name, .post_pseudo, .block-post-name)",
        ".user-ident .username",
        "span.name",
        ".postprofile dt strong",
        ".postprofile-head .popmenubutton",
        ":is(.author, .post_header, .postprofile) a[href*='/u']",
        ".postprofile dt",
    ),
    id=("@id", "@class"),
    time=("time", ".post-date", ".topic-date", ".author", ".posthead h2", "td + td .postdetails"),
    subject=(":is(.topic-title, .post-heading-wrap, .posthead h2, .postbody h3) a",),
    edit=(".edited-message",),
    inbox="form[action*='privmsg']",
    skipped=".vote, .fa_like_div, .codebox:not(.spoiler) > :is(p, dt)",
    quotes="table:has(> tbody > tr > td.quote)",
    has_bare_footer=True,
)

FOROACTIVO = Engine(
    "Foroactivo",
    (_EVERY_SKIN,),
    Copied(
        heading=line(
            rf"(?:(?:mensaje|post) ?(?:por |by )?|por |by )(?P<author>[^»]{{1,50}}?)(?: el| on)? "
            rf"(?P<time>{_WEEKDAY}\b.{{0,30}}\d:\d\d(?::\d\d)?(?: ?[ap]m)?)"
        ),
        author=Side.WITHIN,
        footer=line("volver arriba.*|back to top.*|me gusta.{0,20}|like ?dislike"),
    ),
)
