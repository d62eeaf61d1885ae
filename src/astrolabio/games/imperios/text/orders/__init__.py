"""Orders as people write them in a private message."""
