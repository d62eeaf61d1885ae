"""The game in words and pictures: events as sentences, and what is copied to a forum."""
