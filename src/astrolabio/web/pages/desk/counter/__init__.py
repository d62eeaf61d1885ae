"""The vote counter, for any mafia game. The browser holds the thread, and the site stores nothing."""
