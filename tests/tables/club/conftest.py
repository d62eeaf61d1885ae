import pytest

from tests.tables.club.helpers import members


@pytest.fixture
def club(site_db):
    return members("Ana", "Bea", "Cruz", "Dani", "Eva", "Fito", "Gala")
