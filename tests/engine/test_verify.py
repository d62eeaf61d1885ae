import json

import msgspec
import pytest

from astrolabio import Match
from astrolabio.engine.records.verify import NotARecord, Verdict, verify_json


@pytest.fixture
def record(vaults):
    match = Match.new("vaults", 4, seed=3)
    match.expire()
    while match.outcome is None:
        seat = match.waiting_for[0]
        match.play(seat, match.hint(seat))
    return json.loads(msgspec.json.encode(match.record()))


def verdict(record):
    return verify_json(json.dumps(record).encode()).verdict


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_verifies_however_an_editor_saved_it(record, encoding):
    assert verify_json(json.dumps(record, indent=2, sort_keys=True).encode(encoding)).verdict is Verdict.OK


@pytest.mark.parametrize(
    "alter",
    [
        lambda record: record.update(seed=4),
        lambda record: record.update(digest="0" * 64),
        lambda record: record["moves"].pop(),
        lambda record: record["moves"].pop(0),
        lambda record: record["moves"][1]["move"].update(digit=record["moves"][1]["move"]["digit"] % 6 + 1),
        lambda record: record["moves"][1].update(seat=40),
        lambda record: record["moves"].append({"type": "rewind", "to": 999, "keep_dice": True}),
        lambda record: record["options"].update(rounds=7),
        lambda record: record["content"].update(digits=0),
    ],
)
def test_any_alteration_is_a_mismatch(record, alter):
    alter(record)
    assert verdict(record) is Verdict.MISMATCH


@pytest.mark.parametrize(
    "change", [{"rules": 2}, {"data_format": 2}, {"game": "chess"}, {"format": 99, "new_field": 1}]
)
def test_a_record_that_cannot_be_checked_here_is_not_called_a_forgery(record, change):
    assert verdict(record | change) is Verdict.OTHER_RULES


@pytest.mark.parametrize("data", [b"", b"[]", b"{}", b'{"format": 1}', b"\xff\xfe\xfd", b"[" * 100_000])
def test_what_is_not_a_record_is_told_apart(data):
    with pytest.raises(NotARecord):
        verify_json(data)
