"""A table before its game starts, and the lists of tables."""
