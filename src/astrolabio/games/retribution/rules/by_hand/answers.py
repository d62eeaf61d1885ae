"""What a player writes for the máster: an answer to the incident or the mission, or a use of a power."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.events import Requested
from astrolabio.games.retribution.moves import Answer, Request
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.rules.by_hand import docket
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.powers.using import check_power, spend_use
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, Player
from astrolabio.games.retribution.terms import LONGEST_ANSWER, Power, TrialKind


def can_answer(catalog: Catalog, board: Board, player: Player) -> bool:
    if board.mission and is_away(board, player):
        return catalog.missions[board.mission].by_hand and not board.mission_settled
    incident = stances.facing(board, player)
    return incident is not None and incident.trial is TrialKind.BY_HAND


def answer(scene: Scene, player: Player, move: Answer) -> None:
    if not can_answer(scene.catalog, scene.board, player):
        raise Refusal(Why.NOTHING_TO_ANSWER)
    scene.order(player, answer=_one_line(move.text))


def request(scene: Scene, player: Player, move: Request) -> None:
    check_power(player, Power.BY_HAND)
    scene.order(player, request=_one_line(move.text))


def _one_line(text: str) -> str:
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    if not line:
        raise Refusal(Why.EMPTY_TEXT)
    if len(line) > LONGEST_ANSWER:
        raise Refusal(Why.ANSWER_TOO_LONG, most=LONGEST_ANSWER, length=len(line))
    return line


def requests_are_filed(scene: Scene) -> None:
    for player in scene.holders(Power.BY_HAND):
        file_request(scene, player)


def file_request(scene: Scene, player: Player) -> None:
    if player.orders.request and spend_use(scene, player):
        scene.log.tell(player.seat, Requested(player.seat, player.role, player.orders.request))
        docket.file(scene, docket.of_a_power(scene.board, player))
    scene.order(player, request="")
