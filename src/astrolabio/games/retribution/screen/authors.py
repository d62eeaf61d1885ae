"""Who cast each past vote and said each set phrase, where a seat has changed hands since."""

from collections.abc import Sequence

from msgspec.structs import replace

from astrolabio.engine import Told
from astrolabio.games.retribution.events import Claimed, VoteClosed, Voted, VoteWithdrawn
from astrolabio.games.retribution.screen.controls import GamePage
from astrolabio.games.retribution.state import Ballot, Statement, Verdict


class Authors:
    def __init__(self, page: GamePage) -> None:
        self.page = page
        # Where no seat has changed hands today's names will do, and the history need not be read.
        history = page.events if page.voice_at else ()
        self._votes = {
            (told.phase, told.event): told
            for told in history
            if isinstance(told.event, Voted | VoteWithdrawn)
        }
        self._claims = {
            replace(told.event, posted=False): told for told in history if isinstance(told.event, Claimed)
        }
        self._closes = {told.event.day: told for told in history if isinstance(told.event, VoteClosed)}

    def at_the_close(self, day: int) -> Sequence[str]:
        return self._names(self._closes.get(day))

    def absent(self, verdict: Verdict) -> list[str]:
        names = self.at_the_close(verdict.day)
        return [names[seat] for seat in verdict.absent]

    def at_the_vote(self, day: int, ballot: Ballot) -> Sequence[str]:
        event = VoteWithdrawn(ballot.voter) if ballot.target is None else Voted(ballot.voter, ballot.target)
        return self._names(self._votes.get((f"day-{day}", event)))

    def speaker(self, said: Statement) -> str:
        told = self._claims.get(Claimed(said.speaker, said.assertion, said.subject, said.role))
        return self._names(told)[said.speaker]

    def _names(self, told: Told | None) -> Sequence[str]:
        return self.page.names if told is None else self.page.with_names_at(told.step).names
