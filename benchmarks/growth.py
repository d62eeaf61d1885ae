"""What a long game costs as it goes on: Imperios with 12 empires.

The heuristic plays the first turns. Then each empire only ends its turn, since war would end the game early.

python -m benchmarks.growth [--turns 200]
"""

import argparse
import os
import tempfile
from functools import partial
from pathlib import Path

from astrolabio.web.server import boot
from benchmarks.crowding import timed
from benchmarks.load import medians_ms
from benchmarks.server import ROOMY, Client, Server

OPENING_TURNS = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=200)
    turns = parser.parse_args().turns
    with tempfile.TemporaryDirectory(dir=".") as folder, Server(Path(folder)) as server:
        os.environ.update(DATABASE_URL="", ASTROLABIO_LIMITS=ROOMY, ASTROLABIO_SECRET_KEY="")
        boot.set_up_django(Path(folder))
        from django.db import connection

        from astrolabio.tables.models import Table
        from astrolabio.tables.play.moves import submit
        from benchmarks.seeding import Club

        def stored_bytes() -> int:
            with connection.cursor() as cursor:
                cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
                return cursor.fetchone()[0]

        club = Club("Member", 12)
        empty, table_id = stored_bytes(), club.table("imperios", 12, turn_limit=None)
        reader = Client(server, club.tokens[0])
        for turn in (turns // 10, turns // 2, turns):
            while (table := Table.objects.get(pk=table_id)).playing and table.phase_number < turn:
                if table.phase_number <= OPENING_TURNS:
                    club.advance(table_id, 1)
                else:
                    seat = table.seats.filter(must_act=True)[0]
                    submit(table_id, seat.person, {"type": "ready"}, table.prompt_id)
            events = f"/tables/{table_id}/events"
            poll = partial(reader.get, f"{events}?skip={len(reader.get(events)['events'])}")
            (empty_poll,) = medians_ms(partial(timed, poll))
            snapshots = sum(len(data) for data in table.snapshots.values_list("data", flat=True))
            stored, state = (stored_bytes() - empty) / 1e6, len(table.state) // 1000
            print(
                f"turn {table.phase_number}: {stored:.1f} MB stored, {snapshots / 1e6:.2f} in snapshots,",
                end=" ",
            )
            print(f"a state of {state} KB, and {empty_poll:.1f} ms for an empty poll")


if __name__ == "__main__":
    main()
