"""Applying the máster's corrections."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.corrections import (
    AddItem,
    AnyCorrection,
    DeclareDead,
    MoveCard,
    Recast,
    RemoveItem,
    Resolve,
    SetDistance,
    SetEngines,
    SetHull,
    SetListNight,
    SetNextIncident,
    SetNextMission,
    SetPieces,
    SetRoom,
    SetVote,
    Tell,
)
from astrolabio.games.retribution.events import ItemsLost, Source
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks, ending, master, setup
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.by_hand import rulings
from astrolabio.games.retribution.rules.dying import death
from astrolabio.games.retribution.rules.goods.inventory import (
    gain_item,
    gain_pieces,
    has_room,
    remove_item,
    take_pieces,
)
from astrolabio.games.retribution.rules.powers.using import change_vote
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import Ending


def correct(scene: Scene, correction: AnyCorrection) -> None:
    match correction:
        case DeclareDead(seat, cause):
            death.at_once(scene, checks.alive(scene.board, seat), cause)
        case SetNextIncident(kind):
            master.set_next_incident(scene, kind)
        case SetNextMission(destination):
            master.set_next_mission(scene, destination)
        case SetListNight(night):
            master.set_list_night(scene, night)
        case SetRoom(room, locked):
            master.set_room(scene, room, locked)
        case MoveCard(seat, to):
            master.move_card(scene, seat, to)
        case Recast(parts):
            setup.recast(scene, parts)
        case Resolve():
            rulings.resolve(scene, correction)
        case Tell():
            rulings.tell(scene, correction)
        case SetHull() | SetEngines() | SetDistance():
            _correct_ship(scene, correction)
        case _:
            _correct_player(scene, correction)


def _correct_player(scene: Scene, correction: SetPieces | AddItem | RemoveItem | SetVote) -> None:
    player = scene.players[checks.alive(scene.board, correction.seat)]
    match correction:
        case SetPieces(_, pieces):
            gain_pieces(scene, player, max(0, pieces - player.pieces), Source.MASTER)
            take_pieces(scene, player, player.pieces - pieces, Source.MASTER)
        case AddItem(seat, item):
            if not has_room(player):
                raise Refusal(Why.THEIR_HANDS_ARE_FULL, seat=seat)
            gain_item(scene, player, item, Source.MASTER)
        case RemoveItem(seat, item):
            if item not in player.items:
                raise Refusal(Why.THEY_LACK_IT, seat=seat, item=item)
            remove_item(player, item)
            scene.log.tell(seat, ItemsLost(seat, (item,)))
        case SetVote(_, twelfths):
            _at_most(twelfths, player.full_vote)
            change_vote(scene, player, twelfths - player.vote)
            ending.check(scene)


def _correct_ship(scene: Scene, correction: SetHull | SetEngines | SetDistance) -> None:
    board = scene.board
    match correction:
        case SetHull(hull):
            board.hull = _at_most(hull, board.full_hull)
        case SetEngines(engines):
            board.engines = engines
        case SetDistance(parsecs_left):
            board.parsecs = board.distance - _at_most(parsecs_left, board.distance)
    ship.report(scene)
    if not board.hull:
        ending.end(scene, Ending.WRECK)
    elif board.parsecs == board.distance:
        ending.end(scene, Ending.ARRIVAL)


def _at_most(value: int, most: int) -> int:
    if value > most:
        raise Refusal(Why.ABOVE_THE_MOST, most=most)
    return value
