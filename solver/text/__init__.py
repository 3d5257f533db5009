"""Text for players."""
