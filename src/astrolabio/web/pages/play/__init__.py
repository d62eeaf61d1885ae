"""A table's page and what goes with it."""
