"""What cards, spaces and leaders do: their conditions, their gains, and the order of those."""
