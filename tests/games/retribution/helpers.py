"""A full table with every role in a known seat, and no luck but what a test asks for."""

from copy import copy
from unittest.mock import patch

import pytest

from astrolabio.engine import Onlooker, Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.dice import Draw
from astrolabio.engine.match import Match
from astrolabio.engine.registry import load_game
from astrolabio.games.retribution.moves import Go, Ready, Vote
from astrolabio.games.retribution.rules import voting
from astrolabio.games.retribution.rules.setup import new_player
from astrolabio.games.retribution.state import Finding, Forecast
from astrolabio.games.retribution.terms import Gene
from tests.games.retribution.ours import Destination

GAME = load_game("retribution")
ALL = range(20)
(
    CAPTAIN, CHIEF, SEER, PROTECTOR, SOLDIER, TINKERER, MEDIC, MECHANIC, ACCOUNTANT, ROLE_SEER,
    APPRENTICE, SIDE_UNDERTAKER, ROLE_UNDERTAKER, EARLY_BIRD, SLIPPERY, STOWAWAY, LUCKY, COLLECTOR,
    TRAITOR, DISMANTLER,
) = ALL  # fmt: skip
# Unless a test says otherwise, the Aliens hide behind three roles that give no orders.
ASSASSIN, DESTROYER, TECHNOPHOBE = ALIENS = MEDIC, MECHANIC, EARLY_BIRD


class Loaded:
    """A purpose in `rolls` gives those values in turn, and then its last one. The rest are seeded."""

    def __init__(self, dice, rolls):
        self.dice, self.rolls = dice, rolls

    def draw(self, purpose, seat=None, subject=""):
        values = self.rolls.get(purpose)
        if not values:
            return self.dice.draw(purpose, seat, subject)
        return Draw(b"", "", [values.pop(0) if len(values) > 1 else values[0]])


def with_loaded_dice(rules, rolls):
    game = copy(rules)
    game.apply = lambda state, seat, move, dice, log: rules.apply(state, seat, move, Loaded(dice, rolls), log)
    game.expire = lambda state, dice, log: rules.expire(state, Loaded(dice, rolls), log)
    return game


class Voyage:
    """Night 0. The personnel list is in seat order, seats 0 to 2 hold the cards, and no day has an event."""

    def __init__(self, aliens=ALIENS, seed=0, game=GAME, **options):
        state = Match.new(game, 20, 0, options).state
        strains = dict(zip(aliens, Gene, strict=True))
        state.players = [
            new_player(seat, role, strains.get(seat)) for seat, role in enumerate(game.content.roles[:20])
        ]
        for seat in aliens:
            state.players[seat].findings = tuple(
                Finding(0, o, alien=True) for o in sorted(aliens) if o != seat
            )
        for seat in (CAPTAIN, CHIEF, SEER):
            state.players[seat].cards = 1
        state.team.members = tuple(sorted(aliens))
        state.hidden.personnel = tuple(ALL)
        state.hidden.calendar = tuple(Forecast(day, None) for day in range(1, 30))
        state.board.destination = Destination.DEEP_SPACE
        self.rolls = {"breakdown": [100], "heavy_damage": [100]}
        self.match = Match.new(with_loaded_dice(game, self.rolls), 20, seed, position=state)
        self.state = self.match.state
        self.board = self.state.board

    def __getitem__(self, seat):
        return self.state.players[seat]

    def roll(self, **rolls):
        self.rolls |= {purpose: list(values) for purpose, values in rolls.items()}

    def play(self, seat, *moves):
        for move in moves:
            self.match.play(seat, move)
        return self

    def refusal(self, seat, move):
        before = plain(self.state)
        with pytest.raises(Refusal) as refused:
            self.match.play(seat, move)
        assert plain(self.state) == before
        return refused.value.code

    def told(self, viewer, kind):
        return [told.event for told in self.match.events(viewer) if isinstance(told.event, kind)]

    def announced(self, kind):
        return self.told(Onlooker.SPECTATOR, kind)

    @property
    def dead(self):
        return [death.seat for death in self.board.deaths]

    @property
    def ending(self):
        return self.match.outcome and self.match.outcome.reason

    def dawn(self, incident=None, mission=Destination.DEEP_SPACE, **rooms):
        """Ends the night. `rooms` are movement orders: `stores=[3, 4]`."""
        assert self.board.night
        for room, seats in rooms.items():
            for seat in seats:
                self.play(seat, plain(Go(room)))
        self.board.destination = mission
        if incident:
            self.state.hidden.calendar = (Forecast(self.board.day + 1, incident), *self.state.hidden.calendar)
        self.match.expire()
        return self

    def vote(self, target, voters=None):
        for seat in self.board.living if voters is None else voters:
            self.play(seat, Vote(target))
        return self

    def dusk(self, lynch=None):
        """Ends the day. Everybody votes for `lynch`; without it, those who have not voted abstain."""
        assert not self.board.night
        while not self.board.last_hour and not self.ending:
            self.match.expire()
        if self.ending:
            return self
        if lynch is not None:
            self.vote(lynch)
        with patch.object(voting, "yet_to_vote", return_value=()):
            self.match.expire()
        return self

    def next_night(self):
        return self.dawn().dusk()

    def all_ready(self):
        for seat in self.match.waiting_for:
            self.play(seat, Ready())
        return self

    def leave_only(self, *survivors):
        """Removes everybody else, with none of what a death brings."""
        self.board.living = self.state.waiting = self.state.hidden.personnel = tuple(sorted(survivors))
        return self


def night_one(**settings):
    """The first night whose victims die at once."""
    return Voyage(**settings).next_night()


def day_two(incident=None, mission=Destination.DEEP_SPACE, *, locked=None, aliens=ALIENS, seed=0, **rooms):
    voyage = night_one(aliens=aliens, seed=seed)
    if locked is not None:
        voyage.board.locked = locked
    return voyage.dawn(incident, mission, **rooms)
