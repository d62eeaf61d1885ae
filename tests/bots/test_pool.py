import gc
import os
import threading
import weakref

import msgspec
import pytest

from astrolabio.bots.foresight import foresight_of
from astrolabio.bots.parcel import GameParcel, game_in
from astrolabio.bots.pool import JobFailed, Pool, ProcessLost, TooSlow
from tests.toy.game import Content, Vaults


def never_end():
    threading.Event().wait()


def test_a_job_that_fails_dies_or_never_ends_costs_the_next_one_nothing():
    pool = Pool(1, seconds=60)
    try:
        first = pool.submit(os.getpid).result()
        with pytest.raises(JobFailed, match="ValueError"):
            pool.submit(int, "x").result()
        assert pool.submit(os.getpid).result() == first
        dying, after = pool.submit(os._exit, 1), pool.submit(os.getpid)
        assert (type(dying.exception()), after.result() != first) == (ProcessLost, True)
        pool.seconds = 0.01
        assert type(pool.submit(never_end).exception()) is TooSlow
        pool.seconds = 60
        assert pool.submit(abs, -1).result() == 1
    finally:
        pool.close()


def test_a_bots_process_does_not_keep_every_content_that_it_has_seen():
    def load(digits):
        game = game_in(GameParcel(Vaults, msgspec.json.encode(Content(digits))))
        foresight_of(game)
        return weakref.ref(game)

    games = [load(digits) for digits in range(100)]
    gc.collect()
    assert (games[0](), games[-1]().content.digits) == (None, 99)
