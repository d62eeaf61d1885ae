from django.db import models

from astrolabio.tables.models.tables import new_token


class Installation(models.Model):
    """The one row that ties a database to its data folder and its secret key."""

    # Also written in the data folder. A restored copy gets a new one, so that it is told from the original.
    token = models.CharField(max_length=32, default=new_token)
    # A hash of the secret key with which the site was last served.
    key_check = models.CharField(max_length=64)
    # Rewritten by the health check, to find out whether the database takes writes.
    filler = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.token
