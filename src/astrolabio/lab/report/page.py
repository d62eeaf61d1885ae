"""The findings as one HTML page that needs no other file and no script."""

import json
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from astrolabio.lab.report import sections
from astrolabio.lab.report.opening import opening_of
from astrolabio.lab.report.sections import Section
from astrolabio.lab.simulation import Run
from astrolabio.lab.tally import Tally
from astrolabio.widgets.templating import environment

_MOST_COLUMNS = 24


class Column(NamedTuple):
    label: str
    # Of each variant's finished matches.
    shares: Sequence[float]


def html(run: Run) -> str:
    findings, voice = run.findings, run.study.voice
    endings = sections.endings(findings)
    reasons = [row.name for section in endings for row in section.rows]
    page = environment(Path(__file__).with_name("templates")).get_template("report.html")
    return page.render(
        run=run,
        opening=opening_of(run),
        job=run.job,
        game=run.study.game.name,
        unit=run.study.unit,
        variants=[
            (json.dumps(rules.options, ensure_ascii=False), variant.pack and variant.pack.name, tally)
            for rules, variant, tally in zip(
                run.brief.variants, run.job.variants, findings.tallies, strict=True
            )
        ],
        win_rates=sections.win_rates(findings),
        endings=endings,
        sentences={name: voice.say(f"ending.{name}") for name in reasons if voice.knows(f"ending.{name}")},
        length=sections.mean_length(findings),
        columns=histogram(findings.tallies),
        uses=sections.uses(findings),
        axis_end=_axis_end,
        percent=sections.percent,
        points=sections.points,
        amount=sections.amount,
    )


def histogram(tallies: Sequence[Tally]) -> list[Column]:
    lengths = [length for tally in tallies for length in tally.lengths]
    if not lengths:
        return []
    width = ceil((max(lengths) - min(lengths) + 1) / _MOST_COLUMNS)
    spans = [range(start, start + width) for start in range(min(lengths), max(lengths) + 1, width)]
    return [
        Column(
            str(span[0]) if width == 1 else f"{span[0]}–{span[-1]}",
            [sum(tally.lengths[length] for length in span) / max(1, tally.finished) for tally in tallies],
        )
        for span in spans
    ]


def _axis_end(section: Section) -> float:
    """The first multiple of 20% that holds every interval."""
    highest = max(cell.estimate.high for row in section.rows for cell in row.cells if cell)
    return min(5, ceil(highest * 5)) / 5
