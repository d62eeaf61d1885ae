"""Many matches between bots, and what they add up to."""
