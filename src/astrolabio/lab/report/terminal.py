"""The findings as plain tables."""

from collections.abc import Callable

from rich.console import Console
from rich.table import Table

from astrolabio.lab.intervals import Estimate
from astrolabio.lab.report import sections
from astrolabio.lab.report.opening import opening_of
from astrolabio.lab.report.sections import Section
from astrolabio.lab.simulation import Run


def print_findings(run: Run, console: Console) -> None:
    findings = run.findings
    if opening := opening_of(run):
        console.print(*opening, "", sep="\n", emoji=False, soft_wrap=True)
    for label, tally in zip(("", "versus: "), findings.tallies, strict=False):
        console.print(
            f"{label}{tally.finished} of {tally.matches} matches finished: "
            f"{tally.decisions:,} decisions in {run.seconds:.1f} s"
        )
    if not any(tally.finished for tally in findings.tallies):
        return
    for section in sections.win_rates(findings):
        console.print("", _table(section, "wins", sections.percent, sections.points))
    for section in sections.endings(findings):
        console.print("", _table(section, "matches", sections.percent, sections.points))
    length = Section("Length", [sections.mean_length(findings)])
    console.print("", _table(length, run.study.unit, sections.amount, lambda by: sections.amount(by, "+")))
    console.print("\nIn brackets, 95% confidence intervals. Everybody who shares a win counts as a winner.")


def _table(
    section: Section, unit: str, figure: Callable[[Estimate], str], change: Callable[[Estimate], str]
) -> Table:
    compared = len(section.rows[0].cells) > 1
    table = Table(section.heading, unit, *(("versus", "change") if compared else ()), box=None)
    for row in section.rows:
        figures = [figure(cell.estimate) if cell else "" for cell in row.cells]
        table.add_row(row.name, *figures, *([change(row.change)] if row.change else []))
    return table
