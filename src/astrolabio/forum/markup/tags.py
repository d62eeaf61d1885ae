"""The BBCode tags of phpBB, XenForo, vBulletin, SMF, Invision and Discourse, and what each means."""

import re
from dataclasses import dataclass

from astrolabio.forum.markup.tree import Kind

_NAMES_BY_KIND = {
    Kind.QUOTE: "quote cita citar blockquote",
    Kind.LIST: "list lista ul ol olist",
    Kind.ITEM: "* li",
    Kind.CODE_BLOCK: "code codigo código codebox pre php html",
    Kind.CODE: "icode tt noparse nobbc plain",
    Kind.RULE: "hr",
    Kind.BOLD: "b strong heading h1 h2 h3 h4 h5 h6",
    Kind.ITALIC: "i em",
    Kind.UNDERLINED: "u ins",
    Kind.STRUCK: "s strike del strikethrough tachado",
    Kind.SPOILER: "spoiler ispoiler spoil hide hidden oculto details blur",
    Kind.LINK: "url iurl link",
    # Only what these hold is shown: a post can neither dress up as the referee nor track its readers.
    None: "color colour size font highlight background bgcolor glow shadow big small sub sup ltr rtl user "
    "mention email img image media video youtube center centre left right justify align indent table tr td "
    "th br",
}
KINDS = {name: kind for kind, names in _NAMES_BY_KIND.items() for name in names.split()}
CODE_TAGS = tuple(name for name, kind in KINDS.items() if kind in (Kind.CODE_BLOCK, Kind.CODE))
_LINE_TAGS = re.compile(r"cent(?:er|re)|left|right|justify|align|indent|table|t[rdh]|br|heading|h\d")

# An argument may hold quoted text and pairs of brackets, as in [quote="[LX]Rui"]. If they do not
# balance, it ends at the first closing bracket.
_ARGUMENT = r"""(?:"[^"\n]{0,400}+"|\[[^\[\]\n]{0,400}+\]|[^\[\]\n"]{1,400}+){0,12}+|[^\]\n]{0,400}+"""
_TAG = re.compile(
    rf"\[ ?(?P<slash>/?) ?(?P<name>{'|'.join(map(re.escape, KINDS))})"
    # Old phpBB boards add an id to every tag: [b:2x7k1q9a].
    rf"(?::[a-z0-9:]{{1,16}})?(?P<argument>[= ](?:{_ARGUMENT}))?\]"
    # Discourse strikes text out with HTML. No other HTML is markup here.
    r"|<(?P<html_slash>/?)(?P<html_name>s|del|strike)>",
    re.IGNORECASE,
)
_QUOTATION_MARKS = "\"'“”«»‘’ "
_NAMED_AUTHOR = re.compile(r"(?:^|\s)(?:author|name|autor|user(?:name)?)=(.*)", re.IGNORECASE)
_AFTER_THE_AUTHOR = re.compile(
    r"(?:^|\s)(?:\w+_id|time(?:stamp)?|link|date|post|pid|dateline|url|id)="
    r"|, ?(?:post|member|topic): ?\d|;n?\d",
    re.IGNORECASE,
)
_LONGEST_AUTHOR = 60


@dataclass(frozen=True)
class Tag:
    name: str
    closes: bool
    argument: str
    # Where it ends in the text.
    end: int

    @property
    def kind(self) -> Kind | None:
        return KINDS[self.name]

    @property
    def breaks_line(self) -> bool:
        return bool(_LINE_TAGS.fullmatch(self.name))

    @property
    def value(self) -> str:
        return self.argument.lstrip("= ").strip(_QUOTATION_MARKS)


def tag_at(text: str, start: int, end: int) -> Tag | None:
    found = _TAG.match(text, start, end)
    if not found or (name := (found["name"] or found["html_name"]).lower()) not in KINDS:
        return None
    argument = (found["argument"] or "").rstrip()
    # "[i think so]" is an aside in brackets, and no tag.
    if argument and "=" not in argument and KINDS[name] not in (Kind.QUOTE, Kind.SPOILER):
        return None
    return Tag(name, bool(found["slash"] or found["html_slash"]), argument, found.end())


def without_tags(text: str) -> str:
    return _TAG.sub("", text)


def quoted_author(argument: str) -> str:
    """Eva, from `=Eva;7`, `="Eva, post: 7"`, `=Eva post_id=7` or ` author=Eva link=topic=1`."""
    named = None if argument.startswith("=") else _NAMED_AUTHOR.search(argument)
    author = _AFTER_THE_AUTHOR.split(named[1] if named else argument.lstrip("= "), maxsplit=1)[0]
    # An author may be a link or in bold, but "[B]Rui" alone is a name.
    plain = without_tags(author) if "[/" in author else author
    return plain.strip(_QUOTATION_MARKS)[:_LONGEST_AUTHOR]
