"""The roles, and the figures that the rulebook leaves open. A pack can change both."""
