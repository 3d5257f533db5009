"""General arguments that prove a pattern for every pile."""

from solver.games.piles import move_set_notation, reach
from solver.games.piles.rules import Piles, Race
from solver.text import N_, _, words
from solver.text.summaries import stretches

_PARITY = N_(
    "An odd pile has only odd divisors, so every move from it leaves an even pile. From an even pile, "
    "taking 1 leaves an odd one."
)
_SMALLEST_POWER = N_(
    "Split the pile into different powers of 2. When you take the smallest part, the next is at least twice "
    "as large, so they cannot take it whole. Whatever they take, the smallest part of what is left divides "
    "their take, so you may take it. You keep taking whole parts, and so you take the last."
)
# By `moves` as it is stored, and whether the last move loses.
_KNOWN = {
    ("proper divisors", False): [_PARITY, N_("Play stops at 1, which is odd, so it is you who leaves it.")],
    ("divisors", True): [_PARITY, N_("So it is you who leaves 1, and they have to take it.")],
    ("up to half", False): [
        N_(
            "From 15 they can take at most 7, which is one too few to reach 7. From any of 8 to 14, which is "
            "what they can leave, 7 is within reach. The same holds for each number that is 1 less than a "
            "power of 2, down to 1, where there is no move."
        )
    ],
    ("digits", False): [
        N_(
            "From a multiple of 10, every move takes 1 to 9, so it leaves a pile that does not end in 0. "
            "Taking that pile's last digit leaves a multiple of 10 again, and 0 is the last of them."
        )
    ],
    ("1, prime divisors", False): [
        N_(
            "No move takes a multiple of 4, so they cannot get from one multiple of 4 to another. You "
            "always can get back. With a remainder of 1 or 2, take that. With a remainder of 3, take a "
            "prime divisor whose remainder is 3. There is one, since odd primes with a remainder of 1 "
            "multiply to give a remainder of 1."
        )
    ],
    ("up to last", False): [_SMALLEST_POWER],
    ("divisors of last", False): [_SMALLEST_POWER],
}


def general_argument(state: Piles) -> str:
    """Empty if none is known for these rules."""
    if state.their_move_set or reach.may_pass(state):
        return ""
    if modulus := state.move_set.modulus:
        return _by_modulus(modulus, state)
    if isinstance(state, Race):
        return ""
    known = _KNOWN.get((move_set_notation.write(state.move_set), state.misere), [])
    return words.sentences(*(sentence() for sentence in known))


def _by_modulus(modulus: int, state: Piles) -> str:
    if modulus == 2:
        return _(
            "Every move is odd, so each one changes what is left from even to odd, or back. A move of 1 is "
            "always possible, so play goes on until nothing is left. Nobody's choices matter: the start "
            "alone settles who moves last."
        )
    return _(
        "A move of {amounts} is allowed, but no multiple of {modulus} is. So every move changes the "
        "remainder after dividing by {modulus}, and one move can always bring it back. Whoever keeps "
        "bringing it back stays in control to the end.",
        amounts=stretches(range(1, modulus)),
        modulus=modulus,
    )
