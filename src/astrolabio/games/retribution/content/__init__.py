"""The figures that the rulebook leaves open. A file in an admin's pack replaces the one of its name."""

from pathlib import Path

from astrolabio.engine import ContentError, read_content
from astrolabio.games.retribution.content.types import Content, Incidents, Missions, Voyage

FOLDER = Path(__file__).parent


def load(pack: Path | None) -> Content:
    files = {file.name: file for file in FOLDER.glob("*.toml")}
    for file in sorted(pack.iterdir()) if pack else ():
        if file.suffix.lower() != ".toml" or file.name.startswith("."):
            continue
        if file.name.lower() not in files:
            raise ContentError(file, f"Retribution's content files are {', '.join(sorted(files))}")
        files[file.name.lower()] = file
    return Content(
        read_content(files["voyage.toml"], Voyage),
        read_content(files["incidents.toml"], Incidents),
        read_content(files["missions.toml"], Missions),
    )
