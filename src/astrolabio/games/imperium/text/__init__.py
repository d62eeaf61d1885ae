"""Events, refusals and cards in words, and the exports for a forum."""
