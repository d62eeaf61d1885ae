"""The Role + Player list: once unlocked, one try a night at naming the role of everybody alive."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import ListTried, ListUnlocked
from astrolabio.games.retribution.moves import ListRoles
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks, ending
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Player, RoleList
from astrolabio.games.retribution.terms import Ending


def unlock(scene: Scene) -> None:
    if not scene.state.team.list_unlocked:
        scene.state.team.list_unlocked = True
        scene.tell_team(ListUnlocked())


def unlocks_on_its_night(scene: Scene) -> None:
    chosen = scene.state.hidden.list_night
    if scene.board.day >= (scene.content.voyage.list_from_night if chosen is None else chosen):
        unlock(scene)


def unlocks_by_a_mission(scene: Scene) -> None:
    """Not if the máster has chosen its night."""
    if scene.state.hidden.list_night is None:
        unlock(scene)


def order_list(scene: Scene, player: Player, move: ListRoles) -> None:
    if not player.alien:
        raise Refusal(Why.ALIENS_ONLY)
    if not scene.state.team.list_unlocked:
        raise Refusal(Why.LIST_LOCKED)
    checks.by_night(scene.board)
    if not move.guesses or len({guess.seat for guess in move.guesses}) < len(move.guesses):
        raise Refusal(Why.BAD_ROLE_LIST)
    for guess in move.guesses:
        checks.alive(scene.board, guess.seat)
        checks.in_play(scene.board, guess.role)
    scene.state.team.role_list = RoleList(player.seat, tuple(move.guesses))


def is_tried(scene: Scene) -> None:
    """It is no role's power, so nothing blocks it."""
    team = scene.state.team
    if team.role_list is None or team.role_list.author not in scene.board.living:
        return
    named = {guess.seat: guess.role for guess in team.role_list.guesses}
    right = all(named.get(s.seat) == s.role for s in scene.living() if s.seat not in team.members)
    scene.tell_team(ListTried(team.role_list.author, right))
    if right:
        ending.end(scene, Ending.ROLE_LIST)
