"""Writes what this version stores into a new folder, for `test_released.py` to open from then on.

python -m tests.released.make tests/released/NUMBER
"""

import gzip
import json
import sys
import tempfile
from pathlib import Path

import msgspec

from astrolabio import Match
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.lab.simulation import play_out
from astrolabio.web import boot


def make(target):
    from astrolabio.tables import backups, console, notebook
    from astrolabio.tables.models import Seat
    from benchmarks.seeding import Club

    club, tables = Club("Member", 8), {}
    for game in game_ids():
        seats = load_game(game).min_players
        tables[game] = table = club.table_in_progress(game, 0.3, seats)
        for paused in (True, False):
            console.set_paused(table, club.members[0], paused)
        notebook.save_note(Seat.objects.get(table=table, number=0), "draft:thread", "a medio escribir")
        match = Match.new(game, seats, seed=1)
        play_out(match, ["heuristic"] * seats)
        (target / f"{game}.json.gz").write_bytes(gzip.compress(msgspec.json.encode(match.record()), mtime=0))
    club.chat(tables[game_ids()[0]], 2)
    backups.back_up(backup := target / "site")
    (target / "site.gz").write_bytes(gzip.compress(backup.read_bytes(), mtime=0))
    backup.unlink()
    # Good only for this made-up site.
    (target / "site.json").write_text(json.dumps({"tables": tables, "tokens": club.tokens}, indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        boot.set_up_django(Path(data))
        boot.bring_up_to_date(Path(data))
        (folder := Path(sys.argv[1])).mkdir()
        make(folder)
