from typing import ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

NAME_LENGTH = 30


class Person(AbstractBaseUser):
    """A guest is a person with no `login`, known only by their browser's session."""

    name = models.CharField(max_length=NAME_LENGTH)
    # An account's name in lower case, so that "ANA" cannot pass for "Ana".
    login = models.CharField(max_length=200, unique=True, null=True, blank=True)
    # The same without accents, by which it is found when no name is exactly the one typed.
    plain_login = models.CharField(max_length=600, blank=True, db_index=True)
    # The kinds of notice that they want in the site only.
    muted = models.JSONField(default=list)
    is_active = models.BooleanField(default=True)
    is_admin = models.BooleanField(default=False)
    is_moderator = models.BooleanField(default=False)
    # A moderator has taken away their right to post until then.
    muted_until = models.DateTimeField(null=True, blank=True)
    hides_page = models.BooleanField(default=False)
    # The account that this guest logged in to. The guest's row stays, because happenings name it.
    merged_into = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="guests")
    joined = models.DateTimeField(default=timezone.now)

    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    USERNAME_FIELD = "login"

    def __str__(self) -> str:
        return self.name

    @property
    def is_guest(self) -> bool:
        return self.login is None

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()

    @property
    def moderates(self) -> bool:
        return self.is_admin or self.is_moderator


class Token(models.Model):
    person = models.ForeignKey(Person, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=NAME_LENGTH)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.label
