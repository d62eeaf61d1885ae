"""The full fixtures, and the only ways in which today's code may differ from them."""

import json
from functools import cached_property
from pathlib import Path

import pytest

from astrolabio.engine.records.verify import verify_json
from tests.released.visiting import unpack

# Kinds of event whose sentence has been mended since, as (game, tag). Any sentence will do for them.
# What people do to a table, such as a pause, is ("table", tag).
REWORDED = {("table", "move_entered"), ("table", "wound_back")}

# Tables where a seat changed hands, as (former player, newcomer). Release 1 gave the newcomer all its deeds.
REPLACED = {"imperium-called-off": ("Member 3", "Altair")}

# Records that pass through a rule that has been corrected since, as {record: (step, erratum)}.
# A record is named by its folder and its own name, or its table's: "1-full/imperium-record-3".
ERRATA = {
    "1-full/retribution-rarities-7": (16, "votes_stand"),
    "1-full/retribution-rewound": (55, "votes_stand"),
}

# Imperios' bots often copy an advance and then research its field.
ERRATA |= {
    "1-full/imperios-2-duelo-finished": (69, "research_difficulty"),
    "1-full/imperios-2-duelo-running": (36, "research_difficulty"),
    "1-full/imperios-4-dos_bandos-running": (58, "research_difficulty"),
    "1-full/imperios-from-position": (10, "research_difficulty"),
    "1-full/imperios-record-3": (154, "research_difficulty"),
    "1-full/imperios-record-7": (199, "research_difficulty"),
    "1-full/imperios-record-8": (143, "research_difficulty"),
    "1-full/imperios-record-position": (18, "research_difficulty"),
    "1-full/imperios-record-supplied-dice": (22, "research_difficulty"),
    "1/imperios": (26, "research_difficulty"),
}
REWORDED |= {
    ("imperios", tag)
    for tag in ("action_resolved", "agenda_read", "biology_read", "landed", "negotiated", "spies_defected")
}

# Retribution's cards are worded from their effects, and from names that a variant can change.
REWORDED |= {
    ("retribution", tag)
    for tag in (
        "foretold",
        "hull_damaged",
        "incident_began",
        "item_gained",
        "market_closed",
        "mission_began",
        "mission_ended",
        "mission_skipped",
        "names_heard",
        "pieces_lost",
        "saboteur_exposed",
        "searched",
        "twisted",
        "unpaid",
    )
}


class Release:
    """A folder that `make.py` wrote. Nothing in it is ever changed."""

    def __init__(self, folder):
        self.folder, self.name = folder, folder.name
        self.known = json.loads((folder / "known.json").read_text(encoding="utf-8"))
        self.tables = self.known["tables"]

    @cached_property
    def seen(self):
        return unpack(self.folder / "seen.json.xz")

    @cached_property
    def records(self):
        return unpack(self.folder / "records.json.xz")


RELEASES = [Release(file.parent) for file in sorted(Path(__file__).parent.glob("*/known.json"))]


def each(argument, names_in):
    """Runs a test for each release, and each of the names that it has."""
    cases = [pytest.param(one, name, id=f"{one.name}/{name}") for one in RELEASES for name in names_in(one)]
    return pytest.mark.parametrize(("release", argument), cases)


def each_table(*statuses):
    return each("name", lambda release: [n for n, t in release.tables.items() if t["status"] in statuses])


each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def assert_verifies(name, record):
    verification = verify_json(json.dumps(record).encode())
    if name in ERRATA:
        assert (verification.verdict, verification.step, verification.erratum) == ("mismatch", *ERRATA[name])
    else:
        assert verification.verdict == "ok", f"{name}: {verification.detail}"


def assert_none(differences):
    found = list(differences)
    if found:
        pytest.fail("\n".join([f"{len(found)} differences:", *found[:30]]), pytrace=False)
