"""Humano traidor: wins with the Aliens without knowing them, and kills by naming somebody's role."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events.deeds import Attacked, GenesGained, Obstacle, TraitorJoined, Weapon
from astrolabio.games.retribution.moves import Adopt, Hunt
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.powers import Card, change_vote, check_vote, exert, fail
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Finding, Guess, Sheet
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.terms import THIRD_VOTE, Cause, Role

CARD = Card(Role.TRAITOR, price=THIRD_VOTE)


def order_hunt(scene: Scene, sheet: Sheet, move: Hunt) -> None:
    if not sheet.hunter:
        raise Refusal(Why.NOT_YOUR_POWER)
    checks.by_night(scene.board)
    checks.foe(scene.state, sheet, move.target)
    checks.in_play(scene.board, move.role)
    check_vote(sheet, CARD.price)
    scene.order(sheet, hunt=Guess(move.target, move.role))


def hunts(scene: Scene) -> None:
    """The Role + Player kill, which the Aprendiz may have inherited."""
    for sheet in scene.living():
        guess = sheet.orders.hunt
        if guess is None:
            continue
        if guess.seat not in scene.board.living:
            fail(scene, sheet, Obstacle.TARGET_DEAD)
        elif scene.state.allied(sheet.seat, guess.seat):
            fail(scene, sheet, Obstacle.TEAMMATE)
        elif exert(scene, sheet, CARD.price):
            scene.log.tell(sheet.seat, Attacked(sheet.seat, guess.seat, Weapon.HUNT, guess.role))
            prey = scene.sheets[guess.seat]
            if prey.role is guess.role and prey.alien and sheet.role is CARD.role:
                join(scene, sheet)
            elif prey.role is guess.role:
                scene.attack(guess.seat, Cause.MURDER)


def joins_by_his_vote(scene: Scene) -> None:
    sheet = scene.holder(CARD.role)
    if sheet and sheet.seat not in scene.state.team.members:
        vote = scene.board.votes[sheet.seat]
        if vote is not None and scene.sheets[vote].alien:
            join(scene, sheet)


def join(scene: Scene, sheet: Sheet) -> None:
    team, day = scene.state.team, scene.board.day
    sheet.findings += tuple(Finding(day, alien, alien=True) for alien in team.members)
    for alien in scene.state.living_team():
        scene.sheets[alien].findings += (Finding(day, sheet.seat, CARD.role, alien=False),)
    team.members = tuple(sorted((*team.members, sheet.seat)))
    scene.tell_team(TraitorJoined(sheet.seat, team.members))


def can_adopt(state: State, sheet: Sheet) -> bool:
    return sheet.role is CARD.role and sheet.hunter and state.living_team() == (sheet.seat,)


def adopt(scene: Scene, sheet: Sheet, move: Adopt) -> None:
    """The last of the team trades his kill for one Alien ability and a whole vote."""
    if not can_adopt(scene.state, sheet):
        raise Refusal(Why.CANNOT_ADOPT)
    if move.gene not in scene.board.genes:
        raise Refusal(Why.NOT_ON_OFFER)
    sheet.genes = (move.gene,)
    sheet.hunter = False
    scene.order(sheet, hunt=None)
    scene.log.tell(sheet.seat, GenesGained(sheet.seat, sheet.genes))
    change_vote(scene, sheet, sheet.full_vote)
