"""The kinds of game, which wins count, the ladder and its deals."""
