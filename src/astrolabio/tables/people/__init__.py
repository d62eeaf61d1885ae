"""Guests, accounts and their tokens."""
