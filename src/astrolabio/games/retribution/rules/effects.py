"""The effects of incidents and missions. `content/effects.py` declares them."""

from collections.abc import Iterable

from msgspec import Struct

from astrolabio.games.retribution.content import effects
from astrolabio.games.retribution.content.effects import Effect
from astrolabio.games.retribution.events import (
    EffectRolled,
    Foretold,
    Harm,
    ItemsLost,
    NamesHeard,
    Sheltered,
    Source,
)
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.aliens import role_list
from astrolabio.games.retribution.rules.goods.inventory import (
    gain_item,
    gain_pieces,
    has_room,
    remove_item,
    take_pieces,
)
from astrolabio.games.retribution.rules.incidents import calendar
from astrolabio.games.retribution.rules.knowledge import learn, role_of, side_of
from astrolabio.games.retribution.rules.powers.using import change_vote
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Doom, Lead, Player
from astrolabio.games.retribution.terms import Cause


class Occasion(Struct, frozen=True):
    source: Source
    # The living on whom the effects fall.
    concerned: list[Player]
    times: int = 1
    corpse: int | None = None

    @property
    def seats(self) -> list[int]:
        return sorted(player.seat for player in self.concerned)


def bring_about(scene: Scene, listed: Iterable[Effect], occasion: Occasion) -> None:
    """A casualty is only hit: `death.settle_hits` does the killing."""
    for effect in listed:
        if not _happens(scene, effect):
            continue
        if isinstance(effect, effects.Hull | effects.Travel | effects.Engines | effects.Gate):
            if scene.board.outcome is None:
                _on_the_ship(scene, effect, occasion.times)
        elif occasion.concerned:
            _on_the_group(scene, effect, occasion)


def _happens(scene: Scene, effect: Effect) -> bool:
    if effect.chance == 100:
        return True
    roll = scene.dice.draw("effect").die(100)
    scene.log.seal(EffectRolled(roll, effect.chance))
    return roll <= effect.chance


def _on_the_ship(scene: Scene, effect: Effect, times: int) -> None:
    match effect:
        case effects.Hull(points) if points < 0:
            ship.damage(scene, -points * times, Harm.INCIDENT)
        case effects.Hull(points):
            ship.mend(scene, points * times)
        case effects.Travel(parsecs):
            ship.travel(scene, parsecs * times)
        case effects.Engines(engines):
            for _ in range(min(ship.ENGINES, abs(engines) * times)):
                (ship.repair_engine if engines > 0 else ship.break_engine)(scene)
        case effects.Gate(room, locked):
            ship.force_door(scene, room, locked)


def _on_the_group(scene: Scene, effect: Effect, occasion: Occasion) -> None:
    match effect:
        case effects.Prize(item, each=False):
            queue = [scene.players[seat] for seat in scene.state.by_personnel(tuple(occasion.seats))]
            gain_item(scene, next(filter(has_room, queue), queue[0]), item, occasion.source)
        case effects.Casualty():
            if unhurt := [seat for seat in occasion.seats if all(hit.seat != seat for hit in scene.hit)]:
                draw = scene.dice.draw("casualty" if occasion.source is Source.MISSION else "blast")
                scene.hit.append(Doom(draw.pick(unhurt), Cause.INCIDENT))
        case effects.Foretell(incidents):
            _foretell(scene, incidents, occasion)
        case effects.Suspects(names):
            _name_suspects(scene, names, occasion)
        case effects.UnlockList():
            if any(player.alien for player in occasion.concerned):
                role_list.unlocks_by_a_mission(scene)
        case _:
            for player in occasion.concerned:
                _on_each(scene, effect, player, occasion)


def _on_each(scene: Scene, effect: Effect, player: Player, occasion: Occasion) -> None:
    source, times = occasion.source, occasion.times
    match effect:
        case effects.Pieces(pieces):
            (gain_pieces if pieces > 0 else take_pieces)(scene, player, abs(pieces) * times, source)
        case effects.HalvePieces():
            take_pieces(scene, player, player.pieces // 2, source)
        case effects.VoteValue(twelfths):
            change_vote(scene, player, twelfths * times)
        case effects.Prize(item):
            gain_item(scene, player, item, source)
        case effects.LoseItems() if player.items:
            scene.log.tell(player.seat, ItemsLost(player.seat, player.items))
            for item in player.items:
                remove_item(player, item)
        case effects.Shelter():
            player.shielded_until = scene.board.turn + 1
            scene.log.tell(player.seat, Sheltered(player.seat))
        case effects.Autopsy() if scene.board.deaths:
            corpse = scene.board.deaths[-1].seat if occasion.corpse is None else occasion.corpse
            learn(scene, player, role_of(scene, corpse))
            learn(scene, player, side_of(scene, corpse))


def _foretell(scene: Scene, incidents: int, occasion: Occasion) -> None:
    forecasts = calendar.foretell(scene, incidents)
    for player in occasion.concerned:
        player.forecasts = forecasts
    scene.log.tell(occasion.seats, Foretold(tuple(day for day in forecasts if day.kind)))


def _name_suspects(scene: Scene, count: int, occasion: Occasion) -> None:
    """They are of the living, unless no Alien lives."""
    draw = scene.dice.draw("names")
    aliens = [player.seat for player in scene.players if player.alien]
    alien = draw.pick([seat for seat in aliens if seat in scene.board.living] or aliens)
    others = [seat for seat in scene.board.living if seat != alien]
    names = tuple(sorted([alien, *draw.sample(others, count - 1)]))
    for player in occasion.concerned:
        player.leads += (Lead(names, certain=True),)
    scene.log.tell(occasion.seats, NamesHeard(names))
