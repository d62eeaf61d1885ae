"""A galaxy as a TOML file, at the moment when orders open."""
