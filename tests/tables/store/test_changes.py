from django.db import connection

from astrolabio.tables.store import changes


def test_a_doorbell_rings_once_for_its_own_topic(db, monkeypatch, django_capture_on_commit_callbacks):
    monkeypatch.setattr(connection, "vendor", "sqlite")
    lab, club = changes.Doorbell(changes.LAB), changes.Doorbell(changes.CLUB)
    with django_capture_on_commit_callbacks(execute=True):
        changes.announce(changes.LAB)
        assert not lab.wait(0)
    assert (lab.wait(0), lab.wait(0), club.wait(0)) == (True, False, False)
