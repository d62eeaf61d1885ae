"""The club's pages: members, ratings, seasons and moderation."""
