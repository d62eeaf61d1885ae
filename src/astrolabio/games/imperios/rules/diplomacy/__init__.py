"""Relations between empires."""
