from astrolabio.tables.console import phases
from astrolabio.tables.lobby.opening import Role
from astrolabio.tables.play.event_feed import events_after
from tests.tables.helpers import guess, vault_table, visit


def test_a_poll_gives_the_rest_of_each_viewers_own_events_even_after_a_rewind(trio):
    *players, master = trio
    table = vault_table(players, master, role=Role.MASTER)

    def check():
        for person in (*trio, None):
            seen = visit(table, person)
            everything = seen.history(seen.viewer, None)
            for skip in range(len(everything) + 2):
                assert events_after(seen, skip) == everything[skip:]

    for _ in range(2):
        for seat, person in enumerate(players):
            earlier = visit(table, master)
            guess(table, person, 1 - seat)
            check()
            assert events_after(earlier, 0) == earlier.history(earlier.viewer, None)
    phases.rewind(table.pk, master, "round-2", keep_dice=False)
    check()


def test_an_empty_poll_reads_no_event(trio, django_assert_num_queries):
    table = vault_table(trio)
    guess(table, trio[0], 1)
    seen = visit(table, trio[0])
    told = len(events_after(seen, 0))
    with django_assert_num_queries(0):
        assert (told > 0, events_after(seen, told)) == (True, [])
