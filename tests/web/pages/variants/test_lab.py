import itertools

import pytest

from astrolabio.lab import instalments, trials
from astrolabio.tables.models import Experiment, LabTime
from astrolabio.tables.variants.lab_worker import LabWorker
from tests.toy.game import Vaults
from tests.web.helpers import client_of, text_of
from tests.web.pages.variants.helpers import SCRIPT, set_digits, variant_of


@pytest.fixture(autouse=True)
def one_match_an_instalment(monkeypatch):
    """The lab's clock gains 0.6 s each time that it is read, so an instalment costs 1.8 s."""
    ticks = itertools.count()
    monkeypatch.setattr(instalments, "time", type("Clock", (), {"process_time": lambda: 0.6 * next(ticks)}))


def started(person, matches=40):
    client, variant = client_of(person), variant_of(person)
    set_digits(client, variant, 1)
    address = f"/variants/{variant.pk}/lab/"
    client.post(address, {"players": 3, "count": matches})
    return client, address


def work(instalments=1_000):
    worker = LabWorker()
    for _ in range(instalments):
        if not worker.work():
            return


def test_the_report_opens_with_what_changed_and_what_it_did_in_the_readers_language(ana):
    client, address = started(ana)
    work()
    report = text_of(client.get(address))
    assert "Qué cambia: Digits (6 → 1). Su efecto, en 40 partidas de cada versión:" in report
    assert "fases, en lugar de" in report
    assert "What it did, in 40 matches" in text_of(client_of(ana, "en").get(address))


def test_it_shows_progress_stops_and_goes_on_to_the_same_findings(ana, bea):
    client, address = started(ana, 6)
    work(2)
    assert client.get(address, headers=SCRIPT).json() == {"played": 2}
    client.post(f"{address}stop/")
    work()
    assert "La paraste tras 2 de 6 partidas" in text_of(client.get(address))
    client.post(address, {"players": 3, "count": 6})
    started(bea, 6)
    work()
    hers, other = Experiment.objects.all()
    assert (hers.status, hers.played, hers.findings) == ("done", 6, other.findings)


def test_people_take_turns_however_many_experiments_each_has(ana, bea):
    for person in (ana, ana, ana, bea):
        started(person)
    work(6)
    assert [one.played for one in Experiment.objects.order_by("pk")] == [3, 0, 0, 3]


def test_lab_time_runs_out_for_the_day_and_deleting_the_variant_does_not_bring_it_back(ana, settings, now):
    settings.LIMITS = "lab_minutes_per_day=1"
    client, address = started(ana, 100)
    work()
    assert "se acabó tras 34 de 100" in text_of(client.get(address))
    client.post(address.replace("lab/", "delete/"))
    client, address = started(ana)
    assert "Has gastado tus 1 minutos" in text_of(client.get(address))
    now.shift(86_400)
    client.post(address, {"count": 1})
    work()
    assert LabTime.objects.get().seconds < 2


def test_a_variant_that_changes_nothing_is_not_compared(ana):
    answer = client_of(ana).post(f"/variants/{variant_of(ana).pk}/lab/", follow=True)
    assert ("nada que comparar" in text_of(answer), Experiment.objects.count()) == (True, 0)


def loop_for_ever(*_):
    while True:
        pass


def test_a_move_that_loops_is_cut_off_in_the_lab_and_in_a_trial(ana, monkeypatch):
    client, address = started(ana)
    monkeypatch.setattr(Vaults, "apply", loop_for_ever)
    for module in (instalments, trials):
        monkeypatch.setattr(module, "MOST_SECONDS", 0.2)
    work()
    assert "una no acababa" in text_of(client.get(address))
    set_digits(client, ana.variants.get(), 2)
    assert "efectos que se repitan sin fin" in text_of(client.post(address))
