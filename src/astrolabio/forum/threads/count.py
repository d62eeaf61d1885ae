"""The votes of a thread, read as the site reads its own posts."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from astrolabio.engine import Refusal
from astrolabio.forum.markup.parser import parse
from astrolabio.forum.markup.tree import own_words
from astrolabio.forum.reading.names import Directory
from astrolabio.forum.reading.signups import SignUp
from astrolabio.forum.reading.vote_phrases import HINT, OPENING
from astrolabio.forum.reading.votes import Chatter, Doubt, Reading, Unvote, Vote, vote_in
from astrolabio.forum.refusals import Why
from astrolabio.forum.text import first_words
from astrolabio.forum.threads.page import ForumPost

# Other forums allow longer posts than the site does.
_MOST_SIGNS = 20_000
_LONGEST_LINE = 80
# Most posts have none, and need no parsing.
_MAY_BE_MARKUP = re.compile(r"[*_~`|\\\[<>]|\n *[-+0-9]")
# The line with which an engine opens a quotation.
_QUOTATION = re.compile(
    r"(?:escribi[oó]|dijo|ha dicho|wrote|said) ?:(?: ?↑.*)?$"
    r"|^(?:cita|quote|spoiler)(?::|$| de| from)"
    r"|^(?:originally posted by|(?:iniciado|escrito) por|originalmente)",
    re.IGNORECASE,
)


class Players:
    """Those who can vote and be voted for. A seat is a place in `names`."""

    def __init__(self, names: Sequence[str], other_names: Sequence[Sequence[str]] = ()) -> None:
        self.names = tuple(names)
        others = [(name, seat) for seat, known_as in enumerate(other_names) for name in known_as]
        entries = [*((name, seat) for seat, name in enumerate(names)), *others]
        self.every_name = tuple(name for name, _ in entries)
        self._seats = [seat for _, seat in entries]
        self._directory = Directory(entries)
        self._read: dict[str, str | None] = {}

    @classmethod
    def of(cls, signups: Sequence[SignUp]) -> Self:
        return cls([signup.name for signup in signups], [signup.other_names for signup in signups])

    def seat_of(self, author: str) -> int | None:
        seats = self._directory.find(author) if author else []
        return seats[0] if len(seats) == 1 else None

    def own_words(self, text: str) -> str | None:
        """Their names stay text, whatever signs they hold. None if there is too much markup to read."""
        if not _MAY_BE_MARKUP.search(f"\n{text}"):
            return text
        if text not in self._read:
            try:
                self._read[text] = own_words(parse(text, self.every_name, _MOST_SIGNS))
            except Refusal:
                self._read[text] = None
        return self._read[text]

    def vote_in(self, words: str) -> Reading | None:
        match reading := vote_in(words, self.every_name):
            case Vote(place) | Unvote(int(place)):
                return replace(reading, seat=self._seats[place])
            case Doubt(candidates=places):
                return replace(reading, candidates=tuple(dict.fromkeys(self._seats[at] for at in places)))
        return reading


@dataclass(frozen=True)
class Uncounted:
    """Words that look like a vote and were not counted. `place` is their post's, in the thread."""

    place: int
    voter: int | None
    reading: Doubt | Chatter


@dataclass
class Count:
    # Each voter's target, in the order in which they were cast.
    votes: dict[int, int] = field(default_factory=dict)
    # For each player who has voted or withdrawn, the place of the post that did so last.
    last_posts: dict[int, int] = field(default_factory=dict)
    uncounted: list[Uncounted] = field(default_factory=list)

    @property
    def voters_by_target(self) -> dict[int, list[int]]:
        """The most voted first."""
        voters: dict[int, list[int]] = {}
        for voter, target in self.votes.items():
            voters.setdefault(target, []).append(voter)
        return dict(sorted(voters.items(), key=lambda entry: -len(entry[1])))


def count_votes(
    posts: Sequence[ForumPost], players: Players, settled: Mapping[int, Reading | None] | None = None
) -> Count:
    """`settled` has what the máster says that some posts do, by their places."""
    count = Count()
    for place, post in enumerate(posts):
        voter = players.seat_of(post.author)
        reading = settled[place] if settled and place in settled else vote_of(post, players)
        if isinstance(reading, Doubt | Chatter):
            count.uncounted.append(Uncounted(place, voter, reading))
        elif reading and voter is None:
            doubt = Doubt(Why.VOTER_UNKNOWN, line_of_the_vote(words_of(post, players)))
            count.uncounted.append(Uncounted(place, None, doubt))
        elif reading and voter is not None:
            count.votes.pop(voter, None)
            count.last_posts[voter] = place
            if isinstance(reading, Vote):
                count.votes[voter] = reading.seat
    return count


def vote_of(post: ForumPost, players: Players) -> Reading | None:
    """What a post casts, whoever its author is."""
    if not HINT.search(post.text):
        return None
    words = players.own_words(post.text)
    if words is None:
        return Doubt(Why.VOTE_IN_TANGLE, line_of_the_vote(post.text))
    reading = players.vote_in(words)
    if post.lost_markup and _may_be_anothers(post, reading, players):
        return _doubted(Why.VOTE_WITHOUT_MARKUP, _without_quote_marks(post), players)
    if "\\" in post.text and (meant := players.own_words(words)) not in (None, words):
        # The forum showed raw what its author meant as markup, or the other way round.
        other = players.vote_in(meant or "")
        if isinstance(reading, Vote | Unvote) and other != reading:
            return _doubted(Why.VOTE_UNCLEAR, words, players)
        return other or reading
    return reading


def words_of(post: ForumPost, players: Players) -> str:
    """Its author's own words, as plain text."""
    return players.own_words(post.text) or ""


def line_of_the_vote(words: str) -> str:
    lines = [line for line in words.split("\n") if OPENING.search(line)]
    return first_words(lines[-1].strip() if lines else words, _LONGEST_LINE)


def _may_be_anothers(post: ForumPost, reading: Reading | None, players: Players) -> bool:
    """In plain text nothing shows where a quotation ends, what is struck out, or what is a signature."""
    words = _without_quote_marks(post)
    if not isinstance(reading, Vote | Unvote):
        return reading is None and isinstance(players.vote_in(words), Vote | Unvote)
    lines = words.split("\n")
    last = max((place for place, line in enumerate(lines) if OPENING.search(line)), default=0)
    quotes = any(
        _QUOTATION.search(line[-_LONGEST_LINE:])
        or (line.endswith(":") and players.seat_of(line[:-1]) is not None)
        for line in lines[:last]
    )
    return quotes or len(_targets(lines, players)) > 1


def _without_quote_marks(post: ForumPost) -> str:
    return re.sub(r"(?m)^> ", "", post.text)


def _targets(lines: Sequence[str], players: Players) -> list[int]:
    """Whom each line would vote for by itself, the last first."""
    readings = (players.vote_in(line) for line in reversed(lines) if HINT.search(line))
    return list(dict.fromkeys(reading.seat for reading in readings if isinstance(reading, Vote)))


def _doubted(why: Why, words: str, players: Players) -> Doubt:
    return Doubt(why, line_of_the_vote(words), tuple(_targets(words.split("\n"), players)))
