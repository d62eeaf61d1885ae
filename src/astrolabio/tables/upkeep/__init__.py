"""Backups and migrations."""
