"""Small pages in the structure of each engine's themes. Every quotation, spoiler and signature votes for Sol."""
# ruff: noqa: E501

from dataclasses import dataclass
from html import escape

SOL = "Voto: Sol"


@dataclass(frozen=True)
class Theme:
    engine: str
    # With {id}, {author}, {body}, {signature} and {edit}. `id` also serves as a number and as seconds.
    post: str
    quote: str
    spoiler: str
    edit: str
    around: str = "{}"

    def posts(self, posts, first=10):
        """Each is an author, a body's HTML, and optionally whether it was edited."""
        return "\n".join(
            self.post.format(
                id=id, author=escape(author), body=body, signature=SOL, edit=self.edit if any(edited) else ""
            )
            for id, (author, body, *edited) in enumerate(posts, first)
        )

    def page(self, posts, first=10):
        menu = '<div class="navbar"><a class="username" href="#">Zoe</a></div>'
        return (
            f"<!DOCTYPE html><title>Día 1</title><body>{menu}{self.around.format(self.posts(posts, first))}"
        )


_BLOCKQUOTE = "<blockquote><div><cite>Eva escribió:</cite>{}</div></blockquote>"
_TABLE_QUOTE = """</span><table><tr><td><span class="genmed"><b>Eva escribió:</b></span></td></tr>
    <tr><td class="quote">{}</td></tr></table><span class="postbody">"""
_BUTTON_SPOILER = (
    '<div><div><b>Ver</b><input type="button"></div><div><div style="display: block">{}</div></div></div>'
)
_NOTE = "Última edición por Ana el Lun 3 Mar 2025 - 10:00, editado 1 vez"
_VBULLETIN_QUOTE = """<div class="bbcode_container"><div class="bbcode_quote"><div class="bbcode_postedby">Iniciado por
    <strong>Eva</strong></div><div class="message">{}</div></div></div>"""
_DISCOURSE_QUOTE = '<aside class="quote" data-username="Eva"><div class="title">Eva:</div><blockquote><p>{}</p></blockquote></aside>'


def _foroactivo(post, around="{}"):
    spoiler = (
        '<dl class="codebox spoiler"><dt>Spoiler:</dt><dd><div class="spoiler_content">{}</div></dd></dl>'
    )
    return Theme("Foroactivo", post, _BLOCKQUOTE, spoiler, f"<br><br>{_NOTE}", around)


THEMES = {
    "prosilver 3.3": Theme(
        "phpBB",
        """<div id="p{id}" class="post has-profile bg2"><div class="inner"><dl class="postprofile"><dt>
        <div class="avatar-container"><a class="avatar"><img></a></div><a class="username-coloured">{author}</a></dt>
        <dd class="profile-rank">Grumete</dd></dl><div class="postbody"><div id="post_content{id}"><h3><a>Re: Día 1</a></h3>
        <p class="author"><span>por <strong><a class="username-coloured">{author}</a></strong> » </span>
        <time datetime="2025-03-03T10:00:{id}+01:00">Lun</time></p><div class="content">{body}</div>{edit}
        <div id="sig{id}" class="signature">{signature}</div></div></div></div></div>""",
        _BLOCKQUOTE,
        '<div class="spoilwrapper"><div class="spoiltitle">Ver</div><div class="spoilcontent">{}</div></div>',
        '<div class="notice">Última edición por <a class="username">Zoe</a> el lunes.</div>',
    ),
    "prosilver 3.0, a guest": Theme(
        "phpBB",
        """<div id="p{id}" class="post bg1"><div class="inner"><div class="postbody"><h3>Re: Día 1</h3>
        <p class="author"><a><img></a>por <strong>{author}</strong> » Lun Mar 03, 2025 10:{id} am</p>
        <div class="content">{body}</div>{edit}<div class="signature">{signature}</div></div>
        <dl class="postprofile"><dt><strong>{author}</strong></dt></dl></div></div>""",
        _BLOCKQUOTE,
        _BUTTON_SPOILER,
        '<div class="notice">Última edición por <a>Zoe</a> el lunes.</div>',
    ),
    "subsilver2": Theme(
        "phpBB",
        """<table class="tablebg"><tr class="row1"><td><a name="p{id}"></a><b class="postauthor">{author}</b></td>
        <td><table><tr><td class="gensmall"><div>Asunto: Día 1</div><div>Publicado: lunes</div></td></tr></table></td></tr>
        <tr class="row1"><td class="profile"></td><td><table><tr><td><div class="postbody">{body}</div>
        <div class="postbody"><br>_________________<br>{signature}</div>{edit}</td></tr></table></td></tr></table>""",
        '<div class="quotetitle">Eva escribió:</div><div class="quotecontent">{}</div>',
        '<div><div style="display: none">{}</div></div>',
        f'<span class="gensmall">{_NOTE}</span>',
    ),
    "phpBB 2": Theme(
        "phpBB",
        """<tr><td class="row1"><span class="name"><a name="{id}"></a><b>{author}</b></span></td><td class="row1"><table>
        <tr><td><span class="postdetails">Publicado: lunes</span></td></tr><tr><td><span class="postbody">{body}
        <br>_________________<br>{signature}</span><span class="gensmall">{edit}</span></td></tr></table></td></tr>""",
        _TABLE_QUOTE,
        _BUTTON_SPOILER,
        f"<br><br>{_NOTE}",
        '<table class="forumline">{}</table>',
    ),
    "Foroactivo phpBB2": _foroactivo(
        """<tr class="post post--{id}" id="p{id}"><td><span class="name"><a name="{id}"></a><strong><a href="/u1">{author}</a>
        </strong></span></td><td><table><tr><td><div class="postbody"><div>{body}</div><div class="signature_div">
        {signature}</div></div><span class="gensmall">{edit}</span></td></tr></table></td></tr>""",
        '<table class="forumline">{}</table>',
    ),
    "Foroactivo phpBB3": _foroactivo(
        """<div id="p{id}" class="post row1 post--{id}"><div class="inner"><div class="postbody"><p class="author">por
        <a href="/u1">{author}</a> Lun 3 Mar</p><div class="content clearfix"><div>{body}</div></div>{edit}
        <div class="signature_div">{signature}</div></div><div class="postprofile"><dl><dt><a><img></a><br>
        <strong>{author}</strong></dt></dl></div></div></div>"""
    ),
    "Foroactivo PunBB": _foroactivo(
        """<div class="post post--{id}"><div class="postmain"><div id="p{id}" class="posthead"><h2><a>Día 1</a> Lun</h2></div>
        <div class="postbody"><div class="user"><div class="user-ident"><h4 class="username">{author}</h4></div></div>
        <div class="post-entry"><div class="entry-content"><div class="vote">+</div><div><div>{body}</div></div><p>{edit}</p>
        </div></div></div><div class="sig-content">{signature}</div></div></div>"""
    ),
    "Foroactivo Invision": _foroactivo(
        """<div id="p{id}" class="post clearfix post--{id}"><div class="postbody"><div class="postprofile">
        <div class="postprofile-head"><div class="popmenubutton"><a><img>{author}</a></div></div></div>
        <div class="post-entry"><div>{body}</div>{edit}</div><div class="signature_div">{signature}</div></div></div>"""
    ),
    "Foroactivo ModernBB": _foroactivo(
        """<div id="p{id}" class="post row2 post--{id}"><div class="post-head"><div class="topic-date">Lun</div></div>
        <div class="postprofile"><dl><dt><div class="postprofile-name"><a>{author}</a></div><div>Grumete</div></dt></dl></div>
        <div class="postbody"><div class="content"><div>{body}</div></div><div class="edited-message">{edit}</div>
        <div class="signature_div">{signature}</div></div></div>"""
    ),
    "Foroactivo AwesomeBB": _foroactivo(
        """<div id="post-{id}" class="post-wrap row1 post--{id}"><div class="post-body"><div class="post">
        <div class="post-content">{body}{edit}<div class="post-signature">{signature}</div></div></div>
        <aside class="post-aside"><span class="post-author-name"><a>{author}</a></span></aside></div></div>"""
    ),
    "XenForo 2": Theme(
        "XenForo",
        """<article class="message message--post" data-author="{author}" data-content="post-{id}"><header
        class="message-attribution"><time datetime="2025-03-03T10:00:{id}+0100">lunes</time>
        <ul class="message-attribution-opposite"><li><a></a></li><li><a>#{id}</a></li></ul></header>
        <article class="message-body js-selectToQuote"><div class="bbWrapper">{body}</div></article>{edit}
        <aside class="message-signature"><div class="bbWrapper">{signature}</div></aside></article>""",
        '<div class="bbCodeBlock bbCodeBlock--quote"><div class="bbCodeBlock-title">Eva dijo:</div><div>{}</div></div>',
        '<span class="bbCodeInlineSpoiler">{}</span>',
        '<div class="message-lastEdit">Última edición: lunes</div>',
    ),
    "XenForo 1": Theme(
        "XenForo",
        """<li id="post-{id}" class="message" data-author="{author}"><div class="messageContent"><article>
        <blockquote class="messageText SelectQuoteContainer">{body}</blockquote></article></div>{edit}
        <div class="baseHtml signature"><aside>{signature}</aside></div><div class="messageMeta">
        <abbr class="DateTime" data-time="17410000{id}">lunes</abbr><a class="postNumber">#{id}</a></div></li>""",
        '<div class="bbCodeBlock bbCodeQuote"><aside><div class="attribution type">Eva dijo:</div><blockquote>{}</blockquote></aside></div>',
        '<div class="ToggleTriggerAnchor bbCodeSpoilerContainer"><button>Spoiler</button><div>{}</div></div>',
        '<div class="editDate">Última edición: lunes</div>',
        '<ol class="messageList">{}</ol>',
    ),
    "vBulletin 3": Theme(
        "vBulletin",
        """<table class="tborder" id="post{id}"><tr><td class="thead"><a name="post{id}"></a>Hoy, 10:{id}</td></tr><tr>
        <td class="alt2"><div id="postmenu_{id}"><a class="bigusername">{author}</a><script>menu()</script></div></td>
        <td class="alt1" id="td_post_{id}"><div id="post_message_{id}">{body}</div><div>__________________<br>{signature}</div>
        {edit}</td></tr></table>""",
        '<div><div class="smallfont">Cita:</div><table><tr><td class="alt2"><div>De <b>Eva</b></div><div>{}</div></td></tr></table></div>',
        _BUTTON_SPOILER,
        '<div class="smallfont"><hr><em>Última edición por Ana</em></div>',
    ),
    "vBulletin 4": Theme(
        "vBulletin",
        """<li class="postbit postcontainer" id="post_{id}"><span class="postdate">Hoy</span><a class="postcounter">#{id}</a>
        <div class="username_container"><a class="username"><strong>{author}</strong></a></div><div class="postbody">
        <div class="content"><div id="post_message_{id}"><blockquote class="postcontent restore">{body}</blockquote></div></div>
        {edit}<blockquote class="signature restore">{signature}</blockquote></div></li>""",
        _VBULLETIN_QUOTE,
        _BUTTON_SPOILER,
        '<blockquote class="postcontent lastedited">Última edición por Ana</blockquote>',
        '<ol id="posts">{}</ol>',
    ),
    "vBulletin 5": Theme(
        "vBulletin",
        """<li class="b-post js-post b-post--first" data-node-id="{id}" data-node-publishdate="17410000{id}">
        <div class="author"><strong><a>{author}</a></strong></div><a class="b-post__count">#{id}</a>
        <div class="js-post__content-text restore">{body}</div>{edit}<div class="post-signature">{signature}</div>
        <ul class="b-comments"><li><div class="author"><a>Zoe</a></div><div class="js-post__content-text">{signature}</div>
        </li></ul></li>""",
        _VBULLETIN_QUOTE,
        _BUTTON_SPOILER,
        '<div class="b-post__edit">Última edición por Ana</div>',
        "<ul>{}</ul>",
    ),
    "SMF 2": Theme(
        "SMF",
        """<div class="windowbg"><div class="post_wrapper"><div class="poster"><h4><a href="?action=pm"><img></a>
        <a href="?action=profile;u=1">{author}</a></h4></div><div class="postarea"><div class="keyinfo"><h5 id="subject_{id}">
        Re: Día 1</h5><div class="smalltext">« <strong>Respuesta #{id} en:</strong> lunes »</div></div><div class="post">
        <div class="inner" id="msg_{id}">{body}</div></div></div><div class="moderatorbar">
        <div class="smalltext modified" id="modified_{id}">{edit}</div><div class="signature">{signature}</div></div></div></div>""",
        '<div class="quoteheader"><div class="topslice_quote">Cita de: Eva</div></div><blockquote class="bbc_standard_quote">{}</blockquote>',
        '<div class="sp-wrap"><div class="sp-head">Ver</div><div class="sp-body">{}</div></div>',
        "« <em>Última modificación: lunes</em> »",
    ),
    "SMF 1.1": Theme(
        "SMF",
        """<tr><td class="windowbg2"><table><tr><td rowspan="2"><b><a>{author}</a></b></td><td><div id="subject_{id}">Día 1</div>
        <div class="smalltext">« en: lunes »</div><div class="post">{body}</div></td></tr><tr><td><table><tr>
        <td id="modified_{id}">{edit}</td></tr></table><div class="signature">{signature}</div></td></tr></table></td></tr>""",
        '<div class="quoteheader">Cita de: Eva</div><div class="quote">{}</div>',
        '<div class="spoilerbody">{}</div>',
        "« <i>Última modificación: lunes</i> »",
        "<table>{}</table>",
    ),
    "Discourse's app": Theme(
        "Discourse",
        """<div class="topic-post post--sticky-avatar"><article id="post_{id}" data-post-id="7{id}"><section class="embedded-posts top">
        <div class="names"><a data-user-card="Zoe">Zoe</a></div><div class="cooked">{signature}</div></section>
        <div class="topic-body"><div class="names"><span class="first full-name"><a data-user-card="{author}">Nombre Real</a></span>
        </div>{edit}<div class="post-info post-date"><span data-time="17409924{id}123">2 h</span></div>
        <div class="cooked"><p>{body}</p></div></div></article></div>""",
        _DISCOURSE_QUOTE,
        "<details><summary>Ver</summary>{}</details>",
        '<div class="post-info edits"><button>2</button></div>',
    ),
    "Discourse for crawlers": Theme(
        "Discourse",
        """<div id="post_{id}" class="topic-body crawler-post"><div class="crawler-post-meta"><span class="creator">
        <a><span itemprop="name">{author}</span></a></span><span class="crawler-post-infos">
        <time datetime="2025-03-03T09:00:{id}Z">lunes</time>{edit}<meta itemprop="dateModified" content="2025-03-03T09:00:{id}Z">
        </span></div><div class="post" itemprop="text"><p>{body}</p></div></div>""",
        _DISCOURSE_QUOTE,
        '<span class="spoiler">{}</span>',
        '<meta itemprop="dateModified" content="2025-03-04T09:00:00Z">',
        "<noscript>{}</noscript>",
    ),
}
