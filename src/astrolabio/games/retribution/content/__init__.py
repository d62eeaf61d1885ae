"""The figures that the rulebook leaves open, which a pack can change."""
