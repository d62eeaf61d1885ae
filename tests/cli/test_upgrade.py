"""A restore migrates on SQLite, so only an upgrade in place runs the data migrations on PostgreSQL."""

import lzma
import shutil

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.executor import MigrationExecutor

from astrolabio.tables.upkeep.copying import COPY, copy_rows, opened
from tests.released.releases import each_release


def rows():
    """Without what a migration dates with the moment at which it runs."""
    found = {}
    for model in apps.get_app_config("tables").get_models():
        fields = [one.attname for one in model._meta.fields if one.name not in ("last_seen", "host_seen")]
        found[model.__name__] = list(model.objects.order_by("pk").values_list(*fields))
    return {name: found[name] for name in found.keys() - {"Installation", "SiteSettings"}}


@each_release
def test_a_released_site_upgrades_on_postgres_to_the_same_rows_as_on_sqlite(
    command, release, tmp_path, new_postgres, now
):
    url, backup = new_postgres(), tmp_path / "backup"
    backup.write_bytes(lzma.decompress((release.folder / "site.xz").read_bytes()))
    command("restore", backup, data=tmp_path / "sqlite")
    command("serve", data=tmp_path / "sqlite")
    expected = rows()

    folder = shutil.copytree(
        tmp_path / "sqlite", tmp_path / "postgres", ignore=shutil.ignore_patterns("astro*", "inst*")
    )
    assert command("status", data=folder, url=url).exit_code == 2
    with opened(backup):
        latest = dict(sorted(MigrationExecutor(connections[COPY]).loader.applied_migrations))
        MigrationExecutor(connection).migrate(list(latest.items()))
        copy_rows(COPY, DEFAULT_DB_ALIAS)
    assert "The database is upgraded" in command("serve", data=folder, url=url).stderr
    assert (connection.vendor, len(expected["Table"]) >= len(release.tables)) == ("postgresql", True)
    for name, found in rows().items():
        assert found == expected[name], name
