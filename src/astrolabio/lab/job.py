"""What the lab is asked to do."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from astrolabio.engine.codec import plain
from astrolabio.engine.inputs import read_options
from astrolabio.engine.registry import find_bot, load_game


class Variant(Struct, frozen=True):
    options: dict[str, Any] = {}
    pack: Path | None = None


class Job(Struct, frozen=True, kw_only=True):
    game: str
    players: int
    matches: int
    bots: tuple[str, ...]
    seed: int
    options: dict[str, Any] = {}
    pack: Path | None = None
    # Every seed is played a second time with these options or this pack, to compare the results.
    versus: Variant | None = None
    # The number of the first match.
    first: int = 0
    save: Path | None = None
    # Where a match that crashes or never ends is written. By default, `save`.
    crashes: Path | None = None

    @property
    def variants(self) -> list[Variant]:
        return [Variant(self.options, self.pack), *([self.versus] if self.versus else [])]


class Rules(Struct, frozen=True):
    options: dict[str, Any]
    # As JSON, since a worker on another machine cannot read the pack.
    content: bytes


class Brief(Struct, frozen=True, kw_only=True):
    """All that a worker needs to play any match of a job."""

    game: str
    players: int
    bots: tuple[str, ...]
    seed: int
    variants: tuple[Rules, ...]
    wants_records: bool

    def seed_of(self, number: int) -> str:
        return f"{self.seed}/{number}"

    def bots_of(self, number: int) -> tuple[str, ...]:
        return tuple(self.bots[(seat + number) % len(self.bots)] for seat in range(self.players))


def brief_of(job: Job) -> Brief:
    """Raises `Refusal` or `ContentError` for a job that cannot start."""
    for bot in job.bots:
        find_bot(bot)
    return Brief(
        game=job.game,
        players=job.players,
        bots=job.bots,
        seed=job.seed,
        variants=tuple(_rules(job, variant) for variant in job.variants),
        wants_records=job.save is not None,
    )


def _rules(job: Job, variant: Variant) -> Rules:
    game = load_game(job.game, variant.pack)
    options = game.among_bots(read_options(game, job.players, variant.options))
    return Rules(plain(options), msgspec.json.encode(game.content))
