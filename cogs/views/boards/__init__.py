"""A match as a message."""
