import os
import uuid
from urllib.parse import urlsplit

import psycopg
import pytest


@pytest.fixture
def new_postgres():
    """Makes empty databases beside that of DATABASE_URL."""
    url = os.environ.get("DATABASE_URL")
    if not url:
        pytest.skip("no PostgreSQL: `.ci/postgres` starts one and runs these tests on it")
    names = []

    def create(how=""):
        names.append(f"astrolabio_{uuid.uuid4().hex}")
        admin.execute(f"CREATE DATABASE {names[-1]} {how}")
        return urlsplit(url)._replace(path=f"/{names[-1]}").geturl()

    with psycopg.connect(url, autocommit=True) as admin:
        yield create
        for name in names:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def database(request):
    """The URL of an empty PostgreSQL database where the tests run on one, and else "" for SQLite."""
    return request.getfixturevalue("new_postgres")() if os.environ.get("DATABASE_URL") else ""
