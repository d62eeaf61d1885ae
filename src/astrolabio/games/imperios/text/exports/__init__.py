"""What can be copied to a forum."""
