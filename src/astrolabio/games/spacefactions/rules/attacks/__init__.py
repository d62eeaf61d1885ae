"""The three ways to attack."""
