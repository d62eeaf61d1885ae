"""Telling people that a table wants them: in the site, and through an outbox."""
