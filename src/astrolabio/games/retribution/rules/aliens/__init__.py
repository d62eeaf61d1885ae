"""The three Alien roles, and what the Xeno Team does together."""
