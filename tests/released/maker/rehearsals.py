"""Plays many games in memory, and picks a few short ones that between them hold every kind of thing."""

import json
import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import cycle

import msgspec

from astrolabio import Match, Refusal
from tests.released.maker import improvising
from tests.released.maker.faults import meets_a_known_fault

ROLES = ["slippery", "lucky", "collector", "dismantler"]
# For each game: players, preset and options. The first is the smallest table, and the second the largest.
SETUPS = {
    "imperios": [
        (2, "duelo", {"turn_limit": 4}),
        (12, "gran_galaxia", {"turn_limit": 2}),
        (3, "primer_contacto", {"alliances_stack": False}),
        (4, "dos_bandos", {}),
        (6, "todos_contra_todos", {"turn_limit": 6}),
    ],
    "imperium": [(2, "duel", {"goal": 5}), (4, "classic", {"goal": 5}), (3, "quick", {})],
    "retribution": [
        (8, "first_voyage", {}),
        (20, "forum", {}),
        (12, "evening", {}),
        (10, "first_voyage", {"roles": ROLES}),
    ],
    "spacefactions": [
        (2, "duel", {"last_round": 8}),
        (8, "octagon", {"last_round": 5, "truce_rounds": 1}),
        (2, "live", {}),
        (4, "crossfire", {"quiet_rounds": 4}),
    ],
}
REHEARSALS = {"imperios": 250, "imperium": 120, "retribution": 700, "spacefactions": 120}
LONGEST = 600
# A kind of event, move or correction counts for this many details, such as a field that is in use.
WORTH_OF_A_KIND = 20


def plain(value):
    return json.loads(msgspec.json.encode(value))


def seed_named(name):
    return sha256(name.encode()).hexdigest()


@dataclass
class Take:
    """A game as far as it was played, and all that it shows if it stops there."""

    game: str
    setup: tuple
    seed: str
    actions: list
    # Kinds as (family, tag), and details as paths such as "state.empires.money".
    kinds: frozenset
    details: frozenset
    finished: bool
    faulty: bool

    def match(self):
        players, preset, options = self.setup
        match = Match.new(self.game, players, self.seed, options, preset=preset)
        for method, *arguments in self.actions:
            getattr(match, method)(*arguments)
        return match


@dataclass
class Troupe:
    """Plays by hints and by whim, and its whims lean to the moves that it has made least often."""

    game: str
    made: Counter = field(default_factory=Counter)

    def rehearse(self, setup, seed, **extras):
        """Yields a take now and then, and at the end. It ends early at a known fault."""
        players, preset, options = setup
        match, luck = (
            Match.new(self.game, players, seed, options, preset=preset, **extras),
            random.Random(seed),
        )
        temper = luck.choice([0.05, 0.2, 0.5]), luck.choice([0, 0.02, 0.08])
        actions, story, kinds, details, told, faulty = [], [], set(), set(), 0, False
        while match.outcome is None and len(actions) < LONGEST and not faulty:
            method, *arguments = action = self._act(match, luck, *temper)
            actions.append(action)
            if method in ("play", "correct"):
                family = "moves" if method == "play" else "corrections"
                kinds.add((family, arguments[-1]["type"]))
                details |= paths_in_use(arguments[-1], family)
            if method == "play":
                story.append({**arguments[1], "seat": arguments[0]})
            events = plain([one.event for one in match.events("master")[told:]])
            faulty = meets_a_known_fault(self.game, events, story)
            told, story = told + len(events), story + events
            known = len(kinds)
            kinds |= {("events", event["type"]) for event in events}
            details |= paths_in_use(events, "events")
            if faulty or match.outcome or len(kinds) > known or len(actions) % 25 == 0:
                shown = frozenset(details | paths_in_use(plain(match.state), "state"))
                over = match.outcome is not None
                yield Take(self.game, setup, seed, list(actions), frozenset(kinds), shown, over, faulty)

    def _act(self, match, luck, whim, meddling):
        while True:
            method, *arguments = action = self._propose(match, luck, whim, meddling)
            with suppress(Refusal):
                getattr(match, method)(*arguments)
                return action

    def _propose(self, match, luck, whim, meddling):
        if (chance := luck.random()) < meddling:
            view = plain(match.view("master"))
            return "correct", improvising.correction(self.game, view, match.players, luck)
        if chance < meddling * 1.1:
            return "resign", luck.randrange(match.players)
        if chance < meddling * 1.3:
            return ("expire",)
        seat = luck.choice(match.waiting_for)
        if luck.random() > whim:
            return "play", seat, plain(match.hint(seat))
        seat = luck.choice([seat, seat, *match.prompt.may[:1]])
        choices = plain(match.choices(seat))
        if not choices:
            return self._propose(match, luck, whim, meddling)
        move = min(luck.sample(choices, min(len(choices), 12)), key=lambda one: self.made[_flavour(one)])
        self.made[_flavour(move)] += 1
        if luck.random() < 0.5 and self.game == "imperios":
            move = improvising.unlisted_move(plain(match.view(seat)), move, luck)
        return "play", seat, move


def _flavour(move):
    return tuple(value for value in move.values() if isinstance(value, str | bool))


def paths_in_use(data, path):
    """Where the data holds something other than nothing, zero or false, with the word that an enum has."""
    if isinstance(data, list):
        return set().union(*(paths_in_use(item, path) for item in data))
    if isinstance(data, dict):
        inside = f"{path}.{data['type']}" if "type" in data else path
        return set().union(
            *(paths_in_use(v, f"{inside}.{k}" if k.isidentifier() else inside) for k, v in data.items())
        )
    return {f"{path}={data}" if path.endswith(_ENUMS) else path} if data else set()


_ENUMS = (
    *(".phase", ".stage", ".result", ".did", ".cause"),
    *(".kind", ".mission", ".reason", ".effect", ".obstacle"),
)


def takes_of(game):
    troupe = Troupe(game)
    setups = zip(range(REHEARSALS[game]), cycle(SETUPS[game]))
    return [
        take for number, setup in setups for take in troupe.rehearse(setup, seed_named(f"{game} {number}"))
    ]


class Casting:
    """Picks takes one by one, each for what it adds to those before it."""

    def __init__(self, takes):
        self.takes, self.kinds, self.details = takes, set(), set()

    def pick(self, suits=lambda take: True):
        suitable = [take for take in self.takes if not take.faulty and suits(take)]
        return self._cast(max(suitable, key=self._worth)) if suitable else None

    def pick_for_missing_kinds(self):
        """A kind that comes only with a known fault gets the shortest game that ends with it."""
        while take := self.pick(lambda take: take.kinds - self.kinds and not take.finished):
            yield take
        while wanted := [take for take in self.takes if take.kinds - self.kinds]:
            yield self._cast(min(wanted, key=lambda take: (take.faulty, len(take.actions))))

    def _worth(self, take):
        news = WORTH_OF_A_KIND * len(take.kinds - self.kinds) + len(take.details - self.details)
        return news / (len(take.actions) + 150)

    def _cast(self, take):
        self.kinds |= take.kinds
        self.details |= take.details
        self.takes = [other for other in self.takes if other.seed != take.seed or other.kinds - self.kinds]
        return take
