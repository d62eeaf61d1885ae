"""Trial games, which a variant must get through before people can play it.

They run in another process, which can be stopped. That process imports this file, which leaves Django alone.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from astrolabio.bots.parcel import GameParcel, game_in
from astrolabio.bots.rotation import next_waiting
from astrolabio.engine import Cause, Onlooker, Preset, Refusal
from astrolabio.engine.formats.stored import to_store
from astrolabio.engine.game import AnyGame
from astrolabio.engine.inputs import read_options
from astrolabio.engine.match import Match
from astrolabio.engine.registry import HEURISTIC
from astrolabio.lab.bounds import OutOfTime, bounded
from astrolabio.variants.packs import read_pack
from astrolabio.variants.problems import Problem, Unfit

# Of one game, and of the processor's time for all of them. The games' own content takes a fraction of either.
MOST_STEPS = 30_000
MOST_SECONDS = 30
# Instead of a bot's name: every deadline passes.
_NOBODY = ""


def try_pack(rules: type[AnyGame], files: Mapping[str, str], language: str) -> bytes | Unfit:
    """The pack's content as JSON, if it can be played."""
    try:
        with bounded(MOST_SECONDS):
            content = msgspec.json.encode(read_pack(rules, files))
    except Unfit as unfit:
        return unfit
    except OutOfTime:
        return Unfit(Problem((), Cause("trial.too_slow")))
    return try_content(GameParcel(rules, content), language) or content


def try_content(parcel: GameParcel, language: str) -> Unfit | None:
    try:
        with bounded(MOST_SECONDS):
            cause = next(_failures(game_in(parcel), language), None)
    except OutOfTime:
        cause = Cause("trial.too_slow")
    except Exception as error:
        cause = Cause("trial.unchecked", error=_brief(error))
    return Unfit(Problem((), cause)) if cause else None


def table_sizes(game: AnyGame) -> list[int]:
    """The numbers of players that the content allows with the usual options, the usual number first."""
    sizes = []
    for players in range(game.min_players, game.max_players + 1):
        with suppress(Refusal):
            read_options(game, players, None)
            sizes.append(players)
    return sorted(sizes, key=lambda players: abs(players - game.presets[0].players))


def playable_preset(game: AnyGame, preset: Preset) -> Preset:
    """The preset, or else the nearest table that the content allows."""
    try:
        read_options(game, preset.players, preset.options)
    except Refusal:
        nearest = min(table_sizes(game), key=lambda size: abs(size - preset.players), default=preset.players)
        return replace(preset, players=nearest, options={})
    return preset


def _failures(game: AnyGame, language: str) -> Iterator[Cause]:
    sizes = table_sizes(game)
    if not sizes:
        try:
            read_options(game, game.presets[0].players, None)
        except Refusal as refusal:
            yield Cause("trial.no_table", reason=game.voice(language).explain(refusal))
        return
    for seed, (players, asked, bot) in enumerate(_trials(game, sizes)):
        options = game.among_bots(read_options(game, players, asked))
        try:
            match = Match.new(game, players, f"trial {seed}", options)
        except Exception as error:
            yield Cause("trial.no_setup", players=players, error=_explained(error, game, language))
        else:
            yield from _failures_in(match, bot, language)


def _trials(game: AnyGame, sizes: list[int]) -> Iterator[tuple[int, Mapping[str, object], str]]:
    """The players, the options and the bot of each."""
    presets = [playable_preset(game, preset) for preset in game.presets]
    yield from ((preset.players, preset.options, HEURISTIC) for preset in presets)
    for players in sorted({min(sizes), max(sizes)} - {preset.players for preset in presets}):
        yield players, {}, HEURISTIC
    yield min(sizes), {}, "random"
    yield sizes[0], {}, _NOBODY


def _failures_in(match: Match, bot: str, language: str) -> Iterator[Cause]:
    game, seat, steps = match.game, -1, 0
    facts: dict[str, Any] = {"players": match.players}
    try:
        while match.outcome is None and steps < MOST_STEPS:
            if bot == _NOBODY:
                match.expire()
            else:
                seat = next_waiting(match.prompt.must, seat)
                match.play(seat, match.hint(seat, bot))
            steps += 1
        if match.outcome is not None:
            to_store(game, "state", match.state)
            match.chronicle(Onlooker.MASTER, language)
            return
    except (OutOfTime, RecursionError, MemoryError):
        pass
    except Exception as error:
        facts["error"] = _explained(error, game, language)
    phase = game.voice(language).say(f"phase.{match.prompt.phase}", number=match.prompt.number)
    yield Cause("trial.broke" if "error" in facts else "trial.endless", steps=steps, phase=phase, **facts)


def _explained(error: Exception, game: AnyGame, language: str) -> str:
    # A refusal may name things that only a view could put into words.
    with suppress(LookupError):
        if isinstance(error, Refusal):
            return game.voice(language).explain(error)
    return _brief(error)


def _brief(error: Exception) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")[:200]
