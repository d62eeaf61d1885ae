"""The thread and the channels."""
