"""Events put into words, orders read from words, and exports."""
