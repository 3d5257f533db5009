"""Ways of solving and playing that serve more than one game."""
