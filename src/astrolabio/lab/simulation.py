"""Playing many matches between bots."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from pathlib import Path

from msgspec import Struct

from astrolabio.engine.match import Match
from astrolabio.lab.crews import Crew, cluster_crew, local_crew
from astrolabio.lab.job import Brief, Job, brief_of
from astrolabio.lab.playing import DECISION_LIMIT, Batch, MatchToSave, decisions, study_of
from astrolabio.lab.tally import BOT, SEAT, Findings, Tally

__all__ = ["Job", "Run", "Summary", "WorkLost", "play_out", "simulate"]

# Long enough that handing a batch over costs little, and short enough that Ctrl-C loses little.
_BATCH_SECONDS = 0.25
_LARGEST_BATCH = 50
_FAULTS_LISTED = 10


class Summary(Struct, frozen=True, kw_only=True):
    matches: int
    finished: int
    decisions: int
    seconds: float
    wins_by_seat: list[float]
    wins_by_bot: dict[str, float]
    endings: dict[str, int]
    crashed: int
    interrupted: bool
    versus: "Summary | None" = None


class WorkLost(Exception):
    """The workers themselves failed. A match that crashes does not raise this."""


class Run:
    """A job under way. Whenever it stops, it holds the findings of the matches played so far."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.brief = brief_of(job)
        self.study = study_of(job.game, self.brief.variants[0].content)
        self.findings = Findings.none(len(job.variants))
        self.seconds = 0.0
        # The first few matches that crashed or never ended.
        self.faults: list[str] = []

    @property
    def played(self) -> int:
        return self.findings.tallies[0].matches

    @property
    def failed(self) -> int:
        return sum(tally.matches - tally.finished for tally in self.findings.tallies)

    def play(
        self, workers: int = 1, cluster: str | None = None, on_progress: Callable[[], object] = lambda: None
    ) -> None:
        started = time.perf_counter()
        numbers = range(self.job.first, self.job.first + self.job.matches)
        try:
            with local_crew(min(workers, len(numbers))) if cluster is None else cluster_crew(cluster) as crew:
                for batch in _batches(crew, self.brief, numbers):
                    for match in batch.to_save:
                        self._keep(match)
                    # One assignment, so that Ctrl-C cannot leave a batch half counted.
                    self.findings += batch.findings
                    on_progress()
        finally:
            self.seconds = time.perf_counter() - started

    def summary(self) -> Summary:
        first, *others = self.findings.tallies
        return self._summary(first, self._summary(others[0], None) if others else None)

    def _summary(self, tally: Tally, versus: Summary | None) -> Summary:
        return Summary(
            matches=tally.matches,
            finished=tally.finished,
            decisions=tally.decisions,
            seconds=round(self.seconds, 3),
            wins_by_seat=[float(tally.wins.get((SEAT, str(seat)), 0)) for seat in range(self.job.players)],
            wins_by_bot={bot: float(tally.wins.get((BOT, bot), 0)) for bot in self.job.bots},
            endings=dict(sorted(tally.endings.items())),
            crashed=tally.crashed,
            interrupted=tally.matches < self.job.matches,
            versus=versus,
        )

    def _keep(self, match: MatchToSave) -> None:
        job, number, repeat = self.job, match.number, 2
        name = f"{job.game}-{job.seed}-{number:05}{'-versus' if match.variant else ''}"
        folder = (match.fault and job.crashes) or job.save
        # An earlier run's failure may have had other options, and be the only evidence of it.
        while match.fault and folder and (folder / f"{name}.txt").exists():
            name, repeat = f"{name.partition('~')[0]}~{repeat}", repeat + 1
        if folder and match.record:
            _write(folder / f"{name}.json", match.record)
        if match.fault:
            which = f"Match {number}, whose seed is {self.brief.seed_of(number)!r}"
            if folder:
                replay = f"To play it alone, run the same command with --first {number} --matches 1."
                _write(folder / f"{name}.txt", f"{which}, failed.\n{replay}\n\n{match.fault}".encode())
            if len(self.faults) < _FAULTS_LISTED:
                self.faults.append(f"{which}: {f'see {folder / name}.txt' if folder else match.fault}")


def simulate(job: Job, workers: int = 1, cluster: str | None = None) -> Summary:
    """The same job gives the same summary, `seconds` apart, with any workers."""
    run = Run(job)
    run.play(workers, cluster)
    return run.summary()


def play_out(match: Match, bots: Sequence[str], limit: int = DECISION_LIMIT) -> int:
    """Plays to the end, rotating among the waiting seats, and counts the decisions."""
    return sum(1 for _ in decisions(match, bots, limit))


def _batches(crew: Crew, brief: Brief, numbers: range) -> Iterator[Batch]:
    """Hands out only a few batches at a time, so that memory does not grow with the number of matches."""
    out: set[Future[Batch]] = set()
    size = 1
    while numbers or out:
        try:
            capacity = crew.capacity()
            while numbers and len(out) < capacity:
                # Batches shrink towards the end, so that all workers finish together.
                taken = max(1, min(size, len(numbers) // capacity))
                out.add(crew.submit(brief, numbers[:taken]))
                numbers = numbers[taken:]
            done = wait(out, return_when=FIRST_COMPLETED).done.pop()
            out.remove(done)
            batch = done.result()
        except Exception as error:
            raise WorkLost(f"{type(error).__name__}: {error}") from error
        pace = batch.findings.tallies[0].matches / batch.seconds
        size = min(_LARGEST_BATCH, 2 * size + 1, round(pace * _BATCH_SECONDS))
        yield batch


def _write(file: Path, data: bytes) -> None:
    """Writes a draft and renames it, so that Ctrl-C never leaves half a file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.part")
    try:
        draft.write_bytes(data)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
