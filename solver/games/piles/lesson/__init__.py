"""The lessons for piles and races."""
