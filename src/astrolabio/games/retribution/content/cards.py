"""The cards of the incidents and the missions. Ours and a variant's are written alike."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from astrolabio.engine import Text
from astrolabio.games.retribution.content.effects import Autopsy, Effects
from astrolabio.games.retribution.content.figures import Count, Figures, Id, Percent, Positive, Signed
from astrolabio.games.retribution.content.trials import ByHand, Outbreak, Scored, Sure, Sweep, Trial
from astrolabio.games.retribution.terms import Room, Stance


class Choice(Figures, frozen=True):
    """A stance that those aboard can take. The first secret one is taken by whoever says nothing."""

    id: Id
    name: Text
    secret: bool = False
    points: Signed = 0
    effects: Effects = ()
    # With rolls, the points are those of each hit.
    rolls: Count = 0
    accuracy: Percent = 80
    # What it is worth instead to whoever has a Bláster, and to whoever is in that room.
    armed_points: Signed | None = None
    room: Room | None = None
    room_points: Signed = 0
    # No vote and no strike today.
    rests: bool = False
    # What the thread says after the name of whoever takes it in the open.
    declaration: Text = Text()


class Frequency(Figures, frozen=True):
    from_day: Positive = 1
    weight: Count = 3


class Bulletin(StrEnum):
    """The event that tells how an incident ended."""

    PLAIN = auto()
    SLEEPERS = auto()
    FEVER = auto()
    CROSSING = auto()
    ROCKS = auto()
    BOMB = auto()
    RAID = auto()


class IncidentCard(Figures, frozen=True):
    id: Id
    name: Text
    text: Text = Text()
    choices: Annotated[tuple[Choice, ...], Meta(max_length=8)] = ()
    trial: Trial = Sure()
    success: Effects = ()
    success_text: Text = Text()
    failure: Effects = ()
    failure_text: Text = Text()
    frequency: Annotated[tuple[Frequency, ...], Meta(max_length=100)] = (Frequency(),)
    # The open choices are a vote, and nothing happens unless their points add up to more than 0.
    put_to_vote: bool = False
    # Where one must be to make a secret choice.
    post: Room | None = None
    # Told instead of `text` on odd days.
    other_text: Text = Text()
    bulletin: Bulletin = Bulletin.PLAIN

    def choice(self, stance: Stance | None) -> Choice | None:
        return next((choice for choice in self.choices if choice.id == stance), None)

    def weight_on(self, day: int) -> int:
        begun = [row for row in self.frequency if row.from_day <= day]
        return max(begun, key=lambda row: row.from_day).weight if begun else 0

    @property
    def takes_pieces(self) -> bool:
        trial = self.trial
        if isinstance(trial, ByHand):
            return trial.takes_pieces
        return bool(trial.per_piece) if isinstance(trial, Scored) else isinstance(trial, Outbreak | Sweep)


class PlanCard(Figures, frozen=True):
    id: Id
    name: Text
    level: Annotated[int, Meta(ge=1, le=10)] = 1
    effects: Effects = ()

    @property
    def needs_a_corpse(self) -> bool:
        return any(isinstance(effect, Autopsy) for effect in self.effects)


class MissionCard(Figures, frozen=True):
    id: Id
    name: Text
    planet: Text = Text()
    text: Text = Text()
    # The team answers in its own words, and the máster says what comes of it, with no roll.
    by_hand: bool = False
    base: Percent = 50
    # Without votes, the team goes for the first.
    plans: Annotated[tuple[PlanCard, ...], Meta(max_length=6)] = ()
    success_text: Text = Text()
    failure: Effects = ()
    failure_text: Text = Text()
    fee: Count = 0
    per_worker: Percent = 15
    per_saboteur: Percent = 30
    # Taken off the chance for each level of the plan after the first.
    per_level: Percent = 15

    def plan(self, id_: str | None) -> PlanCard | None:
        return next((plan for plan in self.plans if plan.id == id_), None)

    def chance(self, plan: PlanCard, workers: int, saboteurs: int = 0) -> int:
        effort = workers * self.per_worker - saboteurs * self.per_saboteur
        return self.base + effort - (plan.level - 1) * self.per_level
