"""What each viewer may know, and what can be guessed from it."""
