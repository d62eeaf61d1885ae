"""The four tracks: a point at 2, a bonus at 4, and the alliances."""

from collections.abc import Sequence

from astrolabio.games.imperium import events
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import House, Pending
from astrolabio.games.imperium.terms import ALLIANCE, FRIENDSHIP, TOP_INFLUENCE, Ask, Faction


def shift(scene: Scene, house: House, faction: Faction, change: int) -> None:
    """Moves one level up or down a track."""
    before = house.influence[faction]
    level = before + change
    if not 0 <= level <= TOP_INFLUENCE:
        if change > 0 and house is scene.house:
            scene.turn.unclimbed += (faction,)
        return
    house.influence[faction] = level
    points = 0 if house.automaton else (level >= FRIENDSHIP) - (before >= FRIENDSHIP)
    house.points += points
    scene.log.announce(events.InfluenceChanged(house.seat, faction, change, level, points))
    if before < level == ALLIANCE and faction not in house.bonuses and not house.automaton:
        house.bonuses += (faction,)
        scene.queue(faction, "bonus")
    if max(before, level) >= ALLIANCE:
        _review_alliance(scene, faction)


def climb_late(scene: Scene) -> None:
    """Tries again each rise that a full track had no room for: the player may have paid influence since."""
    owed, scene.turn.unclimbed = scene.turn.unclimbed, ()
    for faction in owed:
        shift(scene, scene.house, faction, +1)


def set_level(scene: Scene, house: House, faction: Faction, level: int) -> None:
    """Outside any turn, so with nobody to break a tie: the next claimant clockwise takes the alliance."""
    house.points += (level >= FRIENDSHIP) - (house.influence[faction] >= FRIENDSHIP)
    house.influence[faction] = level
    _review_alliance(scene, faction)
    if Pending(Ask.HEIR, faction.value) in scene.turn.steps:
        houses = scene.state.houses
        scene.turn.steps = scene.turn.steps[:-1]
        heir = min(claimants(houses, faction), key=lambda seat: (seat - house.seat) % len(houses))
        pass_alliance(scene, faction, heir)


def claimants(houses: Sequence[House], faction: Faction) -> list[int]:
    """The seats that stand highest, at 4 or more."""
    best = max(ALLIANCE, *(house.influence[faction] for house in houses))
    return [house.seat for house in houses if house.influence[faction] == best]


def _review_alliance(scene: Scene, faction: Faction) -> None:
    tie = Pending(Ask.HEIR, faction.value)
    scene.turn.steps = tuple(pending for pending in scene.turn.steps if pending != tie)
    highest = claimants(scene.state.houses, faction)
    holder = scene.state.board.alliances.get(faction)
    if holder in highest or (holder is None and not highest):
        return
    if len(highest) > 1:
        # In play, only the holder's own fall, in their own turn, can leave rivals tied.
        scene.turn.steps += (tie,)
    else:
        pass_alliance(scene, faction, highest[0] if highest else None)


def pass_alliance(scene: Scene, faction: Faction, taker: int | None) -> None:
    alliances = scene.state.board.alliances
    giver = alliances.pop(faction, None)
    if taker is not None:
        alliances[faction] = taker
    for seat, points in ((giver, -1), (taker, 1)):
        if seat is not None and not scene.state.houses[seat].automaton:
            scene.state.houses[seat].points += points
    scene.log.announce(events.AllianceMoved(faction, giver, taker))
