"""A turn: a launch, a move with seven points or a roll of the dice of fortune; and then who plays next."""

from astrolabio.engine import Dice, Log, Prompt, Refusal
from astrolabio.games.spacefactions.content import Box
from astrolabio.games.spacefactions.events import FortuneRolled, Passed, TimeRanOut
from astrolabio.games.spacefactions.moves import (
    AnyMove,
    BoardSlot,
    EndTurn,
    Flank,
    Fly,
    GiveCard,
    Jump,
    Launch,
    Slide,
    TakeBack,
    TrustFortune,
)
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import (
    boarding,
    choices,
    count,
    drafts,
    flanqueo,
    launching,
    movement,
    sobrevuelo,
)
from astrolabio.games.spacefactions.rules.field import Field, field_in_turn, forget_field
from astrolabio.games.spacefactions.state import State, Turn

BEST_ROLL = 12
# Deploying takes a newcomer longer than a turn does.
_DEPLOYMENT_CLOCK = 2.0


def prompt(state: State) -> Prompt:
    if state.round:
        must: tuple[int, ...] = (state.turn.seat,)
        return Prompt("turn", state.turn.number, must, stand_ins=must if state.overdue else ())
    must = tuple(seat for seat, faction in enumerate(state.factions) if not faction.ready)
    may = () if state.overdue else tuple(seat for seat in state.playing() if seat not in must)
    stand_ins = must if state.overdue else ()
    return Prompt("deployment", 1, must, may, length=_DEPLOYMENT_CLOCK, stand_ins=stand_ins)


def expire(state: State, log: Log) -> None:
    if not state.overdue:
        state.overdue = True
        for seat in prompt(state).must:
            log.announce(TimeRanOut(seat))


def apply(field: Field, move: AnyMove, dice: Dice, log: Log) -> None:
    # Not a `match`: the `isinstance` behind it is slow to say no to a struct.
    if type(move) is TakeBack:
        drafts.take_back(field.state)
    elif type(move) is GiveCard:
        launching.give_card(field, move, log)
        _next_turn(field.box, field.state, log)
    elif ship := launching.awaiting_card(field.turn):
        raise Refusal(Why.CARD_FIRST, ship=ship)
    elif type(move) is Launch:
        launching.launch(field, move)
    elif not field.turn.drafts and launching.must_launch(field):
        raise Refusal(Why.MUST_LAUNCH)
    elif type(move) is Fly:
        movement.fly(field, move)
    elif type(move) is EndTurn:
        _end_turn(field, log)
    elif type(move) is Slide:
        movement.slide(field, move)
    elif type(move) is TrustFortune:
        _trust_fortune(field, dice, log)
    else:
        _attack(field, move, log)


def _attack(field: Field, move: AnyMove, log: Log) -> None:
    match move:
        case Jump():
            sobrevuelo.jump(field, move, log)
        case Flank():
            flanqueo.flank(field, move, log)
        case BoardSlot():
            boarding.board(field, move, log)
        case _:
            raise Refusal(Why.DEPLOYMENT_OVER)
    field.turn.attacked = True
    carry_on(field.box, field.state, log)


def _trust_fortune(field: Field, dice: Dice, log: Log) -> None:
    if not choices.may_trust_fortune(field.turn):
        raise Refusal(Why.TURN_UNDER_WAY)
    draw = dice.draw("fortune", field.seat)
    roll = field.turn.roll = draw.die(), draw.die()
    log.announce(FortuneRolled(field.seat, roll, sum(roll)))
    if roll == launching.DOUBLE_ONE and not launching.can_launch(field):
        log.announce(Passed(field.seat))
        _next_turn(field.box, field.state, log)


def _end_turn(field: Field, log: Log) -> None:
    """A turn never ends for want of points: one that did not would give an Interceptor away."""
    if not field.turn.acted:
        if EndTurn() not in choices.choices(field):
            raise Refusal(Why.MUST_ACT)
        log.announce(Passed(field.seat))
    drafts.commit(field, log)
    _next_turn(field.box, field.state, log)


def carry_on(box: Box, state: State, log: Log) -> None:
    """After anything that may have put a faction out."""
    forget_field(state)
    if len(state.playing()) <= 1:
        drafts.take_all_back(state)
        count.finish(box.count, state, count.Ending.LAST_FACTION, log)
    elif state.round and state.factions[state.turn.seat].out:
        _next_turn(box, state, log)


def _next_turn(box: Box, state: State, log: Log) -> None:
    """Clockwise, past the factions that are out or can do nothing."""
    state.overdue = False
    seat = state.turn.seat
    while True:
        seat = (seat + 1) % len(state.factions)
        if seat == state.first_seat:
            if ending := count.ending_after_round(state):
                count.finish(box.count, state, ending, log)
                return
            state.round += 1
        if not state.factions[seat].out:
            state.turn = Turn(state.turn.number + 1, seat)
            forget_field(state)
            if _could_act(field_in_turn(box, state)):
                return
            log.announce(Passed(seat))


def _could_act(field: Field) -> bool:
    """With the best roll and the best card, so that a pass tells nothing of the real cards."""
    movers = field.movers
    for ship in movers:
        if movement.single_steps(field, ship):
            return True
    free = max(card.extra_steps for card in field.box.cards.values())
    return bool(
        launching.can_launch(field)
        or movement.slides(field)
        or any(choices.attacks(field, ship, BEST_ROLL, free) for ship in movers)
    )
