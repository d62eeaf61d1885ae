"""The house rules that score without a capture: the centre, the last faction left and the head starts."""

from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.content.grid import BIT
from astrolabio.games.spacefactions.events import Effect, Feat, Scored
from astrolabio.games.spacefactions.rules import cards
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Faction, Ship, State


def centre_is_scoring(catalog: Catalog, state: State) -> bool:
    return state.limits.centre_scores and catalog.count.centre > 0


def left_in_centre(catalog: Catalog, state: State) -> int:
    return catalog.count.centre_total - state.centre_taken


def in_centre(catalog: Catalog, faction: Faction) -> list[Ship]:
    return [ship for ship in faction.in_flight() if catalog.centre & BIT[ship.cell]]


def presence(catalog: Catalog, faction: Faction, with_hidden_cards: bool = True) -> int:
    """How many ships it counts as having in the centre."""
    return sum(
        cards.card_of(catalog, ship).presence if ship.revealed or with_hidden_cards else 1
        for ship in in_centre(catalog, faction)
    )


def holder(catalog: Catalog, state: State, with_hidden_cards: bool = True) -> int | None:
    """The seat with more ships in the centre than any other."""
    counts = [presence(catalog, faction, with_hidden_cards) for faction in state.factions]
    return counts.index(max(counts)) if counts.count(max(counts)) == 1 else None


def score_centre(scene: Scene) -> None:
    """As a faction's turn begins, so every rival has had a turn to drive it out. A truce gives them none."""
    catalog, state = scene.catalog, scene.state
    points = min(catalog.count.centre, left_in_centre(catalog, state))
    if not state.limits.centre_scores or not points or scene.truce or not in_centre(catalog, scene.faction):
        return
    holds = holder(catalog, state) == scene.seat
    if holds != (holder(catalog, state, with_hidden_cards=False) == scene.seat):
        _show_presence(scene)
    if holds:
        _score(scene, scene.seat, Feat.CENTRE, points)
        state.centre_taken += points
        state.eventful_round = state.round


def _show_presence(scene: Scene) -> None:
    """Turns face up the cards that won the centre for the faction in turn, or that kept it from it."""
    catalog = scene.catalog
    own = presence(catalog, scene.faction)
    strong = [seat for seat, one in enumerate(scene.state.factions) if presence(catalog, one) >= own]
    for seat in [seat for seat in strong if seat != scene.seat] or strong:
        for ship in in_centre(catalog, scene.state.factions[seat]):
            if cards.card_of(catalog, ship).presence > 1 and not ship.revealed:
                cards.act(scene, seat, ship, Effect.PRESENCE)


def score_last_faction(scene: Scene) -> None:
    if scene.state.round and scene.state.limits.last_faction_scores:
        for seat in scene.state.playing():
            _score(scene, seat, Feat.LAST_FACTION, scene.catalog.count.last_faction)


def give_head_start(scene: Scene, seat: int) -> None:
    """Two small motherships are easier to sink than a large one."""
    if scene.state.limits.head_start and len(scene.state.factions[seat].motherships) > 1:
        _score(scene, seat, Feat.HEAD_START, scene.catalog.count.head_start)


def favour_second_player(scene: Scene) -> None:
    """In a duel, whoever starts is the first to reach the centre."""
    state = scene.state
    if state.limits.head_start and centre_is_scoring(scene.catalog, state) and len(state.factions) == 2:
        _score(scene, 1 - state.first_seat, Feat.SECOND_PLAYER, scene.catalog.count.second_player)


def _score(scene: Scene, seat: int, feat: Feat, points: int) -> None:
    if points:
        scene.state.factions[seat].count += points
        scene.log.announce(Scored(seat, feat, points))
