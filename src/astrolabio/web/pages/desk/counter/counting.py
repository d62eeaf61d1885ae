"""The counter's work. It is done in another process, which imports this file and so needs no Django."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b

import msgspec

from astrolabio.engine import Voice
from astrolabio.engine.words import phrasebook
from astrolabio.forum.document import Document
from astrolabio.forum.files import FORUM_WORDS
from astrolabio.forum.reading.signups import SignUp, read_signups
from astrolabio.forum.reading.vote_phrases import HINT
from astrolabio.forum.reading.votes import Chatter, Doubt, Reading, Unvote, Vote
from astrolabio.forum.refusals import Why
from astrolabio.forum.text import first_words
from astrolabio.forum.threads.count import Count, Players, Uncounted, count_votes, vote_of, words_of
from astrolabio.forum.threads.joining import joined
from astrolabio.forum.threads.page import ForumPost, Page
from astrolabio.forum.threads.reader import Clipping, page_of
from astrolabio.forum.threads.tally import label, tally, warnings, why_uncounted

_EXCERPT = 40
_CONTEXT = 600


class Sheet(msgspec.Struct):
    """All that the máster has given, which her browser sends whole for each count."""

    players: str = ""
    pages: list[Page] = []
    # The handles of the day's first and last post.
    first: str = ""
    last: str = ""
    # By a post's handle: "vote:NAME", "unvote" or "nothing".
    answers: dict[str, str] = {}
    # Which player a stranger is, by their name or, where the page gave none, by their post's handle.
    strangers: dict[str, str] = {}


@dataclass(frozen=True)
class Question:
    handle: str
    label: str
    why: str
    words: str
    candidates: list[str]
    answer: str
    # The key in `Sheet.strangers`, if it is the author who is in doubt.
    stranger: str


@dataclass
class Result:
    names: Sequence[str]
    # Each post's handle, and how it is listed.
    posts: list[tuple[str, str]]
    first: str = ""
    last: str = ""
    document: Document | None = None
    warnings: list[str] = field(default_factory=list)
    doubts: list[Question] = field(default_factory=list)
    # What needs no answer: chatter, and doubts that their author's later vote has overtaken.
    others: list[Question] = field(default_factory=list)


def page_for_the_browser(clipping: Clipping, listed: str) -> bytes:
    """As JSON. It comes back with every count, so a post that says nothing of votes keeps only its start."""
    players = Players.of(read_signups(listed).players)
    page = page_of(clipping, players.every_name)
    posts = (
        post if HINT.search(post.text) else replace(post, text=first_words(words_of(post, players), _EXCERPT))
        for post in page.posts
    )
    return msgspec.json.encode(replace(page, posts=tuple(posts), preamble=""))


def count_sheet(sent: bytes, language: str) -> Result | None:
    """None if that is not a sheet."""
    try:
        sheet = msgspec.json.decode(sent, type=Sheet)
    except ValueError:
        return None
    voice, thread = Voice(phrasebook(FORUM_WORDS), language), joined(sheet.pages)
    authors = dict.fromkeys(post.author for post in thread if post.author)
    signups = read_signups(sheet.players, authors)
    players = Players.of(signups.players or [SignUp(author) for author in authors])
    handles = list(_handles(thread))
    result = Result(
        players.names, [(handle, _entry(post, voice)) for handle, post in zip(handles, thread, strict=True)]
    )
    if left_out := [*signups.skipped, *(reserve.name for reserve in signups.reserves)]:
        result.warnings.append(voice.say("tally.skipped", lines="; ".join(left_out)))
    if thread:
        first = handles.index(sheet.first) if sheet.first in handles else 0
        last = handles.index(sheet.last) if sheet.last in handles else len(handles) - 1
        result.first, result.last = handles[first], handles[last]
        if first > last:
            result.warnings.append(voice.say("tally.backwards"))
        else:
            _count_day(result, thread[first : last + 1], handles[first : last + 1], sheet, players, voice)
    return result


def _count_day(
    result: Result, day: list[ForumPost], handles: list[str], sheet: Sheet, players: Players, voice: Voice
) -> None:
    readings = {place: vote_of(post, players) for place, post in enumerate(day)}
    unsettled = count_votes(day, players, readings)
    strangers = [post.author or handle for post, handle in zip(day, handles, strict=True)]
    named = [
        replace(post, author=sheet.strangers.get(key) or post.author)
        for post, key in zip(day, strangers, strict=True)
    ]
    for one in unsettled.uncounted:
        if isinstance(one.reading, Chatter) or one.reading.why is not Why.VOTER_UNKNOWN:
            readings[one.place] = _answered(sheet.answers.get(handles[one.place], ""), players, one.reading)
    count = count_votes(named, players, readings)
    result.document = tally(count, players.names, voice)
    result.warnings += warnings(day, voice)
    for one in unsettled.uncounted:
        post, handle = day[one.place], handles[one.place]
        voter, stranger = players.seat_of(named[one.place].author), strangers[one.place]
        asks_who = voter is None or (isinstance(one.reading, Doubt) and one.reading.why is Why.VOTER_UNKNOWN)
        question = Question(
            handle,
            label(post, voice),
            why_uncounted(one.reading, players.names, voice),
            (words_of(post, players) or post.text)[-_CONTEXT:],
            [players.names[seat] for seat in one.reading.candidates]
            if isinstance(one.reading, Doubt)
            else [],
            sheet.strangers.get(stranger, "") if asks_who else sheet.answers.get(handle, ""),
            stranger if asks_who else "",
        )
        (result.doubts if _matters(one, voter, count) else result.others).append(question)


def _matters(uncounted: Uncounted, voter: int | None, count: Count) -> bool:
    is_overtaken = voter is not None and count.last_posts.get(voter, -1) > uncounted.place
    return isinstance(uncounted.reading, Doubt) and not is_overtaken


def _answered(answer: str, players: Players, reading: Reading) -> Reading | None:
    kind, _, name = answer.partition(":")
    if kind == "vote" and name in players.names:
        return Vote(players.names.index(name))
    return {"unvote": Unvote(), "nothing": None}.get(kind, reading)


def _handles(thread: Sequence[ForumPost]) -> Iterator[str]:
    """A post keeps its handle when other pages are added, and loses it when its text changes."""
    seen: Counter[str] = Counter()
    for post in thread:
        digest = blake2b(f"{post.key} {post.author} {post.text}".encode(), digest_size=6).hexdigest()
        seen[digest] += 1
        yield f"{digest}-{seen[digest]}"


def _entry(post: ForumPost, voice: Voice) -> str:
    start = post.text.rpartition("[/quote]")[2].replace("\\", "").strip()
    return f"{label(post, voice)}: {first_words(start, _EXCERPT)}"
