"""What people's words mean: the names in them, their mentions and their votes."""
