"""What lasts from one game to the next: members, results, ratings, seasons and moderation."""
