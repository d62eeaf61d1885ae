"""Filling a site's database directly, beside its running server. Import it once Django is set up."""

import random
import uuid
from itertools import cycle

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction

from astrolabio import Match
from astrolabio.bots.thinking import BotSeat, think
from astrolabio.engine import THREAD
from astrolabio.engine.codec import plain
from astrolabio.engine.registry import HEURISTIC, load_game
from astrolabio.lab.simulation import play_out
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.models import Person, Seat, Table
from astrolabio.tables.models.tables import new_table_id, new_token
from astrolabio.tables.people import accounts, tokens
from astrolabio.tables.play.bot_turns import question
from astrolabio.tables.play.moves import submit
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.store.storage import runner_of
from astrolabio.tables.talk import posting


class Club:
    def __init__(self, name: str, members: int) -> None:
        self.members = [accounts.register(f"{name} {number}", None) for number in range(members)]
        self.tokens = [tokens.issue(member, "benchmark") for member in self.members]
        self.cookies = [f"sessionid={_session(member)}" for member in self.members]

    @transaction.atomic
    def table(self, game: str, players: int | None = None, **options: object) -> str:
        """A running table in which seat N is member N."""
        seats = players or load_game(game).presets[0].players
        table = open_table(self.members[0], game, seats, options=options or None)
        for member in self.members[1:seats]:
            gathering.sit(table.pk, member)
        return table.pk

    @transaction.atomic
    def copy(self, table_id: str, times: int) -> None:
        """More tables like this one, with its seats and its history. Much quicker than opening each."""
        table = Table.objects.get(pk=table_id)
        rows = [list(part.all()) for part in (table.seats, table.stints, table.events, table.snapshots)]
        for _ in range(times):
            table.pk, table.invitation = new_table_id(), new_token()
            table.save(force_insert=True)
            for part in filter(None, rows):
                for row in part:
                    row.pk, row.table_id = None, table.pk
                type(part[0]).objects.bulk_create(part)

    def table_in_progress(self, game: str, share: float, players: int | None = None) -> str:
        """After that share of the moves that a game between bots takes."""
        sample = Match.new(game, players, seed=0)
        moves = int(share * play_out(sample, [HEURISTIC] * sample.players))
        while True:
            table = self.table(game, players)
            self.advance(table, moves)
            if Table.objects.get(pk=table).playing:
                return table

    @transaction.atomic
    def advance(self, table_id: str, moves: int) -> None:
        for _ in range(moves):
            table = Table.objects.get(pk=table_id)
            seat = table.seats.filter(must_act=True).first()
            if seat is None:
                return
            answer = think(
                question(table, runner_of(table), [BotSeat(seat.number, HEURISTIC, seat.own_moves)])
            )
            assert isinstance(answer, tuple)
            submit(table_id, seat.person, answer[1], uuid.uuid4().hex)

    def random_game(self, table_id: str) -> list[tuple[int, object]]:
        """The seats and moves of a whole game at a table that has just started."""
        table, luck, moves = Table.objects.get(pk=table_id), random.Random(0), []
        match = Match.new(table.game, table.players, table.seed, table.options)
        while match.outcome is None:
            seat = match.waiting_for[0]
            match.play(seat, move := luck.choice(match.choices(seat)))
            moves.append((seat, plain(move)))
        return moves

    def waited_for(self, table_id: str) -> int:
        return Seat.objects.filter(table=table_id, must_act=True)[0].number

    def writers(self, table_id: str) -> list[Person]:
        visits = [Visit(Table.objects.get(pk=table_id), member) for member in self.members]
        return [v.person for v in visits if any(channel.id == THREAD for channel in v.channels)]

    @transaction.atomic
    def chat(self, table_id: str, posts: int, repeats: int = 1) -> None:
        """Plays on first, if the thread is closed."""
        while not (writers := self.writers(table_id)):
            self.advance(table_id, 1)
        for number, writer in zip(range(posts), cycle(writers)):
            text = f"> una cita\n\nMensaje **{number}**, con unas cuantas palabras para @Member 1."
            posting.post(table_id, writer, THREAD, "\n\n".join([text] * repeats), uuid.uuid4().hex)


def _session(person: Person) -> str:
    session = SessionStore()
    session[SESSION_KEY], session[HASH_SESSION_KEY] = str(person.pk), person.get_session_auth_hash()
    session[BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session.save()
    return str(session.session_key)
