"""Verifying a stranger's record in a process of its own, since a made-up one could replay for ever."""

import threading

from astrolabio.bots.pool import Pool, ProcessLost
from astrolabio.engine.records.verify import NotAHash, NotARecord, read_hash, verify_json

LARGEST_RECORD = 10_000_000

pool = Pool(1, seconds=20)
_one_at_a_time = threading.Lock()


def check_apart(data: bytes, language: str, typed_hash: str = "") -> tuple[str, str]:
    """The verdict, such as "ok", or the reason why there is none, such as "busy"; and its details."""
    if len(data) > LARGEST_RECORD:
        return "too_large", ""
    try:
        published_hash = read_hash(typed_hash)
    except NotAHash:
        return "not_a_hash", ""
    if not _one_at_a_time.acquire(blocking=False):
        return "busy", ""
    try:
        return pool.submit(_check, data, language, published_hash).result()
    except ProcessLost:
        return "too_slow", ""
    finally:
        _one_at_a_time.release()


def _check(data: bytes, language: str, published_hash: str) -> tuple[str, str]:
    try:
        result = verify_json(data, language, published_hash)
    except NotARecord:
        return "not_a_record", ""
    return "erratum" if result.erratum else result.verdict.name.lower(), result.detail
