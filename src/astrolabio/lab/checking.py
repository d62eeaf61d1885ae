"""Verifying a stranger's record in a process of its own, since a made-up one could replay for ever."""

import multiprocessing
import threading

from astrolabio.bots.pool import prepare_process
from astrolabio.engine.records.verify import NotAHash, NotARecord, read_hash, verify_json

LARGEST_RECORD = 10_000_000
PATIENCE_SECONDS = 20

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
        with multiprocessing.get_context("spawn").Pool(1, prepare_process) as pool:
            result = pool.apply_async(verify_json, (data, language, published_hash)).get(PATIENCE_SECONDS)
    except multiprocessing.TimeoutError:
        return "too_slow", ""
    except NotARecord:
        return "not_a_record", ""
    finally:
        _one_at_a_time.release()
    return "erratum" if result.erratum else result.verdict.name.lower(), result.detail
