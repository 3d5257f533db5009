"""The words of the `moves` option: how each term is stored, and how people type it."""

import re
from difflib import SequenceMatcher
from fractions import Fraction

from solver.core import limits
from solver.errors import InputError
from solver.games.piles.terms import FIXED, NO_REPEATS, Term
from solver.text import _, words

HALF = Fraction(1, 2)

# Words that only dress a term up: "take any prime number of the pile" is "prime".
_FILLER = re.compile(
    r"\b(?:you|may|can|must|take|taken|takes|add|remove|an?|any|the|positive|whole|perfect|nonzero|non-zero|"
    r"exactly|current|remaining|rounded down|rounding down|amounts?|numbers?|integers?)\b"
)
_OF_THE_PILE = re.compile(
    r" (?:of|in|from)(?: pile| heap| total| it| them| n| whats| what is)?(?: size| s)?$| (?:pile|heap)$"
)
_AT_MOST = r"(?:up to|at most|no more than|not more than|max|1 to|1 ?-|1\.\.) ?"
_LAST = r"(?:opponent s |their )?(?:last|previous)(?: move| turn)?"
_FRACTION = r"(?P<number>\d+(?:/\d+|\.\d+)?|half|third|quarter|twice|double|triple)"
_NAMED_NUMBERS = {"half": "1/2", "third": "1/3", "quarter": "1/4", "twice": "2", "double": "2", "triple": "3"}
_SPELLINGS = {
    "odd": r"odds?",
    "even": r"evens?",
    "primes": r"primes?",
    "squares": r"squares?|[a-z]\^2",
    "cubes": r"cubes?|[a-z]\^3",
    "triangular": r"triangular|triangles?",
    "fibonacci": r"fibonacci|fibs?",
    "powers": r"powers? of (?P<number>\d+)|(?P<base>\d+)\^[a-z]",
    "divisors": r"(?:divisor|factor)s?",
    "proper divisors": r"proper (?:divisor|factor)s?",
    "prime divisors": r"prime (?:divisor|factor)s?",
    "digits": r"digits?",
    "share": rf"{_AT_MOST}(?:1 (?=[htq]))?(?P<number>\d+/\d+|half|third|quarter)",
    "halve": r"halve|halving|divide by 2",
    "less than total": r"(?:less than|smaller than|below|under|<) ?total",
    "times last": rf"{_AT_MOST}(?:{_FRACTION} ?(?:x|times|of)? ?)?{_LAST}",
    "divisors of last": rf"(?:divisor|factor)s? of {_LAST}",
}
NO_REPEATS_SPELLING = re.compile(
    r"(?:\b(?:but|and|with) )?\b(?:no repeats?|no repeating|no repetitions?|without repeat(?:s|ing)|"
    r"never repeat|(?:not|never) (?:the )?same(?: amount| number)?"
    r"(?: as (?:the )?(?:last|previous)(?: move| take| time)?| twice(?: in a row| running)?))\b"
)
_ORDER = list(_SPELLINGS)
_MULTIPLY = re.compile(r"(?:x|\*|times|multiply(?: it| the total)? by) ?(\d.*)|(\d+) ?x")
_NAMED_MULTIPLIERS = {"double": "x2", "doubling": "x2", "triple": "x3"}
_ALIKE = 0.7  # of two words, from 0 to 1


def read(piece: str) -> Term | None:
    """The term that a piece of tidied text names in full."""
    text = " ".join(_FILLER.sub(" ", piece).split()).replace("\N{FRACTION SLASH}", "/")
    for name, spelling in _SPELLINGS.items():
        if match := re.fullmatch(spelling, text) or re.fullmatch(spelling, _OF_THE_PILE.sub("", text)):
            typed = next(filter(None, match.groupdict().values()), "1" if name == "times last" else None)
            return Term(name) if typed is None else Term(name, _number(name, typed))
    return None


def multipliers(piece: str) -> str | None:
    """The `2` of `x2` or `double it`, and the `2-9` of `multiply by 2-9`."""
    match = _MULTIPLY.fullmatch(_NAMED_MULTIPLIERS.get(re.sub(" (it|the total)$", "", piece), piece))
    return match and (match[1] or match[2]).replace("x", "")


def _number(name: str, typed: str) -> int | Fraction:
    top, _slash, bottom = _NAMED_NUMBERS.get(typed, typed).partition("/")
    number = Fraction(top) / int(bottom or 1) if int(bottom or 1) else Fraction(0)
    if name == "powers" and number < 2:
        raise InputError(_("The base of a power must be at least 2, as in `powers of 2`."))
    if not number:
        raise InputError(_("A share or factor must be more than 0, as in `up to 1/3` or `up to 2x last`."))
    if max(number.numerator, number.denominator) > limits.MOVE_SIZE:
        raise InputError(
            _("A number in `moves` can be at most {limit}.", limit=words.grouped(limits.MOVE_SIZE))
        )
    return number.numerator if number.denominator == 1 else number


def in_order(terms: set[Term]) -> tuple[Term, ...]:
    return tuple(sorted(terms, key=lambda term: (_ORDER.index(term.name), term.number)))


def spelling(term: Term) -> str:
    """The canonical one, which is stored."""
    if term.name == "powers":
        return f"powers of {term.number}"
    if term.name == "share":
        return (
            "up to half"
            if term.number == HALF
            else f"up to {term.number.numerator}/{term.number.denominator}"
        )
    if term.name == "times last":
        return "up to last" if term.number == 1 else f"up to {term.number}x last"
    return term.name


def load(text: str) -> Term:
    """Read a canonical spelling."""
    if match := re.fullmatch(r"powers of (\d+)|up to (\S+)x last|up to (\d+/\d+)", text):
        number = Fraction(match[match.lastindex or 0])
        name = ("powers", "times last", "share")[(match.lastindex or 0) - 1]
        return Term(name, number.numerator if number.denominator == 1 else number)
    return {"up to half": Term("share", HALF), "up to last": Term("times last", 1)}.get(text, Term(text))


# One of each kind, for autocomplete and for naming the nearest to a rule that cannot be played.
EXAMPLES = [
    *(Term(name) for name in ("odd", "even", "primes", "squares", "cubes", "triangular", "fibonacci")),
    Term("powers", 2),
    *(Term(name) for name in ("divisors", "proper divisors", "prime divisors", "digits")),
    Term("share", HALF),
    Term("halve"),
    NO_REPEATS,
    Term("times last", 2),
    Term("divisors of last"),
]


def nearest(piece: str) -> Term | None:
    """Any example that is like some text, or that begins with the same numbers: `1, 2, 4, 8, ...`."""
    numbers = [int(number) for number in re.findall(r"\d+", piece.partition("...")[0])][:3]
    for term in EXAMPLES:
        if (
            term.name in FIXED
            and len(numbers) > 1
            and list(FIXED[term.name](term.number, 99))[: len(numbers)] == numbers
        ):
            return term
    typed = re.findall(r"[a-z]{3,}", _FILLER.sub(" ", piece)) or [piece]

    def likeness(term: Term) -> tuple[float, float]:
        ours = spelling(term).split()
        best = [max(SequenceMatcher(None, word, each).ratio() for each in typed) for word in ours]
        return max(best), sum(best) / len(best)

    closest = max(EXAMPLES, key=lambda term: sum(likeness(term)))
    return closest if likeness(closest)[0] >= _ALIKE else None
