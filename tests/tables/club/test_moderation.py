import pytest

from astrolabio.tables.club.moderation import measures, reports
from astrolabio.tables.club.moderation.measures import Kind
from astrolabio.tables.lobby import gathering
from astrolabio.tables.models import Measure, Report
from astrolabio.tables.people import accounts, erasure
from astrolabio.tables.people.own_data import personal_data
from astrolabio.tables.refusals import Why
from astrolabio.tables.talk import posting
from tests.tables.club.helpers import rated_table, win
from tests.tables.helpers import bell, guess, refused, say, visit


@pytest.fixture
def table(club):
    """Ana and Cruz share a channel. Bea plays and moderates, Eva only moderates, and Gala is the admin."""
    accounts.set_admin(club[6], True)
    for moderator in (club[1], club[4]):
        measures.take(club[6], Kind.APPOINT, moderator)
    return rated_table(club[:3])


def reported(table, author, reader, channel="thread", context=()):
    say(table, author, "un insulto", channel)
    handle = reports.handle_of(table.messages.latest("pk"))
    return reports.report(visit(table, reader), handle, "me insulta", context)


def test_a_private_report_never_reaches_a_moderator_who_plays_until_the_game_is_over(club, table):
    ana, bea, cruz, _, eva = club[:5]
    report = reported(table, cruz, ana, "side:0")
    assert (list(reports.queue_of(bea)), reports.read_report(bea, report.pk)) == ([], None)
    assert ("report" in bell(bea), "report" in bell(eva)) == (False, True)
    with refused(Why.NOT_YOURS_TO_MODERATE):
        measures.decide(bea, report.pk, hide=True, sanction=None)
    before = visit(table, bea).pulse()
    measures.decide(eva, report.pk, hide=True, sanction=None)
    assert visit(table, bea).pulse() == before
    assert not measures.log_for(bea).filter(kind=Kind.HIDE)
    win(table, ana)
    assert reports.read_report(bea, report.pk)


def test_a_moderator_sees_only_what_was_reported_and_can_then_not_join_that_game(club, table):
    ana, _, cruz, _, eva = club[:5]
    for text in ("el plan", "lo de antes"):
        say(table, ana, text, "side:0")
    chosen = reports.handle_of(table.messages.latest("pk"))
    report = reported(table, cruz, ana, "side:0", [chosen, "1"])
    assert [post.text for post in reports.read_report(eva, report.pk)[1]] == ["lo de antes", "un insulto"]
    with refused(Why.READ_A_REPORT):
        gathering.set_reserve(table.pk, eva, True)


def test_nobody_reports_their_own_post_or_one_that_they_cannot_read(club, table):
    for reader in (club[2], club[1]):
        with refused(Why.NOT_REPORTABLE):
            reported(table, club[2], reader, "side:0")


def test_a_mute_stops_posts_for_its_time_and_never_moves(club, table, now):
    ana, bea, cruz = club[:3]
    report = reported(table, cruz, ana)
    measures.decide(bea, report.pk, hide=True, sanction=Kind.MUTE, hours=24)
    with refused(Why.REPORT_CLOSED):
        measures.decide(club[4], report.pk, hide=False, sanction=Kind.BAN)
    cruz.refresh_from_db()
    with refused(Why.MUTED):
        say(table, cruz, "otra vez")
    guess(table, cruz, 0)
    with refused(Why.HIDDEN_BY_MODERATOR):
        posting.set_hidden(table.pk, ana, report.message.number, False)
    assert (bell(cruz) >= {"muted", "post_hidden"}, "report" in bell(club[4])) == (True, False)
    assert [one["kind"] for one in personal_data(cruz)["club"]["measures"]] == ["mute", "hide"]
    now.shift(24 * 3_600 + 1)
    say(table, cruz, "perdón")


def test_only_an_admin_names_or_moderates_a_moderator_and_nobody_moderates_an_admin(club, table):
    ana, bea, cruz, _, eva, _, gala = club
    for by, kind, person in (
        (ana, Kind.BAN, cruz),
        (bea, Kind.APPOINT, ana),
        (bea, Kind.BAN, eva),
        (bea, Kind.BAN, gala),
    ):
        with refused(Why.NOT_YOURS_TO_MODERATE):
            measures.take(by, kind, person)
    for _ in range(2):
        measures.take(bea, Kind.BAN, cruz)
    assert (cruz.is_active, cruz.measures.get().by) == (False, bea)


def test_deleting_an_account_takes_its_name_out_of_reports_and_the_log(club, table):
    ana, bea, cruz = club[:3]
    measures.decide(bea, reported(table, cruz, ana).pk, hide=False, sanction=Kind.WARN, note="Basta")
    measures.take(bea, Kind.WARN, ana, note="No provoques a Cruz")
    erasure.delete_account(cruz)
    assert list(Measure.objects.filter(kind=Kind.WARN).values_list("note", flat=True)) == ["", ""]
    assert Report.objects.get().reason == ""
