"""Seats at known moments of a full table, and a plain notation for what they are understood to order."""

from functools import cache

from msgspec.structs import asdict, replace

from astrolabio.engine.codec import tag_of
from astrolabio.forum.reading.orders import Chatter, Doubt, Resign, context_of, orders_of
from astrolabio.games.retribution.corrections import DeclareDead
from astrolabio.games.retribution.moves import Go, Kill, Ready, Target, Vote
from astrolabio.games.retribution.terms import Cause, Item, Room
from tests.games.retribution import helpers as seats
from tests.games.retribution.helpers import GAME, Voyage, day_two, night_one
from tests.games.retribution.ours import Destination, IncidentKind

ORDERS = orders_of(GAME)
# The Aliens are Lucas (Asesino), Bruno (Destructor) and Olga (Tecnófobo).
NAMES = [
    "Ana", "Íñigo", "Eva", "Pablo", "Ana María", "Dan", "Lucas", "Bruno", "Carla", "[LX]Rui",
    "Marta", "Sol", "Nacho_77", "Olga", "Quique", "Rosa", "O'Neill", "Teo", "Ulises", "Adán",
]  # fmt: skip
OTHER_NAMES = [["Anita"], *[[]] * 19]
_SEAT_FIELDS = ("target", "to", "corpse", "subject", "killer")


def _holding(voyage, seat, *items, pieces=12):
    voyage[seat].items, voyage[seat].pieces = items, pieces
    return voyage, seat


def _after_a_death(seat):
    voyage = night_one()
    voyage[seats.TINKERER].items = (Item.MEDKIT, Item.TOOL)
    voyage.match.correct(DeclareDead(seats.TINKERER, Cause.MURDER))
    return voyage, seat


def _short_handed(voyage, seat):
    return voyage.leave_only(0, 1, 2, 3, 7, 8), seat


def _last_of_the_team():
    voyage = night_one()
    voyage.state.team.members += (seats.TRAITOR,)
    return voyage.leave_only(0, 1, 2, 3, seats.TRAITOR), seats.TRAITOR


def _on_the_bridge():
    voyage = day_two(bridge=[seats.CAPTAIN], locked=(Room.WEAPONS,))
    voyage.board.offers = (Destination.JUNKYARD, Destination.VATS, Destination.DEEP_SPACE)
    return voyage, seats.CAPTAIN


def _market():
    voyage = day_two(IncidentKind.MARKET)
    lots = (Item.MEDKIT, Item.BLASTER, Item.ROLE_SCANNER)
    voyage.board.incident = replace(voyage.board.incident, lots=lots)
    return _holding(voyage, seats.PROTECTOR)


def _away(mission):
    voyage = day_two(mission=mission, hangar=[seats.PROTECTOR])
    voyage.match.correct(DeclareDead(seats.TINKERER, Cause.MURDER))
    return voyage, seats.PROTECTOR


_SCENES = {
    "protector": lambda: _holding(night_one(), seats.PROTECTOR, Item.SHIELD),
    "protector with orders": lambda: (
        night_one().play(seats.PROTECTOR, Go(Room.STORES), Target(0), Ready()),
        seats.PROTECTOR,
    ),
    "tinkerer": lambda: _holding(night_one(), seats.TINKERER),
    "tinkerer with goods": lambda: _holding(night_one(), seats.TINKERER, Item.MEDKIT, Item.ROLE_SCANNER),
    "captain": lambda: (night_one(), seats.CAPTAIN),
    "seer": lambda: (night_one(), seats.SEER),
    "role seer": lambda: _holding(night_one(), seats.ROLE_SEER),
    "stowaway": lambda: (night_one(), seats.STOWAWAY),
    "apprentice": lambda: (Voyage(), seats.APPRENTICE),
    "soldier": lambda: (night_one(), seats.SOLDIER),
    "chief": lambda: _short_handed(night_one(), seats.CHIEF),
    "chief by day": lambda: _short_handed(day_two(), seats.CHIEF),
    "undertaker": lambda: _after_a_death(seats.SIDE_UNDERTAKER),
    "collector": lambda: _after_a_death(seats.COLLECTOR),
    "dismantler": lambda: _holding(night_one(), seats.DISMANTLER, Item.BLASTER, Item.TOOL),
    "traitor": lambda: (night_one(), seats.TRAITOR),
    "last traitor": _last_of_the_team,
    "assassin": lambda: _holding(night_one(), seats.ASSASSIN, Item.BLASTER, Item.BOMB),
    "assassin with a kill": lambda: (night_one().play(seats.ASSASSIN, Kill(2)), seats.ASSASSIN),
    "destroyer": lambda: (night_one(), seats.DESTROYER),
    "technophobe": lambda: (night_one(), seats.TECHNOPHOBE),
    "voter": lambda: (day_two().play(seats.PROTECTOR, Vote(0)), seats.PROTECTOR),
    "engineer": lambda: _holding(day_two(locked=(), engines=[seats.TINKERER]), seats.TINKERER, Item.TOOL),
    "slippery": lambda: (day_two(), seats.SLIPPERY),
    "lucky": lambda: (day_two(IncidentKind.RAIDERS), seats.LUCKY),
    "accountant": lambda: (day_two(), seats.ACCOUNTANT),
    "bridge": _on_the_bridge,
    "market": _market,
    **{
        str(kind): lambda kind=kind: _holding(day_two(kind), seats.PROTECTOR)
        for kind in IncidentKind
        if kind not in (IncidentKind.MARKET, IncidentKind.DANGER)
    },
    "danger": lambda: _holding(_with_a_bomb(), seats.PROTECTOR),
    **{str(mission): lambda mission=mission: _away(mission) for mission in tuple(Destination)[:-1]},
}


def _with_a_bomb():
    voyage = night_one()
    voyage.state.hidden.bombs = (Room.STORES,)
    return voyage.dawn()


@cache
def scene(name, language="es", waiting=()):
    voyage, seat = _SCENES[name]()
    return context_of(GAME, voyage.state, seat, language, NAMES, other_names=OTHER_NAMES, waiting=waiting)


def notation(move):
    """As in `give_item Íñigo medkit`."""
    if isinstance(move, Resign):
        return "resign"

    def shown(field, value):
        if field == "guesses":
            return " ".join(f"{NAMES[guess.seat]}={guess.role}" for guess in value)
        if isinstance(value, tuple):
            return " ".join(NAMES[one] if field == "order" else str(one) for one in value)
        return field if value is True else NAMES[value] if field in _SEAT_FIELDS else str(value)

    fields = [
        shown(field, value)
        for field, value in asdict(move).items()
        if value is not None and value is not False
    ]
    return " ".join([tag_of(move), *fields])


def understood(message, context):
    """Orders in `notation`, and each doubt as "?" with its guesses. Chatter is left out."""

    def meant(clean):
        return " & ".join(map(notation, ORDERS.moves(clean, context)))

    return [
        f"? {' | '.join(map(meant, one.guesses))}".strip() if isinstance(one, Doubt) else meant(one.clean)
        for one in ORDERS.understand(message, context)
        if not isinstance(one, Chatter)
    ]
