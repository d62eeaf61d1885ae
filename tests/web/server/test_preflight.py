import shutil

import pytest
from django.core.exceptions import ImproperlyConfigured

from astrolabio.web.server import preflight


@pytest.fixture
def words(vaults, tmp_path, monkeypatch):
    """The toy game's words, in a copy that a test may spoil."""
    shutil.copytree(vaults.folder() / "words", tmp_path / "words")
    monkeypatch.setattr(type(vaults), "folder", classmethod(lambda cls: tmp_path))
    monkeypatch.setattr(preflight, "offered_games", lambda: [vaults])
    return tmp_path / "words" / "vaults.toml"


@pytest.mark.parametrize(
    "text",
    [
        b'a.es = "x',
        b'a.es = "x"',
        b'a.es = "{x"\na.en = "x"',
        b"a.es = 1\na.en = 1",
        'a.es = "ñ"'.encode("cp1252"),
    ],
)
def test_wrong_words_stop_the_start_with_their_file(words, text):
    words.with_name("more.toml").write_bytes(text)
    with pytest.raises(ImproperlyConfigured, match=r"more\.toml: "):
        preflight.check_games()


def test_a_game_that_would_break_the_front_page_stops_the_start(words):
    words.write_text("")
    with pytest.raises(ImproperlyConfigured, match="cannot show vaults"):
        preflight.check_games()


def test_words_that_notepad_saved_are_read(words, vaults):
    words.write_text(words.read_text(), encoding="utf-8-sig")
    preflight.check_games()
    assert vaults.voice("en").say("phase.round", number=2) == "Round 2"
