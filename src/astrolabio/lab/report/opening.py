"""How a comparison's report opens: what was changed, and what that did."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, inf
from statistics import NormalDist
from textwrap import shorten
from typing import NamedTuple

from astrolabio.engine import Voice
from astrolabio.lab.intervals import Z
from astrolabio.lab.playing import study_of
from astrolabio.lab.report import sections
from astrolabio.lab.report.naming import Naming
from astrolabio.lab.report.sections import Row
from astrolabio.lab.simulation import Run
from astrolabio.lab.tally import BOT, ENDING, LENGTH, Findings
from astrolabio.variants import VARIANT_WORDS
from astrolabio.variants.differences import Difference, differences
from astrolabio.variants.labels import Labels

# The intervals are normal approximations, which say little with fewer matches than this.
FEWEST_MATCHES = 20
# If nothing differs in this many matches, it differs in under 1 in 100, at 95%: the rule of three.
_ENOUGH_OF_NOTHING = 300
# More changes than this are counted, section by section.
_CHANGES_NAMED = 4


class _Gap(NamedTuple):
    heading: str
    row: Row

    @property
    def errors(self) -> float:
        """How many standard errors the change is from zero."""
        assert self.row.change is not None
        value, low, high = self.row.change
        margin = value - low if value > 0 else high - value
        return 0 if not value else Z * abs(value) / margin if margin > 0 else inf


class Verdict(NamedTuple):
    sentence: str
    # How many more matches would tell. 0 if they have told already.
    more: int = 0


class Comparison:
    def __init__(self, findings: Findings, naming: Naming, unit: str) -> None:
        self.findings = naming.with_new_names(findings)
        self.naming, self.voice, self.unit = naming, naming.voice, naming.name(unit).lower()
        self.matches = min(tally.finished for tally in findings.tallies)
        found = [*sections.win_rates(self.findings), *sections.endings(self.findings)]
        gaps = [_Gap(one.heading, row) for one in found if one.heading != BOT for row in one.rows]
        gaps.append(_Gap(LENGTH[0], sections.mean_length(self.findings)))
        self._gaps = [gap for gap in gaps if gap.row.change and _fewest(gap.row) >= FEWEST_MATCHES]
        # Of twenty rows, one would pass the usual test by chance. Bonferroni's correction allows for that.
        self._needed = NormalDist().inv_cdf(1 - 0.025 / max(1, len(self._gaps)))

    def is_clear(self, heading: str, row: Row) -> bool:
        return _Gap(heading, row) in self._gaps and _Gap(heading, row).errors > self._needed

    def changes(self, options: Sequence[str] = ()) -> str:
        """`options` are those that differ too, already in words."""
        found = differences(self.naming.before, self.naming.after, self.voice)
        few = len(found) <= _CHANGES_NAMED
        named = [*options, *((_briefly(one, self.voice) for one in found) if few else self._counted(found))]
        return (
            self.voice.say("lab.changes", changes="; ".join(named))
            if named
            else self.voice.say("lab.unchanged")
        )

    def _counted(self, found: Sequence[Difference]) -> Iterator[str]:
        labels = Labels(type(self.naming.after), {}, self.voice)
        for section, changes in groupby(found, lambda one: one.part.section):
            counts = Counter(one.how for one in changes if one.part.entry)
            said = [self.voice.say(f"lab.count.{how}", count=count) for how, count in counts.items()]
            yield labels.section(section) + (f" ({', '.join(said)})" if said else "")

    def verdict(self) -> Verdict:
        say, matches = self.voice.say, self.naming.number(self.matches)
        if not self._gaps:
            more = max(1, FEWEST_MATCHES - self.matches)
            return Verdict(say("lab.verdict.too_few", more=more), more)
        gaps = sorted(self._gaps, key=lambda gap: -gap.errors)
        if clear := [gap for gap in gaps if gap.errors > self._needed]:
            # Who wins, then how long it takes. An ending mostly says again who wins.
            wins = [gap for gap in clear if gap.heading not in (ENDING, LENGTH[0])]
            others = sorted((gap for gap in clear if gap not in wins), key=lambda gap: gap.heading == ENDING)
            effects = "; ".join(map(self._effect, [*wins[:1], *others][:2]))
            return Verdict(say("lab.verdict.clear", matches=matches, effects=effects))
        if not gaps[0].errors:
            more = max(0, _ENOUGH_OF_NOTHING - self.matches)
            return Verdict(
                say(f"lab.verdict.{'same_so_far' if more else 'same'}", matches=matches, more=more), more
            )
        more = _rounded_up(self.matches * ((self._needed / gaps[0].errors) ** 2 - 1))
        facts = {"matches": matches, "effect": self._effect(gaps[0]), "more": self.naming.number(more)}
        return Verdict(say("lab.verdict.chance", **facts), more)

    def _effect(self, gap: _Gap) -> str:
        before, after = (cell.estimate.value for cell in gap.row.cells if cell)
        if gap.heading == LENGTH[0]:
            old, new = self.naming.number(before, 1), self.naming.number(after, 1)
            return self.voice.say("lab.effect.length", before=old, after=new, unit=self.unit)
        return self.voice.say(
            "lab.effect.ending" if gap.heading == ENDING else "lab.effect.wins",
            heading=self.naming.name(gap.heading),
            name=self.naming.row(gap.heading, gap.row.name),
            before=self.naming.percent(before),
            after=self.naming.percent(after),
        )


def opening_of(run: Run) -> list[str]:
    """In English. Nothing, if the run compares nothing."""
    if len(run.brief.variants) != 2:
        return []
    old, new = run.brief.variants
    before, after = (study_of(run.job.game, rules.content).game for rules in (old, new))
    naming = Naming(after.voice("en", shared=[VARIANT_WORDS]), before.content, after.content)
    options = [
        f"{name} ({_typed(old.options.get(name))} → {_typed(new.options.get(name))})"
        for name in old.options | new.options
        if old.options.get(name) != new.options.get(name)
    ]
    comparison = Comparison(run.findings, naming, run.study.unit)
    return [comparison.changes(options), comparison.verdict().sentence]


def _typed(option: object) -> str:
    """As the command line takes it."""
    return str(option).lower() if option is None or isinstance(option, bool) else str(option).replace("'", "")


def _briefly(difference: Difference, voice: Voice) -> str:
    title = _short(difference.title)
    if difference.how != "changed" or not difference.details:
        return voice.say(f"lab.change.{difference.how}", name=title)
    details = [
        f"{one.label}: {_short(one.before)} → {_short(one.after)}".removeprefix(": ")
        for one in difference.details
    ]
    return f"{title} ({', '.join(details[:2])}{', …' if details[2:] else ''})"


def _short(text: str) -> str:
    return shorten(text[:200], 48, placeholder="…") or "—"


def _fewest(row: Row) -> int:
    return min(cell.matches if cell else 0 for cell in row.cells)


def _rounded_up(number: float) -> int:
    """To two figures, which is all that such a forecast is good for."""
    step = int(10 ** max(1, len(str(ceil(number))) - 2))
    return max(step, ceil(number / step) * step)
