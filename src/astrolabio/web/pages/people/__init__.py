"""Accounts, a person's own data, and the admin's page."""
