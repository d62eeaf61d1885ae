"""Checks that a seat learns only what the rules allow. `docs/authors/conformance.md` explains each."""

from astrolabio.conformance.secrecy.making import a_secret_is_kept_as_it_is_made
from astrolabio.conformance.secrecy.redeals import a_redeal_keeps_no_secret, a_redeal_looks_the_same
from astrolabio.conformance.secrecy.twins import twins_look_the_same_until_revealed

__all__ = [
    "a_redeal_keeps_no_secret",
    "a_redeal_looks_the_same",
    "a_secret_is_kept_as_it_is_made",
    "twins_look_the_same_until_revealed",
]
