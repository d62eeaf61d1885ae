"""Checks that a game can be played, stored and replayed."""

import msgspec

from astrolabio.conformance.trial import STEP_LIMIT, NonConformance, Trial, require
from astrolabio.engine import Dice, Onlooker, Refusal
from astrolabio.engine.codec import canonical, plain, typed
from astrolabio.engine.formats.stored import up_to_date
from astrolabio.engine.records.journal import Journal
from astrolabio.engine.records.record import Record
from astrolabio.engine.records.verify import Verdict, replay, verify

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
    record = trial.match.record()
    journal = Journal.opening_of(trial.game, record)
    past: set[str] = set()
    for step in record.moves:
        before = journal.runner.prompt.id
        journal.take(up_to_date(trial.game, step, record.data_format))
        after = journal.runner.prompt.id
        if after != before and journal.runner.outcome is None:
            past.add(before)
            require(after not in past, f"the prompt {after} came back")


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
    for moment, _, move, refusal, runner in trial.refusals():
        require(runner.state == moment.state, f"{moment}: {move} changed the state and got {refusal}")
        require(not runner.dice.counts, f"{moment}: {move} rolled dice and got {refusal}")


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
        require(typed(plain(value), kind) == value, f"encoding changes {value!r:.300}")
    except msgspec.ValidationError as error:
        raise NonConformance(f"a {type(value).__name__} cannot be read back: {error}") from error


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
    result = verify(trial.game, record)
    require(result.verdict is Verdict.OK, f"the record does not verify: {result.detail}")
    require(
        replay(trial.game, record).runner.state == trial.match.state, "the record replays to another state"
    )
