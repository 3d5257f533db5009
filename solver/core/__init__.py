"""The parts that every game supplies, and the positions and matches built from them."""
