"""Checks that everything a player can be told has words in both languages."""

from collections.abc import Callable
from functools import partial
from itertools import groupby, product
from string import Formatter

from astrolabio.conformance.trial import NonConformance, Trial, require
from astrolabio.engine import LANGUAGES, Onlooker, Viewer, Voice
from astrolabio.engine.codec import members, tag_of
from astrolabio.widgets.recap import recap_of


def every_event_is_worded(trial: Trial) -> None:
    game, match = trial.game, trial.match
    phrases = game.voice("en").phrases
    for kind in members(game.event_type):
        key = f"event.{tag_of(kind)}"
        require(any(known == key or known.startswith(f"{key}.") for known in phrases), f"no phrase {key}")
    viewers: list[Viewer] = [0, trial.players - 1, *Onlooker]
    for viewer in viewers:
        for language in LANGUAGES:
            voice = game.voice(language, match.view(viewer))
            for told in match.events(viewer):
                _require_sentence(partial(game.narrate, told.event, voice), told.event, voice)


def every_refusal_is_worded(trial: Trial) -> None:
    game = trial.game
    for code in game.refusals:
        require(game.voice("en").knows(f"refusal.{code}"), f"no phrase refusal.{code}")
    for (moment, seat), refused in groupby(trial.refusals, lambda one: (one.moment, one.seat)):
        voices = [game.voice(language, game.view(moment.state, seat)) for language in LANGUAGES]
        for one, voice in product(refused, voices):
            _require_sentence(partial(voice.explain, one.refusal), one.refusal, voice)


def phases_and_endings_are_worded(trial: Trial) -> None:
    game = trial.game
    voice: Voice = game.voice("es")
    assert trial.match.outcome is not None
    keys = ["game.tagline", "game.description", f"ending.{trial.match.outcome.reason}"]
    keys += [f"phase.{game.prompt(moment.state).phase}" for moment in trial.moments]
    keys += [f"preset.{preset.id}{part}" for preset in game.presets for part in ("", ".help")]
    keys += [f"option.{field}" for field in game.options_type.__struct_fields__]
    for key in keys:
        require(voice.knows(key), f"no phrase {key}")
    for moment in trial.moments:
        voice = game.voice("es", game.view(moment.state, 0))
        for channel in game.channels(moment.state, 0):
            _require_sentence(partial(game.channel_title, channel.id, 0, voice), channel, voice)


def hints_and_the_recap_are_worded(trial: Trial) -> None:
    game, recap = trial.game, recap_of(trial.game)
    for moment in trial.moments:
        seat = game.prompt(moment.state).must[0]
        sight = moment.sight(seat)
        if reason := game.reason_for(sight, moment.hint(seat)):
            for voice in (game.voice(language, sight.view) for language in LANGUAGES):
                _require_sentence(
                    partial(voice.say, f"hint.{reason.code}", **reason.facts), reason.code, voice
                )
    if recap is not None:
        view = trial.match.view(Onlooker.MASTER)
        voice = game.voice("es", view)
        for key in ("recap.score", "recap.round"):
            _require_sentence(partial(voice.say, key, number=1), key, voice)
        scores = recap.scores(view, voice)
        require(len(scores) > 1 and all(score.seats for score in scores), f"the recap's scores are {scores}")


def both_languages_use_the_same_facts(trial: Trial) -> None:
    for key, text in trial.game.voice("en").phrases.items():
        facts = [facts_stated(text.in_(language)) for language in LANGUAGES]
        require(facts[0] == facts[1], f"{key} states {facts[0]} in one language and {facts[1]} in the other")


def facts_stated(phrase: str) -> set[str]:
    """A field that only chooses a plural states nothing, and one language may not need it."""
    return {name for _, name, spec, _ in Formatter().parse(phrase) if name and "|" not in (spec or "")}


def _require_sentence(word: Callable[[], str], what: object, voice: Voice) -> None:
    try:
        sentence = word()
    except (LookupError, ValueError, TypeError, AttributeError) as error:
        raise NonConformance(f"{what} cannot be worded in {voice.language}: {error!r}") from error
    if not sentence.strip() or "None" in sentence:
        raise NonConformance(f"{what} is worded as {sentence!r}")
