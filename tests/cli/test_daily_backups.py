"""The site saves itself, and `status` tells of it."""

import json
import os
import shutil
from collections import namedtuple
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from django.db import connection

from astrolabio.tables.admin import site_settings
from astrolabio.tables.admin.caretaker import Caretaker
from astrolabio.tables.models import Backup
from astrolabio.tables.upkeep import daily_backups
from tests.tables.helpers import DAY


@pytest.fixture
def care(command, club, monkeypatch):
    """One look by a caretaker, who makes the backup in this process. Returns the daily backups."""
    monkeypatch.setattr(Caretaker, "_make_backup", lambda _: daily_backups.make())
    free_disk(monkeypatch, 10**11)

    def look(folder=club / "backups", **how):
        command("serve", data=club, meanwhile=lambda: Caretaker().work(**how))
        return sorted(folder.glob("daily-*"))

    return look


def free_disk(monkeypatch, free):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(free))


def status(command, club):
    result = command("status", "--json", data=club)
    told = json.loads(result.stdout)
    assert result.exit_code == bool(told["problems"])
    return told


def test_one_is_made_each_day_and_it_restores(command, club, care, now, tmp_path):
    assert status(command, club)["last_backup"] is None
    (first,) = care()
    told = status(command, club)
    assert told.pop("version")
    made = {"file": str(first), "made": "2027-03-01T12:00:00Z"}
    assert told == {"people": 1, "tables": 0, "last_backup": made, "problems": []}
    assert first.stat().st_mode & 0o077 == 0
    now.shift(DAY - 60)
    assert care() == [first]
    now.shift(120)
    assert len(care()) == 2
    restored = command("restore", first, data=tmp_path / "new").stdout
    assert "1 person, 0 tables, 0 pack files" in restored
    assert "made on 2027-03-0" in restored
    assert not Backup.objects.exists()


def test_seven_daily_and_four_weekly_are_kept():
    kept = []
    for day in range(60):
        kept.append(Backup(pk=day, made=datetime(2027, 1, 1, tzinfo=UTC) + timedelta(days=day)))
        kept = [one for one in kept if one not in daily_backups.surplus(kept)]
    mondays = [date(2027, 2, day) for day in (1, 8, 15, 22)]
    last_week = [date(2027, 2, 23) + timedelta(days=day) for day in range(7)]
    assert [one.made.date() for one in kept] == mondays + last_week


def test_only_its_own_old_backups_and_dead_drafts_are_deleted(command, club, care, now, monkeypatch):
    monkeypatch.setattr(daily_backups, "DAILY_KEPT", 1)
    monkeypatch.setattr(daily_backups, "WEEKLY_KEPT", 0)
    (first,) = care()
    command("backup", by_hand := club / "backups" / "mine.backup", data=club)
    assert status(command, club)["last_backup"]["file"] == str(by_hand)
    (foreign := club / "backups" / "daily-20200101-000000.backup").write_text("another site's")
    (dead := club / "backups" / ".astrolabio-draft-x").mkdir()
    os.utime(dead, (0, 0))
    now.shift(DAY + 1)
    assert len(care()) == 2
    assert [file.exists() for file in (first, dead, by_hand, foreign)] == [False, False, True, True]


def test_a_deleted_backup_does_not_count(command, club, care):
    care()[0].unlink()
    assert status(command, club)["last_backup"] is None
    assert len(care()) == 1


def test_it_never_fills_the_disk_and_says_so(command, club, care, monkeypatch, now):
    free_disk(monkeypatch, 150 * 2**20)
    assert care() == []
    assert "so as not to fill the disk" in status(command, club)["problems"][1]
    free_disk(monkeypatch, 10**11)
    assert care() == []
    assert (len(care(just_started=True)), status(command, club)["problems"]) == (1, [])


def test_the_admin_chooses_the_folder_and_a_missing_one_is_not_made_again(
    command, club, care, tmp_path, settings
):
    care()
    (disk := tmp_path / "disk").mkdir()
    site_settings.set_backup_folder(f' "{disk}" ')
    assert len(care(disk)) == 1
    shutil.rmtree(disk)
    assert care(disk) == []
    assert "no such file or folder" in status(command, club)["problems"][0]
    site_settings.set_backup_folder("")
    assert (len(care()), status(command, club)["problems"]) == (1, [])
    settings.BACKUP_FOLDER = str(tmp_path)
    assert len(care(tmp_path, just_started=True)) == 1


def test_while_one_process_makes_it_no_other_does(care, monkeypatch):
    def make(_):
        monkeypatch.setattr(Caretaker, "_make_backup", lambda _: daily_backups.make())
        Caretaker().work(just_started=True)
        assert not Backup.objects.exists()
        return daily_backups.make()

    monkeypatch.setattr(Caretaker, "_make_backup", make)
    assert len(care()) == 1


def test_a_site_with_no_people_makes_none(command, tmp_path):
    command("serve", data=tmp_path, meanwhile=lambda: Caretaker().work())
    connection.close()
    assert not Path(tmp_path, "backups").exists()
