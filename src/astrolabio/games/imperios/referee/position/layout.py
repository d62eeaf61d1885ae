"""The keys of a position file. `docs/games/imperios-referee.md` describes each."""

from collections.abc import Iterable
from enum import StrEnum

from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import Kind, Trait
from astrolabio.games.imperios.moves import ACTIONS
from astrolabio.games.imperios.referee.position import shapes
from astrolabio.games.imperios.referee.position.shapes import Choice, Key, Keyed, Many, Record, Whole
from astrolabio.games.imperios.terms import Attribute, Mission, Pact
from astrolabio.games.imperios.text.orders.lexicon import synonyms

# Raised whenever a file that this release writes could be misread by an earlier one.
FORMAT = 2
MOST_EMPIRES = 12
MOST_PLANETS = 200
LAST_CELL = 200
LARGEST_PLANET = 10


def _choice(values: Iterable[StrEnum | str]) -> Choice:
    return Choice({str(value): synonyms(value) for value in values})


def _by_name(items: Iterable[Kind | Trait]) -> Choice:
    return Choice({item.id: (item.name.in_("es"), item.name.in_("en")) for item in items})


_EMPIRE, _SPECIES, _PLANET = (
    shapes.Reference("empire"),
    shapes.Reference("species"),
    shapes.Reference("planet"),
)
_ANY, _COUNT, _TURN, _SIZE = Whole(), Whole(0), Whole(0, 100_000), Whole(1, LARGEST_PLANET)
_FEW = Whole(0, 1000)
_NAME, _FLAG = shapes.Name(), shapes.Flag()
_ATTRIBUTE, _PACT, _ACTION = _choice(Attribute), _choice(Pact), _choice(ACTIONS.values())
_LEVELS = Keyed(_ATTRIBUTE, _ANY)

_ADVANCE = Record(
    [
        Key("name", "nombre", _NAME),
        Key("fields", "campos", Many(_ATTRIBUTE, 1, 2), required=True),
        Key("turn", "turno", _TURN),
        Key("title", "título", _COUNT),
        Key("id", "id", _NAME),
    ]
)
ORDER = Record(
    [
        Key("action", "acción", _ACTION, required=True, stored="type"),
        Key("planet", "planeta", _PLANET),
        Key("target", "objetivo", _PLANET),
        Key("planets", "planetas", Many(_PLANET)),
        Key("paying", "pagando", Many(_PLANET)),
        Key("field", "campo", _ATTRIBUTE),
        Key("extra_field", "campo extra", _ATTRIBUTE),
        Key("guinea_pigs", "cobayas", _FLAG),
        Key("name", "nombre", _NAME),
        Key("missions", "misiones", Many(_choice(Mission))),
        Key("boost", "refuerzo", _FLAG),
        Key("troops", "tropas", _FEW),
        Key("levies", "levas", _FEW),
        Key("levels", "niveles", _FEW),
        Key("species", "especie", _SPECIES),
        Key("production", "producción", _FEW),
        Key("prefers", "prefiere", _ATTRIBUTE),
    ]
)
_DOSSIER = Record(
    [
        Key("rival", "rival", _EMPIRE, required=True),
        Key("turn", "turno", _TURN, required=True),
        Key("attributes", "atributos", _LEVELS, required=True),
        Key("advances", "avances", Many(_ADVANCE)),
    ]
)
_SOUNDING = Record(
    [
        Key("rival", "rival", _EMPIRE, required=True),
        Key("action", "acción", _choice(("bombard", "invade", "spy")), required=True),
        Key("level", "nivel", _ANY, required=True),
        Key("turn", "turno", _TURN, required=True),
    ]
)
_RAID = Record(
    [
        Key("turn", "turno", _TURN, required=True),
        Key("attacker", "atacante", _EMPIRE, required=True),
        Key("origin", "origen", _PLANET, required=True),
        Key("planet", "planeta", _PLANET, required=True),
    ]
)
_ALLIANCE = Record(
    [
        Key("between", "entre", Many(_EMPIRE, 2, 2), required=True),
        Key("type", "tipo", _PACT, required=True, stored="pact"),
        Key("since", "desde", _TURN),
    ]
)
_GOODS = Record(
    [
        Key("money", "dinero", _COUNT),
        Key("advances", "avances", Many(_NAME)),
        Key("planets", "planetas", Many(_PLANET)),
        Key("population", "población", Whole(0, LARGEST_PLANET)),
        Key("landing", "destino", _PLANET),
    ]
)
_OUTCOME = Record(
    [
        Key("winners", "ganadores", Many(_EMPIRE), required=True),
        Key("reason", "motivo", _choice(("last_standing", "importance", "draw")), required=True),
        Key("ranks", "puestos", Many(Whole(1, MOST_EMPIRES), most=MOST_EMPIRES)),
    ]
)


def layout(content: Catalog) -> Record:
    nature = [
        Key("size", "tamaño", _SIZE, required=True),
        Key("habitability", "habitabilidad", _ANY, required=True),
        Key("resources", "recursos", _ANY, required=True),
        Key("kind", "tipo", _by_name(content.kinds)),
        Key("traits", "rasgos", Many(_by_name(content.traits))),
        Key("home_of", "mundo natal de", _EMPIRE),
    ]
    people = Whole(0, LARGEST_PLANET)
    planet = Record(
        [
            Key("name", "nombre", _NAME, required=True),
            Key("called", "llamado", _NAME),
            Key("at", "en", Many(Whole(0, LAST_CELL), 2, 2), required=True),
            *nature,
            Key("owner", "dueño", _EMPIRE),
            Key("first_owner", "primer dueño", _EMPIRE),
            Key("ruins_of", "ruinas de", _EMPIRE),
            Key("population", "población", shapes.Either(people, dict, Keyed(_SPECIES, people))),
            Key("converts", "integra", _FLAG),
        ]
    )
    survey = Record(
        [
            Key("turn", "turno", _TURN, required=True),
            Key("name", "nombre", _NAME, required=True),
            *nature,
            Key("population", "población", Keyed(_SPECIES, people, as_pairs=True)),
        ]
    )
    return Record(
        [
            Key("format", "formato", Whole(1)),
            Key("turn", "turno", _TURN),
            Key("turn_limit", "límite de turnos", Whole(1, 100_000)),
            Key("alliances_stack", "alianzas acumulables", _FLAG),
            Key("advance_lifespan", "vida de los avances", Whole(1, 200)),
            Key("balanced", "equilibrada", _FLAG),
            Key("outcome", "desenlace", _OUTCOME),
            Key("empires", "imperios", Many(_empire(survey), 2, MOST_EMPIRES), required=True),
            Key("planets", "planetas", Many(planet, 1, MOST_PLANETS), required=True),
            Key("alliances", "alianzas", Many(_ALLIANCE)),
            Key("offers", "ofertas", Many(_offer(survey))),
        ]
    )


def _empire(survey: Record) -> Record:
    report = Record(
        [
            Key("planet", "planeta", _PLANET, required=True),
            Key("turn", "turno", _TURN, required=True),
            Key("owner", "dueño", _EMPIRE),
            Key("inhabited", "habitado", _FLAG),
            Key("survey", "exploración", survey),
            Key("outdated", "anticuado", _FLAG),
            Key("left", "quedan", _SIZE),
        ]
    )
    return Record(
        [
            Key("name", "nombre", _NAME, required=True),
            Key("faction", "facción", shapes.Either(_NAME, int, _ANY)),
            Key("money", "dinero", _COUNT, required=True),
            Key("attributes", "atributos", _LEVELS),
            Key("leader", "líder", _NAME),
            Key("leader_age", "edad del líder", _TURN),
            Key("leader_alive", "líder vivo", _FLAG),
            Key("reign", "reinado", Whole(1, 100_000)),
            Key("out", "eliminado", _FLAG),
            Key("out_since", "eliminado desde", _TURN),
            Key("resigned", "rendido", _FLAG),
            Key("missed", "faltas", _TURN),
            Key("absent_until", "ausente hasta", _TURN),
            Key("importance", "importancia", Many(_COUNT)),
            Key("production", "producción", _FEW),
            Key("levies", "levas", Keyed(_SPECIES, _FEW)),
            Key("sabotage", "sabotaje", Keyed(_PLANET, _FEW)),
            Key("setbacks", "reveses", Many(_ATTRIBUTE)),
            Key("contacts", "contactos", Many(_EMPIRE)),
            Key("stops_paying", "deja de pagar", Many(_EMPIRE)),
            Key("truces", "treguas", Many(_EMPIRE)),
            Key("offers_made", "ofertas hechas", Keyed(_EMPIRE, Many(_TURN))),
            Key("earlier_offers", "ofertas anteriores", Keyed(_EMPIRE, _COUNT)),
            Key("knows", "conoce", Many(_PLANET)),
            Key("advances", "avances", Many(_ADVANCE)),
            Key("reports", "informes", shapes.Indexed("planet", report)),
            Key("dossiers", "expedientes", shapes.Indexed("rival", _DOSSIER)),
            Key("shown", "mostrados", Keyed(_EMPIRE, Many(_ADVANCE))),
            Key("soundings", "tanteos", Many(_SOUNDING)),
            Key("raids", "ataques", Many(_RAID)),
            Key("last_orders", "últimas órdenes", Many(ORDER)),
        ]
    )


def _offer(survey: Record) -> Record:
    planet = Key("planet", "planeta", _PLANET, required=True)
    listing = Record([planet, Key("name", "nombre", _NAME), Key("survey", "exploración", survey)])
    return Record(
        [
            Key("from", "de", _EMPIRE, required=True, stored="sender"),
            Key("to", "para", _EMPIRE, required=True, stored="receiver"),
            Key("number", "número", Whole(1, 10_000), required=True),
            Key("turn", "turno", _TURN, required=True),
            Key("alliance", "alianza", _PACT, stored="pact"),
            Key("gives", "da", _GOODS),
            Key("asks", "pide", _GOODS),
            Key("advances", "avances", Many(_ADVANCE)),
            Key("listings", "fichas", Many(listing)),
        ]
    )
