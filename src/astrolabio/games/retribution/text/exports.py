"""What a forum gets of a voyage: the news, the vote count, the crew and the ship."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from astrolabio.engine import Event, Voice
from astrolabio.forum.document import (
    Block,
    Bullets,
    Document,
    Line,
    Paragraph,
    Strong,
    Table,
    labelled,
    section,
)
from astrolabio.games.retribution.content.catalog import catalog_of
from astrolabio.games.retribution.events import (
    CourseSet,
    Dawned,
    DealtAnew,
    Declared,
    IncidentBegan,
    VoteClosed,
    Voted,
    VoteWithdrawn,
)
from astrolabio.games.retribution.rules import voting
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.state import Board, Player, turn_of
from astrolabio.games.retribution.terms import TrialKind
from astrolabio.games.retribution.text.confiding import confide
from astrolabio.games.retribution.text.letters import letters
from astrolabio.games.retribution.text.picture import draw
from astrolabio.games.retribution.view import View
from astrolabio.widgets import Page
from astrolabio.widgets.exports import Episode, Exports, PrivateMessage, Unsent


class RetributionExports(Exports[View]):
    def episodes(self, page: Page[Any, View]) -> dict[str, Episode]:
        """A night's news comes out at dawn, so a night that is over opens the next day's episode."""
        episodes = super().episodes(page)
        for day in range(1, page.view.board.day + 1):
            if night := episodes.pop(f"night-{day - 1}", None):
                key = f"day-{day}"
                episodes.setdefault(key, Episode(key, self.phase_title(key, page))).events[:0] = night.events
        return dict(sorted(episodes.items(), key=lambda item: _turn(item[0])))

    def news(self, page: Page[Any, View], episode: Episode) -> Document:
        return super().news(page, Episode(episode.key, episode.title, _worth_posting(episode.events)))

    def public_post(self, page: Page[Any, View], unsent: Unsent) -> Document | None:
        """The last post of all gives everybody's role."""
        # Nobody has heard of a deal that was replaced before the first post.
        events = [event for event in unsent.events if not (unsent.first and isinstance(event, DealtAnew))]
        post = super().public_post(page, replace(unsent, events=_worth_posting(events)))
        began = any(isinstance(event, IncidentBegan) for event in unsent.events)
        incident = page.view.board.incident
        asks = began and incident is not None and incident.trial is TrialKind.BY_HAND
        how = [Paragraph(page.voice.say("letter.how.answer"))] if asks else []
        return post and Document(post.title, [*post.blocks, *how, *(_crew(page) if page.outcome else ())])

    def private_messages(self, page: Page[Any, View], unsent: Unsent) -> Sequence[PrivateMessage]:
        return list(letters(page, unsent))

    def at_hand(self, page: Page[Any, View]) -> Mapping[str, Document]:
        voice, board, ship = page.voice, page.view.board, self.board(page)
        cast = [
            Paragraph(labelled(voice.say("export.roles"), voice.format_field(board.roles, "role"))),
            Paragraph(labelled(voice.say("export.aliens"), voice.format_field(board.genes, "gene"))),
        ]
        today = self.episodes(page).get(f"day-{board.day}") or Episode(f"day-{board.day}", "")
        count = self.extras(page, today) if board.day else {}
        return {**count, "summary": Document(ship.title, [*ship.blocks, *cast])}

    def report(self, page: Page[Any, View], episode: Episode) -> Document:
        """Only what the seat was told in private, in words that can be sent to its player."""
        lines = [confide(page, event) for event in episode.events if not event.in_thread]
        title = page.voice.say("export.report.title", episode=episode.title, name=page.names[page.seat or 0])
        return Document(title, [Bullets(lines) if lines else Paragraph(page.voice.say("export.no_news"))])

    def usual_episode(self, keys: Sequence[str], page: Page[Any, View]) -> str:
        """By day, the vote under way is what everybody wants to post."""
        return super().usual_episode(keys, page) if page.view.board.night or page.outcome else page.prompt.id

    def withheld(self, page: Page[Any, View]) -> str:
        """The rulebook forbids copying private messages while the game runs (R24)."""
        return "" if page.outcome else page.voice.say("export.withheld")

    def extras(self, page: Page[Any, View], episode: Episode) -> Mapping[str, Document]:
        """The count of the episode's day. A night comes after the day of the same number."""
        board = page.view.board
        phase, _, number = episode.key.partition("-")
        day = int(number) if phase in ("day", "night") else 0
        for verdict in board.verdicts:
            if verdict.day == day:
                page = next((page.as_of(one) for one in episode.events if isinstance(one, VoteClosed)), page)
                votes = [None if seat in verdict.absent else vote for seat, vote in enumerate(verdict.votes)]
                end = "export.count.nobody" if verdict.lynched is None else "export.count.lynched"
                closing = [page.voice.say("export.count.self_votes")] if verdict.absent else []
                closing.append(page.voice.say(end, seat=verdict.lynched))
                return {"count": _count(page, "final", day, votes, verdict.absent, closing)}
        if board.night or day != board.day:
            return {}
        silent = [seat for seat in board.living if board.votes[seat] is None]
        return {"count": _count(page, "open", day, board.votes, silent, [])}

    def standings(self, page: Page[Any, View]) -> Document:
        voice = page.voice
        ending = [voice.say(f"ending.{page.outcome.reason}"), *self.winners(page)] if page.outcome else []
        return Document(voice.say("export.standings"), [*_crew(page), *map(Paragraph, ending)])

    def picture(self, page: Page[Any, View]) -> Markup:
        return draw(page, self.board(page).title)

    def board(self, page: Page[Any, View]) -> Document:
        title = page.voice.say("export.ship", phase=self.phase_title(page.prompt.id, page))
        return Document(title, [Bullets(_ship(page.view.board, page)), *_crew(page)])


def _worth_posting(events: Sequence[Event]) -> list[Event]:
    """The count gives the votes. Of what a player declared, and of a night's course, only the last word."""
    last_words = {event.seat: event for event in events if isinstance(event, Declared)}
    kept: list[Event] = []
    for event in events:
        if isinstance(event, CourseSet):
            dawn = max((place for place, one in enumerate(kept) if isinstance(one, Dawned)), default=0)
            kept[dawn:] = [one for one in kept[dawn:] if not isinstance(one, CourseSet)]
        is_outdated = isinstance(event, Declared) and last_words[event.seat] is not event
        if not is_outdated and not isinstance(event, Voted | VoteWithdrawn):
            kept.append(event)
    return kept


def _turn(key: str) -> int:
    """An episode's place in time. The setup comes before Night 0."""
    phase, _, number = key.partition("-")
    return turn_of(int(number), night=phase == "night") if number else -1


def _count(
    page: Page[Any, View],
    stage: str,
    day: int,
    votes: Sequence[int | None],
    silent: Sequence[int],
    closing: Sequence[str],
) -> Document:
    """Each target with its total and its voters, and then those who have not voted."""
    voice = page.voice
    lines: list[Line] = [
        (Strong(f"{page.names[tally.target]} ({len(tally.voters)}):"), " " + _names(page, tally.voters))
        for tally in voting.count_heads(votes)
    ]
    blocks: list[Block] = [Bullets(lines) if lines else Paragraph(voice.say("export.count.empty"))]
    if silent:
        blocks.append(
            Paragraph(labelled(voice.say("export.count.silent", count=len(silent)), _names(page, silent)))
        )
    blocks.append(Paragraph(" ".join([*closing, voice.say("export.count.heads")])))
    return Document(voice.say(f"export.count.{stage}", day=day), blocks)


def _names(page: Page[Any, View], seats: Sequence[int]) -> str:
    return ", ".join(page.names[seat] for seat in seats)


def _ship(board: Board, page: Page[Any, View]) -> list[Line]:
    say = page.voice.say
    lines = [
        labelled(say("export.hull"), f"{board.hull}/{board.full_hull}"),
        labelled(say("export.engines"), f"{board.engines}/{ship.ENGINES}"),
        labelled(say("export.route"), f"{board.parsecs}/{board.distance} {say('screen.unit')}"),
        labelled(
            say("export.bound" if board.night else "export.place"),
            page.voice.name("destination", board.destination),
        ),
    ]
    if board.locked:
        lines.append(labelled(say("export.locked"), ", ".join(say(f"room.{room}") for room in board.locked)))
    if board.incident:
        lines.append(labelled(say("export.incident"), page.voice.name("incident", board.incident.kind)))
    return lines


def _unmasked(voice: Voice, player: Player) -> str:
    role = voice.name("role", player.role)
    return f"{role} ({voice.name('gene', player.strain)})" if player.strain else role


def _crew(page: Page[Any, View]) -> list[Block]:
    """Roles are listed only once the game is over, for the máster too."""
    voice, board, truth = page.voice, page.view.board, page.view.truth if page.outcome else None
    ranks = catalog_of(page.game).ranks

    def person(seat: int) -> list[str]:
        role = [_unmasked(voice, truth.sheets[seat])] if truth else []
        return [page.names[seat], ranks[board.ranks[seat]].in_(voice.language), *role]

    header = [
        voice.say("export.player"),
        voice.say("export.rank"),
        *([voice.say("export.role")] if truth else []),
    ]
    living = [
        [*person(seat), voice.say("export.exposed") if seat in board.exposed else ""] for seat in board.living
    ]
    dead = [
        [
            *person(death.seat),
            voice.say("phase.night" if death.night else "phase.day", number=death.day),
            voice.name("cause", death.cause),
        ]
        for death in board.deaths
    ]
    fate = [voice.say("export.when"), voice.say("export.how")]
    return [
        *section(voice.say("export.living", count=len(living)), Table([*header, ""], living)),
        *section(voice.say("export.dead", count=len(dead)), Table([*header, *fate], dead)),
    ]
