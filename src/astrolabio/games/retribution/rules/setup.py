"""Dealing roles, alignments and cards."""

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.events.deeds import Dealt, TeamMet
from astrolabio.games.retribution.events.goods import CardGained
from astrolabio.games.retribution.events.public import CourseSet, Embarked
from astrolabio.games.retribution.options import Options
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import clock, rooms, ship
from astrolabio.games.retribution.rules.roles import captain
from astrolabio.games.retribution.rules.roles.deck import CARDS
from astrolabio.games.retribution.rules.scene import scene_of
from astrolabio.games.retribution.sheet import Finding, Sheet
from astrolabio.games.retribution.state import Hidden, State, Team
from astrolabio.games.retribution.terms import Destination, Gene, Item, Role

FULL_TABLE = 20
ACCESS_CARDS = 3
ALWAYS_IN = (Role.CAPTAIN, Role.PERSONNEL_CHIEF, Role.SIDE_RADIOLOGIST, Role.PROTECTOR)


def certain_roles(content: Content, seats: int, options: Options) -> set[Role]:
    fixed = {*ALWAYS_IN, Role.TRAITOR} if seats >= content.voyage.traitor_from else set(ALWAYS_IN)
    roles = fixed | {Role(role) for role in options.roles}
    if len(roles) > seats:
        raise Refusal(Why.TOO_MANY_ROLES, most=seats - len(fixed), players=seats)
    return roles


def voyage_for(content: Content, seats: int) -> tuple[int, int]:
    """The distance to go, and the hull."""
    if seats == FULL_TABLE:
        return ship.DISTANCE, ship.HULL
    size = max((s for s in content.voyage.sizes if s.from_players <= seats), key=lambda s: s.from_players)
    return size.distance, size.hull


def new_sheet(seat: int, role: Role, strain: Gene | None) -> Sheet:
    card = CARDS[role]
    items = (card.item, Item.BLASTER if strain is Gene.ASSASSIN else None)
    return Sheet(
        seat=seat,
        role=role,
        dealt=role,
        strain=strain,
        genes=(strain,) if strain else (),
        hunter=role is Role.TRAITOR,
        vote=card.vote,
        full_vote=card.vote,
        items=tuple(item for item in items if item),
    )


def deal(content: Content, seats: int, options: Options, dice: Dice, log: Log) -> State:
    board = _board(content, seats, options, dice)
    roles = dice.draw("roles").shuffled(board.roles)
    ordinary = [seat for seat in board.living if roles[seat] is not Role.TRAITOR]
    skipper = roles.index(Role.CAPTAIN)
    strains = dict(
        zip(
            captain.draw_aliens(dice.draw("aliens"), ordinary, skipper, len(board.genes)),
            board.genes,
            strict=True,
        )
    )
    sheets = [new_sheet(seat, role, strains.get(seat)) for seat, role in enumerate(roles)]
    team = Team(tuple(sorted(strains)))
    personnel = tuple(dice.draw("personnel").shuffled(board.living))
    state = State(board, sheets, team, Hidden(personnel), board.living)

    log.announce(Embarked(board.roles, board.genes, board.distance))
    for sheet in sheets:
        log.tell(sheet.seat, Dealt(sheet.seat, sheet.role, sheet.strain))
    log.tell(team.members, TeamMet(team.members))
    for alien in team.members:
        sheets[alien].findings = tuple(
            Finding(0, other, alien=True) for other in team.members if other != alien
        )
    crew = [seat for seat in board.living if seat != skipper]
    for seat in (skipper, *dice.draw("cards").sample(crew, ACCESS_CARDS - 1)):
        sheets[seat].cards = 1
        log.tell(seat, CardGained(seat))
    log.announce(CourseSet(board.destination))
    clock.fall_night(scene_of(state, content, dice, log))
    return state


def _board(content: Content, seats: int, options: Options, dice: Dice) -> Board:
    roles = certain_roles(content, seats, options)
    spare = [role for role in Role if role not in roles and role is not Role.TRAITOR]
    roles.update(dice.draw("roles in play").sample(spare, seats - len(roles)))
    three_aliens = seats >= content.voyage.three_aliens_from
    ranks = [rank.id for rank in content.voyage.ranks]
    distance, hull = voyage_for(content, seats)
    return Board(
        roles=tuple(role for role in Role if role in roles),
        genes=tuple(Gene) if three_aliens else (Gene.DESTROYER, Gene.TECHNOPHOBE),
        ranks=tuple(dice.draw("ranks").sample(ranks * -(-seats // len(ranks)), seats)),
        night_thread=options.night_thread,
        hull=hull,
        full_hull=hull,
        distance=distance,
        engines=ship.ENGINES_AT_START,
        locked=rooms.LOCKED_AT_START,
        destination=dice.draw("course").pick(tuple(Destination)),
        living=tuple(range(seats)),
        votes=(None,) * seats,
    )
