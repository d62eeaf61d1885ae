import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from astrolabio.web.pages.desk.counter.counting import count_sheet
from astrolabio.web.server.lanes import Lane, lane_of

pytestmark = pytest.mark.django_db
SCRIPT = {"X-Script": "watching", "Accept-Language": "en"}


def read(client, **fields):
    return client.post("/tools/votes/read/", {"name": "page 1", **fields}, headers=SCRIPT)


def counted(pages, **sheet):
    return count_sheet(json.dumps({"pages": pages, **sheet}).encode(), "en")


def test_reading_and_counting_store_nothing_and_take_the_slow_lane(client):
    with CaptureQueriesContext(connection) as queries:
        page = read(client, html="<p>Not a forum</p>", text="De: Ana\nVoto: Eva\nDe: Eva\nHola").json()
        answer = client.post("/tools/votes/count/", {"sheet": json.dumps({"pages": [page]})}, headers=SCRIPT)
    assert [query for query in queries if not query["sql"].startswith("SELECT")] == []
    assert "[b]Eva (1):[/b] Ana" in answer.text
    assert {lane_of({"method": "POST", "path": f"/tools/votes/{step}/"}) for step in ("read", "count")} == {
        Lane.SLOW
    }


def test_what_cannot_be_read_gets_a_sentence(client):
    big = SimpleUploadedFile("big.html", b"a" * 5_000_001)
    assert read(client, file=big).text.startswith("page 1 is over 5 MB")
    assert read(client, text="Hola").text.startswith("No post is recognised in page 1")
    assert client.post("/tools/votes/count/", {"sheet": '{"pages": 3}'}).status_code == 400


def test_an_answer_stays_with_its_post_when_an_earlier_page_is_added(client):
    earlier, later = (read(client, text=text).json() for text in ("De: Eva\nHola", "De: Ana\nVoto: Evo"))
    handle = counted([later], players="Ana\nEva").doubts[0].handle
    result = counted([earlier, later], players="Ana\nEva", answers={handle: "vote:Eva"})
    assert result.document.blocks[0].items == [("Eva (1):", " Ana")]


def test_a_doubt_that_a_later_vote_has_overtaken_needs_no_answer(client):
    page = read(client, text="De: Ana\nVoto: Evo\nDe: Ana\nVoto: Eva").json()
    result = counted([page], players="Ana\nEva")
    assert (result.doubts, [question.words for question in result.others]) == ([], ["Voto: Evo"])
