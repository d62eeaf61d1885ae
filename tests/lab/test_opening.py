from collections import Counter

from msgspec.structs import replace

from astrolabio.engine import Text
from astrolabio.lab.intervals import Sample
from astrolabio.lab.report.naming import Naming
from astrolabio.lab.report.opening import Comparison
from astrolabio.lab.tally import Findings, Tally
from tests.lab.helpers import simulate
from tests.variants.toy import OWN, voice

DEARER = replace(OWN, cards=(replace(OWN.cards[0], cost=5), OWN.cards[1]))


def compared(matches, *wins, names=("Spy", "Spy"), content=DEARER, language="en"):
    tallies = tuple(
        Tally(
            matches,
            endings=Counter(time=matches),
            lengths=Counter({9: matches}),
            traits={("Card", name): Sample(matches, won, won)},
        )
        for name, won in zip(names, wins, strict=True)
    )
    return Comparison(Findings(tallies), Naming(voice(language), OWN, content), "rounds")


def test_it_says_what_was_changed_and_what_that_did():
    comparison = compared(200, 100, 150, language="es")
    assert comparison.changes() == "Qué cambia: Espía (Coste: 2 → 5)."
    assert "Espía» gana el 75 % de las veces, en lugar del 50 %." in comparison.verdict().sentence


def test_many_changes_are_counted_section_by_section():
    copies = [replace(OWN.cards[1], id=f"copy_{number}") for number in range(3)]
    content = replace(OWN, cards=(DEARER.cards[0], *copies), deal=replace(OWN.deal, hand=1))
    assert compared(200, 100, 150, content=content, language="es").changes() == (
        "Qué cambia: Cartas (se retoca 1, se añaden 3, se quita 1); Deal."
    )


def test_a_gap_within_chance_comes_with_the_matches_that_would_tell():
    """With three rows the bar is 2.39 standard errors, and 50% against 55% reaches it at about 1,140."""
    verdict = compared(200, 100, 110).verdict()
    assert "within chance" in verdict.sentence
    assert 900 <= verdict.more <= 980
    assert compared(1_200, 600, 660).verdict().more == 0


def test_a_handful_of_matches_proves_nothing():
    assert compared(5, 0, 5).verdict().more == 15


def test_a_renamed_entry_is_compared_with_its_former_self():
    renamed = replace(OWN, cards=(replace(OWN.cards[0], name=Text("Bruja")), OWN.cards[1]))
    verdict = compared(200, 100, 150, names=("Spy", "Bruja"), content=renamed).verdict()
    assert "Bruja” wins 75% of the time, instead of 50%" in verdict.sentence


def test_the_command_lines_report_opens_the_same_way(vaults, tmp_path):
    (tmp_path / "a.toml").write_text("digits = 1")
    page = tmp_path / "report.html"
    arguments = ("--versus-pack", tmp_path, "--versus", "stand_ins=true", "--report", page)
    changes, verdict, *_ = simulate("vaults", "--matches", 40, *arguments).stdout.splitlines()
    assert changes == "What was changed: stand_ins (false → true); Digits (6 → 1)."
    assert verdict.startswith("What it did, in 40 matches of each version")
    assert changes in page.read_text(encoding="utf-8")
