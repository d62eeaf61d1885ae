"""Carrying out the orders, once the turn has closed."""
