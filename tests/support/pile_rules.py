"""The words of `moves`, defined a second time and as plainly as possible, to judge the solver by."""

import re
from fractions import Fraction
from functools import cache
from math import isqrt

from hypothesis import strategies as st


def is_prime(number):
    return number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1))


def is_square(number):
    return isqrt(number) ** 2 == number


# Whether an amount may be taken from a pile, or added to a total, of this size.
FIXED = {
    "any": lambda amount, size: True,
    "odd": lambda amount, size: amount % 2 == 1,
    "even": lambda amount, size: amount % 2 == 0,
    "primes": lambda amount, size: is_prime(amount),
    "squares": lambda amount, size: is_square(amount),
    "cubes": lambda amount, size: round(amount ** (1 / 3)) ** 3 == amount,
    "triangular": lambda amount, size: is_square(8 * amount + 1),
    "fibonacci": lambda amount, size: is_square(5 * amount**2 + 4) or is_square(5 * amount**2 - 4),
    **{
        f"powers of {base}": lambda amount, size, base=base: amount in {base**n for n in range(20)}
        for base in (2, 3, 4, 6, 10)
    },
}
VARYING = {
    "divisors": lambda amount, size: amount <= size and size % amount == 0,
    "proper divisors": lambda amount, size: amount < size and size % amount == 0,
    "prime divisors": lambda amount, size: amount <= size and size % amount == 0 and is_prime(amount),
    "digits": lambda amount, size: amount < 10 and str(amount) in str(size),
    "up to half": lambda amount, size: 2 * amount <= size,
    "up to 1/3": lambda amount, size: 3 * amount <= size,
    "up to 3/4": lambda amount, size: 4 * amount <= 3 * size,
    "halve": lambda amount, size: size - amount == size // 2,
}
OF_RACES = {
    "x2": lambda amount, size: size + amount == 2 * size,
    "x2-4": lambda amount, size: size + amount in (2 * size, 3 * size, 4 * size),
    "x5": lambda amount, size: size + amount == 5 * size,
    "less than total": lambda amount, size: amount < size,
}
TERMS = FIXED | VARYING | OF_RACES
OF_THE_LAST = ["up to last", "up to 2x last", "up to 3x last", "up to 3/2x last", "up to 1/2x last"]
OF_THE_LAST += ["divisors of last"]
NUMBERS = ["1", "2", "3", "5", "8", "12", "1-3", "2-5"]

lasts = st.sampled_from(["wins", "loses"])


def lists_of(*kinds):
    terms = st.one_of(*(st.sampled_from(list(kind)) for kind in kinds))
    return st.lists(terms, min_size=1, max_size=3).map(", ".join)


def one_pile_rules(*kinds):
    """A list of terms, with no repeats or another side's list, or else a limit from the last take."""
    lists = lists_of(*kinds)
    return st.one_of(lists, lists.map("{}, no repeats".format), st.tuples(lists, lists).map(" v ".join))


@cache
def allows(moves, amount, size, left, last):
    if moves in OF_THE_LAST:
        if not last:
            return amount < left
        if moves == "divisors of last":
            return last % amount == 0
        return amount <= Fraction(re.sub("[a-z ]", "", moves) or 1) * last
    terms = moves.split(", ")
    if "no repeats" in terms and amount == last:
        return False
    ranges = [[int(end) for end in term.split("-")] for term in terms if term[0].isdigit()]
    return any(ends[0] <= amount <= ends[-1] for ends in ranges) or any(
        TERMS[term](amount, size) for term in terms if term in TERMS
    )


def amounts(moves, pile, last=0):
    return [amount for amount in range(1, pile + 1) if allows(moves, amount, pile, pile, last)]


def race_amounts(moves, total, target, may_pass, last=0):
    most = (5 * total + 12 if may_pass else target - total) if total < target else 0
    return [amount for amount in range(1, most + 1) if allows(moves, amount, total, target - total, last)]
