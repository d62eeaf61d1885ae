"""Checks that a game can be played, stored and replayed."""

from collections import Counter
from itertools import groupby
from typing import Any

import msgspec

from astrolabio.conformance.trial import STEP_LIMIT, NonConformance, Trial, require
from astrolabio.engine import Dice, Onlooker, Refusal
from astrolabio.engine.codec import canonical, plain, typed
from astrolabio.engine.records.record import Record
from astrolabio.engine.records.verify import replay

_CHOICES_TRIED = 30


def random_play_ends(trial: Trial) -> None:
    match = trial.new_match()
    luck = Dice(trial.seed).draw("seat")
    for _ in range(STEP_LIMIT):
        if match.outcome is not None:
            return
        seat = luck.pick(match.prompt.must)
        match.play(seat, match.hint(seat, "random"))
    raise NonConformance(f"random play has not ended after {STEP_LIMIT} moves")


def a_game_that_nobody_plays_ends(trial: Trial) -> None:
    match = trial.new_match()
    for _ in range(STEP_LIMIT):
        before = match.prompt
        match.expire()
        if match.outcome is not None:
            return
        require(
            match.prompt.id != before.id or match.prompt.mark > before.mark,
            f"an expiry in {before.id} brought neither a later mark nor a new phase",
        )
    raise NonConformance(f"the game has not ended after {STEP_LIMIT} expiries")


def phases_never_come_back(trial: Trial) -> None:
    ids = [prompt_id for prompt_id, _ in groupby(trial.prompt_ids)]
    for prompt_id, times in Counter(ids).items():
        require(times == 1, f"the prompt {prompt_id} came back")


def every_listed_choice_is_accepted(trial: Trial) -> None:
    for moment in trial.moments:
        runner = moment.runner()
        for seat in runner.prompt.must:
            require(runner.choices(seat), f"{moment}: seat {seat} must act and has no choice")
        luck = moment.draw("choices")
        seat = luck.pick(runner.prompt.must + runner.prompt.may)
        for move in luck.sample(runner.choices(seat), _CHOICES_TRIED):
            try:
                moment.runner().play(seat, move)
            except Refusal as refusal:
                raise NonConformance(f"{moment}: {move} is listed and refused: {refusal}") from refusal


def a_refusal_changes_nothing(trial: Trial) -> None:
    for one in trial.refusals:
        if one.changed_the_state or one.rolled_dice:
            did = "changed the state" if one.changed_the_state else "rolled dice"
            raise NonConformance(f"{one.moment}: {one.move} {did} and got {one.refusal}")


def data_survives_encoding(trial: Trial) -> None:
    game = trial.game
    _require_round_trip(game.content, game.content_type)
    for told in trial.match.events(Onlooker.MASTER):
        _require_round_trip(told.event, game.event_type)
    for moment in trial.moments:
        runner = moment.runner()
        seat = runner.prompt.must[0]
        _require_round_trip(moment.state, game.state_type)
        _require_round_trip(runner.view(seat), game.view_type)
        for move in runner.choices(seat):
            _require_round_trip(move, game.move_type)


def _require_round_trip(value: object, kind: object) -> None:
    try:
        again = typed(plain(value), kind)
    except msgspec.ValidationError as error:
        raise NonConformance(f"a {type(value).__name__} cannot be read back: {error}") from error
    if again != value:
        raise NonConformance(f"encoding changes {_changed_field(value, again, type(value).__name__)}")


def _changed_field(value: Any, again: Any, place: str) -> str:
    if type(value) is type(again) and isinstance(value, msgspec.Struct):
        for field in value.__struct_fields__:
            if getattr(value, field) != getattr(again, field):
                return _changed_field(getattr(value, field), getattr(again, field), f"{place}.{field}")
    return f"{place} from {value!r:.200} to {again!r:.200}"


def views_and_hints_change_nothing(trial: Trial) -> None:
    for moment in trial.moments:
        runner = moment.runner()
        seat = runner.prompt.must[0]
        views = [runner.view(viewer) for viewer in (seat, *Onlooker)]
        runner.choices(seat)
        hint = moment.with_state(runner.state).hint(seat)
        require(runner.state == moment.state, f"{moment}: looking at the state changed it")
        before = canonical(views)
        runner.play(seat, hint)
        if runner.outcome is None:
            runner.expire()
        require(canonical(views) == before, f"{moment}: a view shares something mutable with the state")


def a_record_replays_to_the_same_state(trial: Trial) -> None:
    record = msgspec.json.decode(msgspec.json.encode(trial.match.record()), type=Record)
    try:
        again = replay(trial.game, record)
    except Refusal as refusal:
        raise NonConformance(f"a step of the record is refused when it is replayed: {refusal}") from refusal
    require(again.digest_of(record) == record.digest, "the record replays with other events")
    require(again.runner.state == trial.match.state, "the record replays to another state")
