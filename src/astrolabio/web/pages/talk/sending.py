"""Sending a post with the vote that it casts. The page, its composer and the API all go through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from astrolabio.bots.talk import Understood, talk_of
from astrolabio.engine import THREAD
from astrolabio.forum.posts import read_post
from astrolabio.forum.reading.orders import Context
from astrolabio.forum.reading.votes import Chatter, Doubt, Reading, Unvote, Vote, vote_in
from astrolabio.tables.models.audience import audience_of
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.talk import posting
from astrolabio.tables.talk.bots import heard_in, listeners
from astrolabio.web.pages.play.screen_page import names_of, page_of
from astrolabio.web.pages.rendering import site_voice
from astrolabio.widgets import Picks, screen_of


@dataclass(frozen=True)
class Ballot:
    """What a post says of its author's vote."""

    # None if it says nothing, or stands where no vote counts.
    reading: Reading | None = None
    # The game's move for it.
    move: Any = None
    # It reads as a vote, but is written in a private channel.
    is_misplaced: bool = False

    @property
    def note(self) -> str:
        """What its author must be told once it is sent."""
        return site_voice().say("site.talk.ballot.misplaced") if self.is_misplaced else ""


def reads_votes(visit: Visit) -> bool:
    return visit.table.playing and visit.seat is not None and screen_of(visit.game).takes_votes


def ballot_in(visit: Visit, channel: str, typed: str) -> Ballot:
    if not reads_votes(visit):
        return Ballot()
    names = tuple(names_of(visit))
    reading = vote_in(read_post(posting.checked_post(typed), names).own_words, names)
    if channel != THREAD:
        return Ballot(is_misplaced=not isinstance(reading, Chatter | None))
    if not isinstance(reading, Vote | Unvote):
        return Ballot(reading)
    target = reading.seat if isinstance(reading, Vote) else None
    return Ballot(reading, screen_of(visit.game).move_for_vote(target, page_of(visit, Picks())))


def understood_in(visit: Visit, channel: str, typed: str) -> Sequence[Understood[Any]]:
    """What the bots that would read this post make of it."""
    talk, open_to = talk_of(visit.game), {one.id: one for one in visit.channels}
    if talk is None or visit.seat is None or channel not in open_to:
        return ()
    audience = audience_of(None if channel == THREAD else open_to[channel].readers)
    if not listeners(visit.table, visit.seats, audience):
        return ()
    seat, page = visit.seat.number, page_of(visit, Picks())
    context = Context(visit.game, seat, page.view, page.choices, page.voice, page.names)
    return talk.understood(heard_in(posting.checked_post(typed), seat, channel, page.names), context)


def send(
    visit: Visit,
    channel: str,
    typed: str,
    key: str,
    *,
    prompt: str | None,
    to: Sequence[int],
    despite_doubt: bool,
) -> Ballot:
    """A doubt stops the post, unless its author has seen it and sends the post without a vote."""
    ballot = ballot_in(visit, channel, typed)
    if isinstance(ballot.reading, Doubt) and not despite_doubt:
        raise ballot.reading.refusal(names_of(visit))
    statements = [one.move for one in understood_in(visit, channel, typed) if one.move is not None]
    posting.post(
        visit.table.pk,
        visit.person,
        channel,
        typed,
        key,
        move=ballot.move,
        prompt=prompt,
        to=to,
        statements=statements,
    )
    return ballot
