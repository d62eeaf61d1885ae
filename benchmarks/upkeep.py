"""How long the status takes among 10,000 tables, and how much the daily backup slows a move.

python -m benchmarks.upkeep [--tables 10000]
"""

import argparse
import os
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from django.utils import timezone

from astrolabio.web.server import boot
from benchmarks.crowding import fetcher, timed
from benchmarks.load import Game, medians_ms
from benchmarks.server import ROOMY, Server

if TYPE_CHECKING:
    from benchmarks.seeding import Club

MOVES_A_SECOND = 20
BACKUPS = 3


def measure_status(server: Server, club: "Club") -> None:
    from astrolabio.tables.admin import problems, status
    from astrolabio.tables.models import Table
    from astrolabio.tables.people.accounts import set_admin
    from astrolabio.tables.refusals import table_voice

    def look() -> float:
        started = time.process_time()
        problems.problems_in(status.look(), table_voice("en"))
        return time.process_time() - started

    set_admin(club.members[-1], True)
    page = fetcher(server, "/admin/", club.cookies[-1])
    for name, set_aside in (("all well", False), ("every table set aside", True)):
        Table.objects.update(rules_failed=set_aside)
        alone, whole = medians_ms(look, partial(timed, page), times=15)
        print(f"{name}: the status takes {alone:.0f} ms of CPU, and its page {whole:.0f} ms")
    Table.objects.update(rules_failed=False)


def measure_backups(server: Server, club: "Club") -> None:
    """Moves go on while the server makes its own backup again, which it does once today's is forgotten."""
    from astrolabio.tables.models import Backup, Chore
    from astrolabio.tables.upkeep.daily_backups import database_bytes

    game = Game(server, club, club.table("imperium"))
    times: dict[bool, list[float]] = {False: [], True: []}
    for _ in range(BACKUPS):
        Backup.objects.all().delete()
        while not Backup.objects.exists():
            claimed = Chore.objects.filter(name=Chore.Name.BACKUP, not_before__gt=timezone.now()).exists()
            if (took := game.move()) is None:
                game = Game(server, club, club.table("imperium"))
            else:
                times[claimed].append(1_000 * took)
            time.sleep(1 / MOVES_A_SECOND)
    print(f"a database of {database_bytes() / 1e6:.0f} MB")
    for name, moves in (("usually", times[False]), ("during a backup", times[True])):
        median, slow = statistics.median(moves), statistics.quantiles(moves, n=20)[-1]
        print(f"{len(moves)} moves {name}: median {median:.1f} ms, 95% {slow:.1f}, most {max(moves):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    tables = parser.parse_args().tables
    with tempfile.TemporaryDirectory(dir=".") as folder, Server(Path(folder)) as server:
        os.environ.update(DATABASE_URL="", ASTROLABIO_LIMITS=ROOMY, ASTROLABIO_SECRET_KEY="")
        boot.set_up_django(Path(folder))
        from benchmarks.seeding import Club

        club = Club("Member", 4)
        club.copy(club.table("spacefactions", 2), tables - 1)
        measure_status(server, club)
        measure_backups(server, club)


if __name__ == "__main__":
    main()
