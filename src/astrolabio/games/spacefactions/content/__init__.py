"""The board, the resource cards and the final count, which a pack can change."""
