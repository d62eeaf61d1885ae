import asyncio

import pytest
from django.urls import resolve

from astrolabio.engine import Refusal
from astrolabio.web.server.lanes import MOST_PER_ADDRESS, Lane, Turns, lane_of


@pytest.mark.parametrize(
    ("line", "lane"),
    [
        ("GET /tables/a/thread.html", Lane.DOWNLOAD),
        ("HEAD /tables/a/record.json", Lane.DOWNLOAD),
        ("GET /api/v1/tables/a/record", Lane.DOWNLOAD),
        ("GET /account/data.json", Lane.DOWNLOAD),
        ("POST /verify/", Lane.SLOW),
        ("POST /games/imperios/tools/referee/", Lane.SLOW),
        ("POST /account/login/", Lane.SLOW),
        ("GET /tables/a/?%68int", Lane.SLOW),
        ("GET /tables/a/forum/", Lane.SLOW),
        ("GET /api/v1/tables/a/hint", Lane.SLOW),
        ("GET /api/v1/tables/a/events", Lane.SLOW),
        ("GET /api/v1/tables/a/events?skip=9", Lane.QUICK),
        ("POST /api/v1/tables/a/moves", Lane.QUICK),
        ("GET /tables/a/?find=", Lane.QUICK),
        ("GET /healthz", Lane.QUICK),
    ],
)
def test_a_long_job_never_takes_a_quick_requests_thread(line, lane):
    method, path, query = [*line.replace("?", " ").split(), ""][:3]
    assert resolve(path)
    assert lane_of({"method": method, "path": path, "query_string": query.encode()}) is lane


def test_neither_a_visitor_nor_an_address_can_fill_a_lane():
    turns, running = Turns(places=4), []

    async def ask(address, token):
        async with turns.turn({"client": (address, 0), "headers": [(b"authorization", token)]}):
            running.append((address, token))
            await asyncio.Event().wait()

    async def crowd():
        visitors = [("a", b"1")] * (MOST_PER_ADDRESS - 3) + [
            ("a", b"2"),
            ("a", b"3"),
            ("a", b"4"),
            ("b", b"1"),
        ]
        tasks = [asyncio.create_task(ask(*visitor)) for visitor in visitors]
        await asyncio.sleep(0)
        with pytest.raises(Refusal):
            await ask("a", b"5")
        assert running == [("a", b"1"), ("a", b"2"), ("a", b"3"), ("b", b"1")]
        for task in tasks:
            task.cancel()

    asyncio.run(crowd())
