"""What the commands do. Results go to standard output; problems, warnings and chatter to standard error."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec
import typer

from astrolabio.engine import ContentError, Refusal
from astrolabio.forum.files import read_text, write_all
from astrolabio.forum.language import system_language
from astrolabio.forum.markup.writers import Format, write
from astrolabio.games.imperios.game import Imperios
from astrolabio.games.imperios.referee import chances, minutes
from astrolabio.games.imperios.referee.galaxy import new_galaxy
from astrolabio.games.imperios.referee.papers import Paper, papers
from astrolabio.games.imperios.referee.position.reading import read_position
from astrolabio.games.imperios.referee.position.writing import write_position
from astrolabio.games.imperios.referee.summary import summary
from astrolabio.games.imperios.referee.turn import Reading, Resolution, fresh_seed, read_turn, resolve
from astrolabio.games.imperios.referee.wording import Spokesman
from astrolabio.games.imperios.text.orders.faults import Fault, Problem, Unusable
from astrolabio.games.imperios.text.orders.lexicon import language_of

BAD_INPUT = 2


class Outputs(NamedTuple):
    position: Path | None
    reports: Path | None
    markup: Format
    force: bool


class Console:
    def __init__(self, language: str | None, pack: Path | None = None) -> None:
        try:
            self.game = Imperios(Imperios.load_content(pack))
        except ContentError as error:
            _tell(f"Error: {error}")
            raise typer.Exit(BAD_INPUT) from error
        self.language_is_chosen = language is not None
        self.language = str(language or system_language())
        self.spokesman = Spokesman(self.game, self.language)

    def referee(
        self, position: Path, orders: Path, seed: int | None, outputs: Outputs, check: bool, as_json: bool
    ) -> None:
        reading = self._read(position, orders)
        for aside in self._asides(reading):
            _tell(aside)
        if check and not as_json:
            _print(write(minutes.understanding(reading, self.spokesman), Format.PLAIN))
        self._reject(reading.problems, orders)
        if check:
            if as_json:
                _print_json({"understood": minutes.clean_orders(reading, self.spokesman)})
            return
        resolution = resolve(self.game, reading, used := fresh_seed() if seed is None else seed)
        written = list(papers(self.game, resolution, self.language))
        self._save(resolution, written, outputs, [position, orders])
        if seed is None:
            _tell(self._say("seed", seed=str(used)))
        if as_json:
            _print_json(summary(resolution))
        else:
            _print(write(minutes.results(self.game, resolution, self.language), outputs.markup))
            _print(write(written[0].document, outputs.markup))

    def galaxy(
        self, empires: Sequence[str], options: object, design: bool, seed: int | None, outputs: Outputs
    ) -> None:
        with self._rejecting():
            resolution = new_galaxy(
                self.game, empires, options, fresh_seed() if seed is None else seed, design
            )
        written = list(papers(self.game, resolution, self.language))
        self._save(resolution, written, outputs, [])
        _print(write(written[0].document, outputs.markup))

    def odds(self, modifier: int, difficulty: int, as_json: bool) -> None:
        if as_json:
            _print_json(chances.as_data(modifier, difficulty))
        else:
            _print(write(chances.as_document(modifier, difficulty, self.spokesman.voice), Format.PLAIN))

    def _read(self, position: Path, orders: Path) -> Reading:
        with self._rejecting():
            position_text, orders_text = read_text(position), read_text(orders)
        if not self.language_is_chosen:
            self.language = language_of(orders_text) or self.language
        self.spokesman = Spokesman(self.game, self.language)
        with self._rejecting(position):
            start = read_position(position_text, self.game.content)
        self.spokesman = Spokesman(self.game, self.language, start.state)
        return read_turn(self.game, start, orders_text)

    def _asides(self, reading: Reading) -> Iterator[str]:
        if reading.transcript.chatter:
            yield self._say("chatter") + ":"
            yield from (f"  {self.spokesman.quote(line)}" for line in reading.transcript.chatter)
        for remark in reading.remarks:
            yield self._say("warning", text=self.spokesman.remark(remark))

    def _save(
        self, resolution: Resolution, written: list[Paper], outputs: Outputs, inputs: list[Path]
    ) -> None:
        texts = {}
        if outputs.reports is not None:
            for paper in written:
                texts[outputs.reports / (paper.stem + outputs.markup.suffix)] = write(
                    paper.document, outputs.markup
                )
        with self._rejecting():
            if outputs.position is not None:
                if outputs.position.resolve() in {
                    part.resolve() for path in texts for part in (path, *path.parents)
                }:
                    raise Refusal(Fault.OUTPUTS_CLASH, file=str(outputs.position))
                texts[outputs.position] = write_position(resolution.next, self.game.content)
            write_all(texts, inputs, outputs.force)
        for path in texts:
            _tell(self._say("wrote", file=str(path)))

    @contextmanager
    def _rejecting(self, file: Path | None = None) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._reject([Problem(refusal)], file)
        except Unusable as unusable:
            self._reject(unusable.problems, file)

    def _reject(self, problems: Sequence[Problem], file: Path | None) -> None:
        if not problems:
            return
        if file is not None:
            _tell(self._say("problems", count=len(problems), file=str(file)))
        for problem in problems:
            _tell(("- " if file else "Error: ") + self.spokesman.problem(problem))
        raise typer.Exit(BAD_INPUT)

    def _say(self, key: str, /, **facts: object) -> str:
        return self.spokesman.voice.say(f"referee.{key}", **facts)


def _print(text: str) -> None:
    """On Windows, output that goes to a file has an encoding that lacks some of our signs."""
    encoding = sys.stdout.encoding or "utf-8"
    plain = text if encoding.lower().startswith("utf") else text.replace("−", "-")
    typer.echo(plain.encode(encoding, "replace").decode(encoding))


def _print_json(value: object) -> None:
    typer.echo(msgspec.json.format(msgspec.json.encode(value)))


def _tell(text: str) -> None:
    typer.echo(text, err=True)
