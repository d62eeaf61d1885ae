"""The figures that the rulebook leaves open. A file in an admin's pack replaces the one of its name."""

from pathlib import Path

from astrolabio.engine import read_content, replaced_files
from astrolabio.games.retribution.content.types import Content, Incidents, Missions, Voyage

FOLDER = Path(__file__).parent


def load(pack: Path | None) -> Content:
    files = replaced_files(FOLDER, pack)
    return Content(
        read_content(files["voyage.toml"], Voyage),
        read_content(files["incidents.toml"], Incidents),
        read_content(files["missions.toml"], Missions),
    )
