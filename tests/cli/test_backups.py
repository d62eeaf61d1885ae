"""A command that says that the site is saved has saved that site, whole. One that cannot know refuses."""

import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection

from astrolabio.tables.models import Person


@pytest.fixture
def file(tmp_path):
    return tmp_path / "club.backup"


def a_guest_arrives():
    session = SessionStore()
    session["invitations"] = ["one"]
    session.save()


def as_release_1_left_it(folder):
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM tables_installation")
    (folder / "installation.json").unlink()


def files_in(backup):
    with closing(sqlite3.connect(backup)) as saved:
        return dict(saved.execute("SELECT name, data FROM astrolabio_files"))


def names():
    return sorted(Person.objects.values_list("name", flat=True))


def assert_refused(result, cause):
    assert (result.exit_code, result.stdout) == (2, ""), result.output
    assert cause in result.stderr


def add_pack(folder, name="cards.toml", text="# mine"):
    folder.mkdir(parents=True)
    (folder / name).write_text(text)


@pytest.mark.parametrize("stale_key_file", [True, False])
@pytest.mark.parametrize("release_1", [True, False])
def test_a_backup_needs_the_key_with_which_the_site_is_served(command, club, file, stale_key_file, release_1):
    command("serve", data=club, key="the real one", meanwhile=a_guest_arrives)
    if release_1:
        as_release_1_left_it(club)
    if not stale_key_file:
        (club / "secret-key").unlink()
    for key in ("", "a mistyped one"):
        assert_refused(command("backup", file, data=club, key=key), "ASTROLABIO_SECRET_KEY")
    assert (file.exists(), (club / "secret-key").exists()) == (False, stale_key_file)
    assert command("backup", file, data=club, key="the real one").exit_code == 0
    assert files_in(file) == {"secret-key": b"the real one"}


def test_leaving_the_key_out_logs_nobody_out_and_signs_no_dead_link(command, club):
    command("serve", data=club, key="the real one", meanwhile=a_guest_arrives)
    assert_refused(command("serve", data=club), "guests would lose their games")
    assert_refused(command("user", "reset", "Ana", data=club), "ASTROLABIO_SECRET_KEY")
    assert command("user", "add", "Bea", data=club).exit_code == 0
    assert "everybody is logged out" in command("serve", data=club, key="a new one").stderr


def test_a_backup_is_not_restored_under_a_key_that_would_lose_its_guests(command, club, file, tmp_path):
    command("serve", data=club, meanwhile=a_guest_arrives)
    command("backup", file, data=club)
    assert_refused(command("restore", file, data=tmp_path / "new", key="another"), "not the backup's")


def test_a_backup_holds_every_pack_that_the_site_plays_with(command, club, file, tmp_path):
    add_pack(tmp_path / "elsewhere", "v1..2.toml")
    add_pack(club / "packs" / "imperium", "CARDS.TOML")
    (club / "packs" / "imperios").symlink_to(tmp_path / "elsewhere")
    command("backup", file, data=club)
    assert command("restore", file, data=tmp_path / "new").exit_code == 0
    restored = sorted(found.name for found in (tmp_path / "new" / "packs").glob("*/*"))
    assert restored == ["CARDS.TOML", "v1..2.toml"]
    shutil.rmtree(tmp_path / "elsewhere")
    assert_refused(command("backup", file, "--force", data=club), "a link to a folder that is not there")


def test_a_restore_leaves_exactly_the_backups_packs_and_writes_through_no_link(command, club, file, tmp_path):
    add_pack(tmp_path / "elsewhere", text="# then")
    (club / "packs").mkdir()
    (club / "packs" / "imperios").symlink_to(tmp_path / "elsewhere")
    command("backup", file, data=club)
    (tmp_path / "elsewhere" / "cards.toml").write_text("# now")
    add_pack(club / "packs" / "imperium")
    command("user", "add", "Bea", data=club)
    assert_refused(command("restore", file, data=club), "--force")
    assert command("restore", file, "--force", data=club).exit_code == 0
    assert names() == ["Ana"]
    assert [(f.parent.name, f.read_text()) for f in club.glob("packs/*/*")] == [("imperios", "# then")]
    assert (tmp_path / "elsewhere" / "cards.toml").read_text() == "# now"
    (saved,) = club.glob("backups/*.sqlite3")
    command("restore", saved, "--force", data=club)
    assert (names(), len(list(club.glob("packs/*/*")))) == (["Ana", "Bea"], 2)


@pytest.mark.parametrize("start", [0, 4096 * 3])
def test_a_damaged_database_is_never_saved_and_is_set_aside_by_a_restore(command, club, file, start):
    command("backup", file, data=club)
    connection.close()
    stored = club / "astrolabio.sqlite3"
    damaged = stored.read_bytes()[:start].ljust(stored.stat().st_size, b"x")
    stored.write_bytes(damaged)
    assert command("backup", file, "--force", data=club).exit_code == 2
    assert_refused(command("restore", file, data=club), "--force")
    assert "set aside" in command("restore", file, "--force", data=club).stdout
    assert names() == ["Ana"]
    assert [kept.read_bytes() for kept in club.glob("backups/*/astrolabio.sqlite3")] == [damaged]


def test_half_a_backup_or_one_with_a_stray_file_changes_nothing(command, club, file, tmp_path):
    command("backup", file, data=club)
    (half := tmp_path / "half").write_bytes(file.read_bytes()[:50_000])
    with closing(sqlite3.connect(file)) as saved, saved:
        saved.execute("INSERT INTO astrolabio_files VALUES ('packs/../../stray', x'00')")
    command("user", "add", "Bea", data=club)
    for wrong in (half, file):
        assert_refused(command("restore", wrong, "--force", data=club), "not a whole backup")
    assert (names(), (club / "stray").exists()) == (["Ana", "Bea"], False)


def test_a_backup_never_replaces_one_of_the_sites_own_files(command, club):
    assert_refused(command("backup", club / "astrolabio.sqlite3", "--force", data=club), "own files")


def test_nothing_is_restored_under_a_running_site(command, club, file):
    command("backup", file, data=club)
    tried = []
    command(
        "serve", data=club, meanwhile=lambda: tried.append(command("restore", file, "--force", data=club))
    )
    assert_refused(tried[0], "is running")


@pytest.mark.parametrize("line", [("backup", "x"), ("user", "admin", "Ana"), ("user", "reset", "Ana")])
def test_a_mistyped_folder_makes_no_site(command, tmp_path, line):
    assert_refused(command(*line, data=tmp_path / "typo"), "there is no site")
    assert list(tmp_path.iterdir()) == []


def test_a_new_site_is_announced_and_only_its_owner_can_read_it(command, tmp_path):
    tmp_path.chmod(0o755)
    first, second = (command("user", "add", name, data=tmp_path) for name in ("Ana", "Bea"))
    assert ("a new, empty one" in first.stderr, len(first.stdout.split()), second.stderr) == (True, 1, "")
    secret = [*tmp_path.glob("astrolabio.sqlite3*"), tmp_path / "secret-key"]
    assert [found.stat().st_mode & 0o077 for found in secret] == [0] * 4


def test_an_older_sites_database_is_made_private(command, club):
    (club / "astrolabio.sqlite3").chmod(0o644)
    assert "new, empty" not in command("serve", data=club).output
    assert {found.stat().st_mode & 0o077 for found in club.glob("astrolabio.sqlite3*")} == {0}


def test_a_site_whose_database_is_lost_does_not_start_again_empty_unasked(command, club):
    (club / "astrolabio.sqlite3").unlink()
    assert_refused(command("serve", data=club), "is missing or empty")
    shutil.rmtree(club)
    assert "This is a new, empty site" in command("serve", data=club).stdout


def test_after_a_move_to_postgres_only_that_database_is_the_site(command, club, file, tmp_path, new_postgres):
    first, second = new_postgres(), new_postgres()
    command("backup", file, data=club)
    assert_refused(command("serve", data=club, url=first), "is empty")
    assert command("restore", file, data=club, url=first).exit_code == 0
    later = tmp_path / "later"
    for line in (("backup", later), ("serve",), ("user", "add", "Bea")):
        assert_refused(command(*line, data=club), "DATABASE_URL")
    key = (club / "secret-key").read_text()
    assert_refused(command("backup", later, data=tmp_path, url=first, key=key), "not the data folder")
    assert_refused(command("backup", later, data=club, url=second), "is empty")
    command("user", "add", "Bea", data=club, url=first)
    command("backup", later, data=club, url=first)
    command("restore", later, data=club, url=second)
    assert names() == ["Ana", "Bea"]
    assert_refused(command("backup", later, "--force", data=club, url=first), "not the data folder")


def test_a_damaged_postgres_is_set_aside_by_a_restore(command, club, file, new_postgres):
    url = new_postgres()
    command("backup", file, data=club)
    command("restore", file, data=club, url=url)
    command("user", "add", "Bea", data=club, url=url)
    assert "is saved in" in command("restore", file, "--force", data=club, url=url).stdout
    with psycopg.connect(url) as damaged:
        damaged.execute("DROP TABLE tables_snapshot")
    assert "moved to the schema" in command("restore", file, "--force", data=club, url=url).stdout
    assert names() == ["Ana"]


def test_a_postgres_that_is_not_in_utf8_is_refused(command, tmp_path, new_postgres):
    url = new_postgres("ENCODING 'SQL_ASCII' TEMPLATE template0")
    assert_refused(command("serve", data=tmp_path, url=url), "SQL_ASCII")
