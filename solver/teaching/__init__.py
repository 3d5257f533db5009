"""Explanations, hints and reviews for any game, and the parts of lessons that games share."""
