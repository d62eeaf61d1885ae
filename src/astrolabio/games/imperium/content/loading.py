"""Reading our own content, and an admin's pack over it."""

from pathlib import Path
from typing import TypeVar

from astrolabio.engine import ContentError, content_files, read_content
from astrolabio.games.imperium.content.checks import faults_of_piece, faults_of_set
from astrolabio.games.imperium.content.pieces import (
    Card,
    Conflict,
    Content,
    Intrigue,
    Leader,
    Piece,
    Space,
    Track,
)

OWN = Path(__file__).parent
P = TypeVar("P", bound=Piece)


class ContentFile(Content, frozen=True):
    # Ids of our own pieces that the pack leaves out.
    remove: tuple[str, ...] = ()


def load(pack: Path | None) -> Content:
    """A pack's piece replaces ours of the same id, or else is added."""
    pieces: dict[str, Piece] = {}
    origins: dict[str, Path] = {}
    for folder in (OWN,) if pack is None else (OWN, pack):
        _read_folder(folder, pieces, origins)

    def all_of(kind: type[P]) -> tuple[P, ...]:
        return tuple(piece for piece in pieces.values() if isinstance(piece, kind))

    content = Content(
        all_of(Track), all_of(Space), all_of(Card), all_of(Intrigue), all_of(Conflict), all_of(Leader)
    )
    for name, piece in pieces.items():
        for fault in faults_of_piece(piece, pieces):
            # One of our own pieces can only be wrong through what the pack took from under it.
            blamed = pack if pack is not None and origins[name].parent == OWN else origins[name]
            raise ContentError(blamed, f"{name}: {fault}")
    for fault in faults_of_set(content):
        raise ContentError(pack or OWN, fault)
    return content


def _read_folder(folder: Path, pieces: dict[str, Piece], origins: dict[str, Path]) -> None:
    files = {path: read_content(path, ContentFile) for path in content_files(folder)}
    for path, file in files.items():
        if not (file.pieces() or file.remove):
            raise ContentError(path, "it declares nothing")
        for name in file.remove:
            if name not in origins:
                raise ContentError(path, f"{name}: there is nothing with this id to remove")
            pieces.pop(name, None)
    declared: dict[str, Path] = {}
    for path, file in files.items():
        for piece in file.pieces():
            name = str(piece.id)
            if name in declared:
                raise ContentError(path, f"{name}: this id is already used in {declared[name].name}")
            if name in pieces and type(pieces[name]) is not type(piece):
                kind = type(pieces[name]).__name__.lower()
                raise ContentError(path, f"{name}: this id belongs to another kind of piece ({kind})")
            pieces[name] = piece
            declared[name] = origins[name] = path
