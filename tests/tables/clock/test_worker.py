from concurrent.futures import Future

import pytest
from django.utils import timezone

from astrolabio.bots.pool import ProcessLost, TooSlow
from astrolabio.engine import Refusal
from astrolabio.tables.clock import worker as worker_module
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.console import pauses
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import Heartbeat, StoredContent, Table
from astrolabio.tables.play import hints
from astrolabio.tables.play.bot_queue import BotQueue
from astrolabio.tables.store import games
from tests.tables.helpers import DAY, fresh, guess, refused, state, vault_table, visit
from tests.toy.game import Vaults, Why
from tests.web.helpers import client_of, text_of


class AtOnce:
    """A pool with no processes, whose first jobs end in the given errors."""

    size = 3

    def __init__(self, *errors):
        self.errors = list(errors)

    def submit(self, job, *arguments):
        done = Future()
        if self.errors:
            done.set_exception(self.errors.pop(0))
        else:
            done.set_result(job(*arguments))
        return done


@pytest.fixture
def work(monkeypatch):
    # A clock that a test moves would be taken for an outage, and given back.
    monkeypatch.setattr(worker_module.timekeeping, "keep_time", lambda **_: None)

    def run(*errors):
        monkeypatch.setattr(worker_module, "Pool", lambda *_: AtOnce(*errors))
        worker = worker_module.Worker()
        for _ in range(6):
            worker.work()

    return run


def is_set_aside(table):
    table = fresh(table)
    told = table.host.notices.filter(about="needs_you", table=table).exists()
    return table.paused_at is not None and table.deadline is None and not table.bots_due and told


def test_a_table_of_an_uninstalled_game_is_set_aside_and_starves_no_other(trio, work):
    lost = [vault_table([trio[0]], bots=1) for _ in range(4)]
    gone = StoredContent.objects.create(digest="gone", game="chess", data_format=1, data="{}")
    Table.objects.update(game="chess", content=gone)
    games.game_with.cache_clear()
    other = vault_table([trio[1]], bots=1)
    work()
    assert all(map(is_set_aside, lost))
    assert state(other).guesses[1] is not None
    assert "La mesa de chess necesita" in text_of(client_of(trio[0]).get("/notices/"))


def test_a_refusal_at_a_deadline_sets_the_table_aside_until_its_host_resumes_it(trio, work, now, monkeypatch):
    tries = []

    def refuse(*_):
        tries.append(1)
        raise Refusal(Why.NO_SUCH_VAULT)

    table = vault_table(trio, pace=Pace(DAY))
    now.shift(DAY)
    # As if a worker had been running all day, so that no time is given back.
    Heartbeat.objects.update(at=timezone.now())
    with monkeypatch.context() as patched:
        patched.setattr(Vaults, "expire", refuse)
        work()
        now.shift(1)
        work()
    assert (len(tries), is_set_aside(table)) == (1, True)
    pauses.set_paused(table.pk, trio[0], False)
    now.move_to(fresh(table).deadline)
    Heartbeat.objects.update(at=timezone.now())
    work()
    assert state(table).round == 2


@pytest.mark.parametrize(("deaths", "goes_on"), [(2, True), (3, False)])
def test_a_bot_whose_process_keeps_dying_sets_its_table_aside(trio, work, deaths, goes_on):
    table = vault_table([trio[0]], bots=1)
    work(*[ProcessLost()] * deaths)
    assert (state(table).guesses[1] is not None, is_set_aside(table)) == (goes_on, not goes_on)


def test_a_hint_outlives_its_process_and_a_slow_one_is_refused(trio, monkeypatch):
    table = vault_table(trio)
    monkeypatch.setattr(hints, "pool", AtOnce(ProcessLost()))
    assert hints.hint_for(visit(table, trio[0])).move in visit(table, trio[0]).choices
    monkeypatch.setattr(hints, "pool", AtOnce(TooSlow(), TooSlow()))
    with refused("no_hint"):
        hints.hint_for(visit(table, trio[0]))
    page = client_of(trio[0]).get(f"/tables/{table.pk}/?hint=1")
    assert (page.status_code, "no ha dado con una sugerencia" in text_of(page)) == (200, True)


def bots_only(host):
    return open_table(host, "vaults", 2, bots=2, role=Role.HOST)


def test_one_host_never_has_every_process(trio):
    for _ in range(5):
        bots_only(trio[0])
    queue = BotQueue()
    thinking = queue.claim(3, [])
    assert (len(thinking), queue.claim(1, thinking)) == (2, [])
    other = bots_only(trio[1])
    assert queue.claim(1, thinking) == [other]


def test_the_host_whose_bots_have_thought_least_goes_first(trio):
    greedy, modest, queue = [bots_only(trio[0]) for _ in range(3)], bots_only(trio[1]), BotQueue()
    queue.charge(greedy[0], 1)
    queue.charge(modest, 0.5)
    assert queue.claim(1, []) == [modest]


def test_a_table_where_a_person_waits_goes_before_the_rest(trio):
    ana, bea, _ = trio
    others = [bots_only(ana), bots_only(bea), vault_table([ana], bots=1)]
    waiting, queue = vault_table([ana], bots=1), BotQueue()
    guess(waiting, ana, 1)
    for table in (others[1], waiting):
        queue.charge(table, 1)
    assert queue.claim(1, []) == [waiting]
