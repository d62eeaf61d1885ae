"""The findings as rows of estimates, which the terminal and the page both show."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from astrolabio.lab.intervals import Estimate, Sample
from astrolabio.lab.tally import BOT, ENDING, LENGTH, SEAT, Findings, Key, Tally


@dataclass(frozen=True)
class Cell:
    estimate: Estimate
    matches: int
    # For a card or an action, how many times it was used in each finished match, on average.
    times: float = 0.0


@dataclass(frozen=True)
class Row:
    name: str
    # One for each variant, or None if it never came up there.
    cells: Sequence[Cell | None]
    change: Estimate | None

    @property
    def changed(self) -> bool:
        return self.change is not None and not self.change.low <= 0 <= self.change.high


@dataclass(frozen=True)
class Section:
    heading: str
    rows: Sequence[Row]


def win_rates(findings: Findings) -> list[Section]:
    sections = _sections(findings, lambda tally: tally.traits)
    return [section for section in sections if section.heading != BOT or len(section.rows) > 1]


def uses(findings: Findings) -> list[Section]:
    return _sections(findings, lambda tally: tally.uses)


def endings(findings: Findings) -> list[Section]:
    reasons = {reason for tally in findings.tallies for reason in tally.endings}

    def shares(tally: Tally) -> dict[Key, Sample]:
        counts = {reason: tally.endings[reason] for reason in reasons if tally.finished}
        return {(ENDING, reason): Sample(tally.finished, count, count) for reason, count in counts.items()}

    return _sections(findings, shares)


def mean_length(findings: Findings) -> Row:
    samples = [
        sum((Sample.of(length, times) for length, times in tally.lengths.items()), Sample())
        for tally in findings.tallies
    ]
    cells = [Cell(sample.mean(), sample.count) if sample.count else None for sample in samples]
    return Row("Mean", cells, _change(cells, findings.changes.get(LENGTH)))


def percent(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({100 * estimate.low:.0f}–{100 * estimate.high:.0f})"


def amount(estimate: Estimate, sign: str = "", scale: int = 1) -> str:
    value, low, high = (format(scale * figure, f"{sign}.1f").replace("-", "−") for figure in estimate)
    return value if "inf" in high else f"{value} ({low} to {high})"


def points(change: Estimate) -> str:
    return amount(change, "+", 100)


def _sections(findings: Findings, samples_of: Callable[[Tally], Mapping[Key, Sample]]) -> list[Section]:
    samples = [samples_of(tally) for tally in findings.tallies]
    rows: dict[str, list[Row]] = {}
    for key in sorted({key for each in samples for key in each}):
        cells = [
            Cell(each[key].rate(), each[key].count, tally.times_used[key] / tally.finished)
            if key in each
            else None
            for each, tally in zip(samples, findings.tallies, strict=True)
        ]
        rows.setdefault(key[0], []).append(Row(key[1], cells, _change(cells, findings.changes.get(key))))
    headings = sorted(rows, key=lambda heading: (heading != BOT, heading == SEAT, len(rows[heading])))
    return [Section(heading, sorted(rows[heading], key=_rank)) for heading in headings]


def _rank(row: Row) -> float:
    """Numbered rows keep their order, and the rest go from the best down."""
    return int(row.name) if row.name.isdecimal() else -next(filter(None, row.cells)).estimate.value


def _change(cells: Sequence[Cell | None], paired: Sample | None) -> Estimate | None:
    """How a row changed. If both variants had it on the same seeds, pairing them narrows the interval."""
    if len(cells) != 2 or cells[0] is None or cells[1] is None:
        return None
    if paired is not None and paired.count == cells[0].matches == cells[1].matches:
        return paired.mean()
    return cells[1].estimate.less(cells[0].estimate)
