"""What every game must satisfy. Run each of `CHECKS` on a `Trial`:

@pytest.mark.parametrize("check", CHECKS)
def test_conformance(check):
    check(Trial("my-game", players=3))
"""

from collections.abc import Callable

from astrolabio.conformance import declarations, drawing, orders, play, secrecy, wording
from astrolabio.conformance.trial import NonConformance, Trial

CHECKS: tuple[Callable[[Trial], None], ...] = (
    declarations.every_event_is_declared,
    declarations.every_preset_can_be_opened,
    play.random_play_ends,
    play.a_game_that_nobody_plays_ends,
    play.phases_never_come_back,
    play.every_listed_choice_is_accepted,
    play.a_refusal_changes_nothing,
    play.data_survives_encoding,
    play.views_and_hints_change_nothing,
    play.a_record_replays_to_the_same_state,
    secrecy.a_redeal_looks_the_same,
    secrecy.a_redeal_keeps_no_secret,
    secrecy.a_secret_is_kept_as_it_is_made,
    secrecy.twins_look_the_same_until_revealed,
    wording.every_event_is_worded,
    wording.every_refusal_is_worded,
    wording.hints_and_the_recap_are_worded,
    wording.phases_and_endings_are_worded,
    wording.both_languages_use_the_same_facts,
    orders.clean_forms_read_back,
    drawing.the_screen_draws_for_everybody,
    drawing.instant_picks_are_drawn_ahead,
    drawing.the_same_facts_draw_the_same,
    drawing.corrections_have_their_forms,
)

__all__ = ["CHECKS", "NonConformance", "Trial"]
