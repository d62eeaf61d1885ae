"""How long the club's pages take, and a rebuild of its ratings, with many members and results."""

import argparse
import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from astrolabio.cli.site import site

MOST_MILLISECONDS, MOST_SECONDS = 50, 60
# Nearly all the tables are duels of one game, which makes for the longest list of ratings.
GAME, TEAM_GAME = "imperium", "retribution"
# The busiest member sits at one table in this many.
BUSY = 50


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds of CPU, and on the clock."""
    cpu, wall = time.process_time(), time.perf_counter()
    work()
    return time.process_time() - cpu, time.perf_counter() - wall


def add_members(count: int) -> list[Any]:
    from astrolabio.tables.models import Person

    names = [f"member {number}" for number in range(count)]
    return Person.objects.bulk_create(Person(name=name, login=name, plain_login=name) for name in names)


def add_results(people: list[Any], count: int) -> None:
    from astrolabio.tables.models import Result, Table

    luck, tables, results = random.Random(1), [], []
    while len(results) < count:
        number = len(tables)
        game, size = (TEAM_GAME, 12) if number % 25 == 0 else (GAME, 2)
        players = luck.sample(people[1:], size)
        players[0] = people[0] if number % BUSY in (0, 1) else players[0]
        ended = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        common = {"game": game, "private": number % 7 == 0, "ended": ended, "rated": True}
        tables.append(Table(players=size, options={}, opening_format=1, status="finished", **common))
        luck.shuffle(players)
        for seat, person in enumerate(players):
            won, name = seat < max(1, size // 4), f"Role {luck.randrange(20)}"
            place = {"seat": seat, "rank": 2 - won, "team": "" if size == 2 else str(won)}
            played = {"played_as": json.dumps({"role": {"es": name, "en": name}}), "deadlines_met": 9}
            verdict = "won" if won else "lost"
            results.append(
                Result(table=tables[-1], person=person, verdict=verdict, **common, **place, **played)
            )
    Table.objects.bulk_create(tables)
    Result.objects.bulk_create(results)


def add_season(people: list[Any]) -> int:
    """The largest league that there can be, played to its last round."""
    from astrolabio.tables.club.seasons import organising, pairing
    from astrolabio.tables.models import Entrant, Fixture, Season

    size, rounds = organising.MOST_ENTRANTS, organising.MOST_ROUNDS
    season = organising.open_season(people[0], GAME, "duel", Season.Kind.LEAGUE, turn_seconds=60)
    Season.objects.update(status=Season.Status.RUNNING, round=rounds, rounds=rounds)
    Entrant.objects.bulk_create(Entrant(season=season, person=people[n], seed=n + 1) for n in range(size))
    Fixture.objects.bulk_create(
        Fixture(season=season, round=turn, number=number, seeds=one.seeds, ranks=[1, 2], teams=["", ""])
        for turn in range(1, rounds + 1)
        for number, one in enumerate(pairing.round_robin(size, range(1, size + 1), turn))
    )
    return season.pk


def add_reports(people: list[Any], count: int) -> str:
    from astrolabio.tables.models import Measure, Message, Report, Table

    table = Table.objects.earliest("ended")
    posts = Message.objects.bulk_create(
        Message(table=table, number=n + 1, audience=-1, author=people[n + 2], text="Hola")
        for n in range(count)
    )
    reports = Report.objects.bulk_create(Report(message=post, reporter=people[0]) for post in posts)
    Measure.objects.bulk_create(Measure(kind="warn", by=people[1], person=one) for one in people)
    return reports[0].pk


def measure(members: int, results: int) -> bool:
    from django.db import transaction
    from django.test import Client

    from astrolabio.tables.club import ratings
    from astrolabio.tables.people import accounts, tokens

    with transaction.atomic():
        people = add_members(members)
        add_results(people, results)
        season, report = add_season(people), add_reports(people, members // 50)
    cpu, rebuild = timed(lambda: [ratings.rebuild(game) for game in (GAME, TEAM_GAME)])
    print(f"rebuild of the ratings: {cpu:.1f} s of CPU, {rebuild:.1f} s on the clock")

    busiest, reader = people[:2]
    accounts.set_admin(reader, True)
    client = Client(headers={"Authorization": f"Bearer {tokens.issue(reader, '')}", "Host": "localhost"})
    client.force_login(reader)
    print(f"the busiest member, /people/{busiest.pk}/, has {busiest.results.count()} results")
    slowest = 0.0
    for address in (
        *("/club/", f"/club/?page={members}", "/club/?find=99", f"/people/{busiest.pk}/", "/people/9/"),
        *(f"/club/ratings/{GAME}/", f"/club/ratings/{GAME}/?page={members}", f"/api/v1/ratings/{GAME}"),
        *("/club/seasons/", f"/club/seasons/{season}/", f"/club/seasons/{season}/forum/"),
        *("/moderation/", f"/moderation/{report}/"),
    ):
        assert client.get(address).status_code == 200, address
        times = [timed(lambda address=address: client.get(address)) for _ in range(15)]
        cpu, wall = (1_000 * statistics.median(column) for column in zip(*times, strict=True))
        print(f"{cpu:6.1f} ms of CPU {wall:6.1f} ms on the clock  {address}")
        slowest = max(slowest, wall)
    return slowest < MOST_MILLISECONDS and rebuild < MOST_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=10_000)
    parser.add_argument("--results", type=int, default=100_000)
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, site(Path(folder), create=True):
        fast_enough = measure(wanted.members, wanted.results)
    sys.exit(not fast_enough)


if __name__ == "__main__":
    main()
