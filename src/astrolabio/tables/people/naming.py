"""Which names can be taken, and by which an account is found."""

from astrolabio.engine import Refusal
from astrolabio.forum.posts import read_stored_post
from astrolabio.forum.reading.lookalikes import as_it_shows, in_latin_letters, look_alike
from astrolabio.forum.reading.votes import Vote, vote_in
from astrolabio.forum.text import composed, fold, one_line
from astrolabio.tables.models import Person
from astrolabio.tables.models.people import NAME_LENGTH
from astrolabio.tables.refusals import Why

# What is typed may be longer than the name in it, with spaces around it and its accents apart.
_LONGEST_TYPED = 5 * NAME_LENGTH


def checked_name(typed: str) -> str:
    """The name as it shows, for a person or a seat. It must be possible to vote for it."""
    name = one_line(as_it_shows(one_line(typed))) if len(typed) <= _LONGEST_TYPED else ""
    if len(name) > NAME_LENGTH or "@" in name or not any(letter.isalnum() for letter in name):
        raise Refusal(Why.BAD_NAME, most=NAME_LENGTH)
    if vote_in(read_stored_post(f"Voto: {name}", (name,)).own_words, [name]) != Vote(0):
        raise Refusal(Why.NAME_IS_MARKUP, name=name)
    return name


def login_of(name: str) -> str:
    """The same in any letter case. Accents count: Peña and Pena are two people."""
    return composed(name.casefold())


def plain_login_of(typed: str) -> str:
    """The same with or without accents."""
    return fold(_typed_name(typed))


def account_named(typed: str) -> Person | None:
    """The account with exactly that name, in any letter case."""
    return Person.objects.filter(login=login_of(_typed_name(typed))).first()


def account_meant(typed: str) -> Person | None:
    """For logging in, where accents may be left out: the exact name, or else the oldest account like it."""
    accounts = Person.objects.filter(login__isnull=False).order_by("pk")
    return account_named(typed) or accounts.filter(plain_login=plain_login_of(typed)).first()


def account_like(name: str) -> Person | None:
    """An account for which somebody with that name could pass."""
    alike = Person.objects.filter(
        login__isnull=False, plain_login__in=[fold(name), fold(in_latin_letters(name))]
    )
    return account_named(name) or next((other for other in alike if look_alike(other.name, name)), None)


def _typed_name(typed: str) -> str:
    """Not cleaned as a new name is, since older names may hold anything but control characters."""
    words = " ".join(typed[:_LONGEST_TYPED].split())
    return words.replace("\0", "").encode(errors="replace").decode()
