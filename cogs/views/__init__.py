"""Messages as values: their text, controls and pictures. Nothing here reads the database or replies."""
