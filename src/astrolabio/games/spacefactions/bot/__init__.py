"""The heuristic bot. It weighs everything in points of the final count, one move at a time."""

from astrolabio.engine import Draw, Sight
from astrolabio.games.spacefactions.bot import attacking, opening, positioning
from astrolabio.games.spacefactions.bot.outlook import Idea, Outlook, best
from astrolabio.games.spacefactions.content import Box
from astrolabio.games.spacefactions.events import Flew
from astrolabio.games.spacefactions.moves import AnyMove, EndTurn, Fly, TrustFortune
from astrolabio.games.spacefactions.rules import launching, movement
from astrolabio.games.spacefactions.rules.choices import may_trust_fortune
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.state import State
from astrolabio.games.spacefactions.view import View, known_state

# Less than this is not worth a move.
_TRIFLE = 0.01


def choose(box: Box, sight: Sight[State, AnyMove, View], *, by_steps: bool = True) -> AnyMove:
    """`by_steps` keeps to the listed choices. Otherwise a whole flight is one move."""
    field = Field(box, known_state(sight.view), sight.seat)
    if not field.state.round:
        return opening.deploy(field, sight.luck)
    if launching.awaiting_card(field.turn):
        return opening.give_card(field, sight.luck)
    outlook = Outlook(field, sight.view)
    under_way = _flying_on(outlook, sight.luck) if by_steps else None
    idea = under_way or _best_idea(outlook, sight.luck)
    if idea is not None and (idea.worth > _TRIFLE or not field.turn.acted):
        return _first_step(field, idea.move) if by_steps and isinstance(idea.move, Fly) else idea.move
    if field.turn.acted:
        return EndTurn()
    return sight.choices[0]


def _first_step(field: Field, flight: Fly) -> Fly:
    """The choices list single steps."""
    return Fly(flight.ship, movement.flight_path(field, field.ship(flight.ship), flight.to)[1])


def _flying_on(outlook: Outlook, luck: Draw) -> Idea | None:
    """A ship that has set out gets where it is going before anything else is weighed."""
    drafts = outlook.field.turn.drafts
    if not drafts or not isinstance(drafts[-1], Flew):
        return None
    idea = best(positioning.flights(outlook, [outlook.field.ship(drafts[-1].ship)], luck))
    return idea if idea is not None and idea.worth > _TRIFLE else None


def _best_idea(outlook: Outlook, luck: Draw) -> Idea | None:
    field = outlook.field
    launch = opening.launch(outlook, luck) if launching.may_launch(field.turn) else None
    if launching.must_launch(field):
        return launch
    attack = best(attacking.ideas(outlook))
    if attack is not None and attack.worth > attacking.TOO_GOOD_TO_WAIT:
        return attack
    ideas = [attack, launch, best(positioning.ideas(outlook, luck))]
    if may_trust_fortune(field.turn):
        ideas.append(Idea(attacking.worth_of_fortune(outlook), TrustFortune()))
    return best(ideas)
