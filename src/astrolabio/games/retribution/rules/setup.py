"""Dealing roles, alignments and cards."""

from collections.abc import Sequence
from itertools import cycle, islice
from math import ceil

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.content.types import Content, Role, Size
from astrolabio.games.retribution.corrections import Part
from astrolabio.games.retribution.events import CardGained, CourseSet, Dealt, DealtAnew, Embarked, TeamMet
from astrolabio.games.retribution.options import Options
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import casting
from astrolabio.games.retribution.rules.aboard import rooms, ship
from astrolabio.games.retribution.rules.aliens import role_list
from astrolabio.games.retribution.rules.phases import clock
from astrolabio.games.retribution.rules.powers import captain
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, Finding, Hidden, Player, State, Team
from astrolabio.games.retribution.terms import FULL_TABLE, Gene, Item, Power, RoleId


def certain_roles(catalog: Catalog, seats: int, options: Options) -> list[RoleId]:
    """The cards that this table is sure to have: the fixed ones, and each copy of those picked."""
    fixed, optional = catalog.fixed_cards(seats), catalog.optional_cards()
    if not catalog.can_deal(seats):
        raise Refusal(Why.ROLES_DO_NOT_FIT, players=seats)
    for role in options.roles:
        if role not in optional:
            raise Refusal(Why.NOT_OPTIONAL, role=role, roles=tuple(dict.fromkeys(optional)))
    picked = [role for role in optional if role in options.roles]
    if len(fixed + picked) > seats:
        raise Refusal(Why.TOO_MANY_ROLES, most=seats - len(fixed), players=seats)
    return fixed + picked


def _size(content: Content, seats: int) -> Size:
    size = max((s for s in content.voyage.sizes if s.from_players <= seats), key=lambda s: s.from_players)
    if seats == FULL_TABLE > size.from_players:
        return Size(seats, ship.DISTANCE, ship.HULL, size.aliens)
    return size


def voyage_for(content: Content, seats: int) -> tuple[int, int]:
    """The distance to go, and the hull."""
    size = _size(content, seats)
    return size.distance, size.hull


def genes_for(content: Content, seats: int) -> tuple[Gene, ...]:
    """One for each Alien. Beyond three, the kinds come round again."""
    aliens = _size(content, seats).aliens or (3 if seats >= content.voyage.three_aliens_from else 2)
    genes = islice(cycle((Gene.DESTROYER, Gene.TECHNOPHOBE, Gene.ASSASSIN)), aliens)
    return tuple(sorted(genes, key=list(Gene).index))


def new_player(seat: int, role: Role, strain: Gene | None) -> Player:
    items = (role.item, Item.BLASTER if strain is Gene.ASSASSIN else None)
    return Player(
        seat=seat,
        role=role.id,
        dealt=role.id,
        power=role.power,
        free_uses=role.free_uses,
        cost=role.cost,
        strain=strain,
        genes=(strain,) if strain else (),
        hunter=role.power is Power.TRAITOR,
        vote=captain.full_vote(role.power),
        full_vote=captain.full_vote(role.power),
        items=tuple(item for item in items if item),
    )


def deal(catalog: Catalog, seats: int, options: Options, dice: Dice, log: Log) -> State:
    board = _board(catalog, seats, options, dice)
    personnel = tuple(dice.draw("personnel").shuffled(board.living))
    scene = Scene(State(board, [], Team(()), Hidden(personnel), board.living), catalog, dice, log)
    log.announce(Embarked(board.roles, board.genes, board.distance))
    _hand_out(scene, ())
    log.announce(CourseSet(board.destination))
    clock.fall_night(scene)
    return scene.state


def recast(scene: Scene, parts: Sequence[Part]) -> None:
    """Night 0 starts again, with the parts that the máster has chosen (R26)."""
    state, board = scene.state, scene.board
    if board.day or board.deaths:
        raise Refusal(Why.TOO_LATE_TO_RECAST)
    casting.check(scene.catalog, board, parts)
    list_unlocked = state.team.list_unlocked
    scene.log.announce(DealtAnew())
    state.hidden.personnel = tuple(scene.dice.draw("personnel").shuffled(board.living))
    state.waiting = board.living
    _hand_out(scene, parts)
    if list_unlocked:
        role_list.unlock(scene)


def _hand_out(scene: Scene, chosen: Sequence[Part]) -> None:
    state, board, dice, log = scene.state, scene.board, scene.dice, scene.log
    parts = {seat: Part(seat) for seat in board.living} | {part.seat: part for part in chosen}
    roles = casting.roles(scene.catalog, board, parts, dice)
    strains = casting.strains(board, roles, parts, dice)
    state.players = players = [new_player(seat, role, strains.get(seat)) for seat, role in enumerate(roles)]
    state.team = team = Team(tuple(sorted(strains)))
    for player in players:
        log.tell(player.seat, Dealt(player.seat, player.role, player.strain, player.power))
    log.tell(team.members, TeamMet(team.members))
    for alien in team.members:
        players[alien].findings = tuple(
            Finding(0, other, alien=True) for other in team.members if other != alien
        )
    for seat in casting.card_holders(roles, parts, dice):
        players[seat].cards = 1
        log.tell(seat, CardGained(seat))


def _board(catalog: Catalog, seats: int, options: Options, dice: Dice) -> Board:
    content, roles = catalog.content, certain_roles(catalog, seats, options)
    spare = [role for role in catalog.optional_cards() if role not in roles]
    roles += dice.draw("roles in play").sample(spare, seats - len(roles))
    ranks = [rank.id for rank in content.voyage.ranks]
    distance, hull = voyage_for(content, seats)
    return Board(
        roles=tuple(sorted(roles, key=list(catalog.roles).index)),
        genes=genes_for(content, seats),
        ranks=tuple(dice.draw("ranks").sample(ranks * ceil(seats / len(ranks)), seats)),
        night_thread=options.night_thread,
        engines_wait=options.engines_wait,
        hull=hull,
        full_hull=hull,
        distance=distance,
        engines=content.voyage.engines_at_start,
        locked=rooms.LOCKED_AT_START,
        destination=dice.draw("course").pick(catalog.destinations),
        living=tuple(range(seats)),
        votes=(None,) * seats,
    )
