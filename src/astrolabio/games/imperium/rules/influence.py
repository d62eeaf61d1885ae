"""The four tracks: a point at 2, a bonus at 4, and the alliances."""

from collections.abc import Sequence

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.vocabulary import Faction
from astrolabio.games.imperium.rules.conditions import FRIENDSHIP
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.table import TOP_INFLUENCE, Ask, House, Step, without

ALLIANCE = 4


def shift(play: Play, house: House, faction: Faction, change: int) -> None:
    """Moves one step up or down a track."""
    before = house.influence[faction]
    level = before + change
    if not 0 <= level <= TOP_INFLUENCE:
        if change > 0 and house is play.house:
            play.turn.unclimbed += (faction,)
        return
    house.influence = house.influence | {faction: level}
    points = 0 if house.automaton else (level >= FRIENDSHIP) - (before >= FRIENDSHIP)
    house.points += points
    play.announce(events.InfluenceChanged(house.seat, faction, change, level, points))
    if before < level == ALLIANCE and faction not in house.bonuses and not house.automaton:
        house.bonuses += (faction,)
        play.queue(faction, "bonus")
    if max(before, level) >= ALLIANCE:
        _review_alliance(play, faction)


def climb_late(play: Play) -> None:
    """As if the player had given up influence first, and gained afterwards what the track had no room for."""
    owed, play.turn.unclimbed = play.turn.unclimbed, ()
    for faction in owed:
        shift(play, play.house, faction, +1)


def set_level(play: Play, house: House, faction: Faction, level: int) -> None:
    """Outside any turn, so with nobody to break a tie: the next claimant clockwise takes the alliance."""
    house.points += (level >= FRIENDSHIP) - (house.influence[faction] >= FRIENDSHIP)
    house.influence = house.influence | {faction: level}
    _review_alliance(play, faction)
    if Step(Ask.HEIR, faction.value) in play.turn.steps:
        houses = play.state.houses
        play.turn.steps = play.turn.steps[:-1]
        heir = min(claimants(houses, faction), key=lambda seat: (seat - house.seat) % len(houses))
        pass_alliance(play, faction, heir)


def claimants(houses: Sequence[House], faction: Faction) -> list[int]:
    """The seats that stand highest, at 4 or more."""
    best = max(ALLIANCE, *(house.influence[faction] for house in houses))
    return [house.seat for house in houses if house.influence[faction] == best]


def _review_alliance(play: Play, faction: Faction) -> None:
    tie = Step(Ask.HEIR, faction.value)
    if tie in play.turn.steps:
        play.turn.steps = without(play.turn.steps, tie)
    highest = claimants(play.state.houses, faction)
    holder = play.state.board.alliances.get(faction)
    if holder in highest or (holder is None and not highest):
        return
    if len(highest) > 1:
        # In play, only the holder's own fall, in their own turn, can leave rivals tied.
        play.turn.steps += (tie,)
    else:
        pass_alliance(play, faction, highest[0] if highest else None)


def pass_alliance(play: Play, faction: Faction, taker: int | None) -> None:
    alliances = play.state.board.alliances
    giver = alliances.pop(faction, None)
    if taker is not None:
        alliances[faction] = taker
    for seat, points in ((giver, -1), (taker, 1)):
        if seat is not None and not play.state.houses[seat].automaton:
            play.state.houses[seat].points += points
    play.announce(events.AllianceMoved(faction, giver, taker))
