"""What keeps old games open: the schema of each format, the upgrade between them, and the errata."""
