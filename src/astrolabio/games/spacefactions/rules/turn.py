"""A turn: a launch, a move with seven points or a roll of the dice of fortune; and then who plays next."""

from astrolabio.engine import Prompt, Refusal
from astrolabio.games.spacefactions import moves
from astrolabio.games.spacefactions.events import FortuneRolled, Passed, TimeRanOut
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import choices, drafts, ending, launching, movement, scoring
from astrolabio.games.spacefactions.rules.attacks import boarding, flanqueo, sobrevuelo
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import State, Turn
from astrolabio.games.spacefactions.terms import BEST_ROLL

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


def expire(scene: Scene) -> None:
    if not scene.state.overdue:
        scene.state.overdue = True
        for seat in prompt(scene.state).must:
            scene.log.announce(TimeRanOut(seat))


def apply(scene: Scene, move: moves.AnyMove) -> None:
    match move:
        case moves.TakeBack():
            drafts.take_back(scene.catalog, scene.state)
        case moves.GiveCard():
            launching.give_card(scene, move)
            _next_turn(scene)
        case _ if ship := launching.awaiting_card(scene.turn):
            raise Refusal(Why.CARD_FIRST, ship=ship)
        case moves.Launch():
            launching.launch(scene, move)
        case _ if launching.must_launch(scene):
            raise Refusal(Why.MUST_LAUNCH)
        case moves.Fly():
            movement.fly(scene, move)
        case moves.Slide():
            movement.slide(scene, move)
        case moves.TrustFortune():
            _trust_fortune(scene)
        case moves.EndTurn():
            _end_turn(scene)
        case _:
            _attack(scene, move)


def _attack(scene: Scene, move: moves.AnyMove) -> None:
    match move:
        case moves.Jump():
            sobrevuelo.jump(scene, move)
        case moves.Flank():
            flanqueo.flank(scene, move)
        case moves.BoardSlot():
            boarding.board(scene, move)
        case _:
            raise Refusal(Why.DEPLOYMENT_OVER)
    scene.turn.attacked = True
    carry_on(scene)


def _trust_fortune(scene: Scene) -> None:
    if not choices.may_trust_fortune(scene.turn):
        raise Refusal(Why.TURN_UNDER_WAY)
    draw = scene.dice.draw("fortune", scene.seat)
    roll = scene.turn.roll = draw.die(), draw.die()
    scene.log.announce(FortuneRolled(scene.seat, roll, sum(roll)))
    if roll == launching.DOUBLE_ONE and not launching.can_launch(scene):
        scene.log.announce(Passed(scene.seat))
        _next_turn(scene)


def _end_turn(scene: Scene) -> None:
    """Only the player ends a turn. If it ended at 0 points, one that went on would betray an Interceptor."""
    if not scene.turn.acted:
        if moves.EndTurn() not in choices.choices(scene):
            raise Refusal(Why.MUST_ACT)
        scene.log.announce(Passed(scene.seat))
    drafts.commit(scene)
    _next_turn(scene)


def carry_on(scene: Scene) -> None:
    """Ends the battle, or the turn, if what has just happened put a faction out."""
    state = scene.state
    if len(state.playing()) <= 1:
        drafts.take_all_back(scene.catalog, state)
        scoring.score_last_faction(scene)
        ending.finish(scene, ending.Ending.LAST_FACTION)
    elif state.round and state.factions[state.turn.seat].out:
        _next_turn(scene)


def _next_turn(scene: Scene) -> None:
    """Clockwise, past the factions that are out or can do nothing."""
    state = scene.state
    state.overdue = False
    seat = state.turn.seat
    while True:
        seat = (seat + 1) % len(state.factions)
        if seat == state.first_seat:
            if reason := ending.after_round(scene.catalog, state):
                ending.finish(scene, reason)
                return
            state.round += 1
        if not state.factions[seat].out:
            state.turn = Turn(state.turn.number + 1, seat)
            scene = scene.of(seat)
            scoring.score_centre(scene)
            if _could_act(scene):
                return
            scene.log.announce(Passed(seat))


def _could_act(scene: Scene) -> bool:
    """Supposes the best roll and the best card, so that a pass tells nothing of the real cards."""
    if any(movement.single_steps(scene, ship) for ship in scene.movers) or launching.can_launch(scene):
        return True
    free = max(scene.catalog.extra_steps.values(), default=0)
    return any(
        [movement.slides(scene), *(choices.attacks(scene, ship, BEST_ROLL, free) for ship in scene.movers)]
    )
