"""Telling whether a database is older or newer than this release."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Max

from astrolabio.engine.registry import installed_games
from astrolabio.tables.models import Table
from astrolabio.tables.upkeep.folder import SiteError
from astrolabio.tables.upkeep.speech import say

_MIGRATION_LOCK = 0x61737472


class NewerData(SiteError):
    def __init__(self, what: str) -> None:
        super().__init__(say("data.newer", what=what))


def is_behind(alias: str = DEFAULT_DB_ALIAS) -> bool:
    """Whether it holds a site that needs migrating. Raises `NewerData`."""
    executor = MigrationExecutor(connections[alias])
    applied = executor.loader.applied_migrations
    if unknown := sorted(set(applied) - set(executor.loader.disk_migrations)):
        raise NewerData(say("data.newer.migration", name=".".join(unknown[0])))
    if any(app == "tables" for app, _ in applied):
        _check_game_formats(alias)
    return bool(applied and executor.migration_plan(executor.loader.graph.leaf_nodes()))


def applied(alias: str) -> bool:
    """Whether any of the site's migrations has been applied."""
    return any(app == "tables" for app, _ in MigrationRecorder(connections[alias]).applied_migrations())


def require_utf8() -> None:
    """In any other encoding, PostgreSQL refuses some names and posts, or counts their length in bytes."""
    connection = connections[DEFAULT_DB_ALIAS]
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SHOW server_encoding")
            (encoding,) = cursor.fetchone()
        if encoding != "UTF8":
            raise SiteError(say("data.not_utf8", encoding=encoding))


def migrate(alias: str = DEFAULT_DB_ALIAS) -> None:
    executor = MigrationExecutor(connections[alias])
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        with _collecting_eagerly():
            call_command("migrate", database=alias, verbosity=0, skip_checks=True)


@contextmanager
def _collecting_eagerly() -> Iterator[None]:
    """Each migration copies the models, in cycles. Left to pile up, they make the server 25 MB larger."""
    usual = gc.get_threshold()
    gc.freeze()
    gc.collect()
    gc.set_threshold(usual[0], 2, 2)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()


@contextmanager
def alone() -> Iterator[None]:
    """Of several servers that start together, one migrates and the others wait."""
    connection = connections[DEFAULT_DB_ALIAS]
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
    try:
        yield
    finally:
        connection.close()


def _check_game_formats(alias: str) -> None:
    newest = dict(Table.objects.using(alias).values_list("game").annotate(Max("state_format")))
    for game in installed_games():
        if newest.get(game.id, 0) > game.data_format:
            raise NewerData(say("data.newer.format", number=newest[game.id], game=game.id))
