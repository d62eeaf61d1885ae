"""From what has happened to the messages that tell it."""
