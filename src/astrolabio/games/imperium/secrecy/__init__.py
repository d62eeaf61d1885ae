"""What each seat may know, and what it may not."""
