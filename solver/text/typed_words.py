"""What people type in other languages, and the English that the parsers read it as."""

CONTEXT, IGNORED = "typed", "(ignored)"


def NP_(context: str, message: str) -> str:
    """gettext's usual name for "mark with a context, translate later"."""
    return message


# Translators: each message with the context "typed" is a word that players may type in an option or a move.
# Give every usual way to type it, separated by |. Case and accents are ignored.
WORDS = (
    *(NP_("typed", "or"), NP_("typed", "and"), NP_("typed", "to"), NP_("typed", "of"), NP_("typed", "by")),
    *(NP_("typed", "up to"), NP_("typed", "at most"), NP_("typed", "between")),
    *(NP_("typed", "a"), NP_("typed", "the"), NP_("typed", "without"), NP_("typed", "minus")),
    *(NP_("typed", "one"), NP_("typed", "two"), NP_("typed", "three"), NP_("typed", "four")),
    *(NP_("typed", "five"), NP_("typed", "six"), NP_("typed", "seven"), NP_("typed", "eight")),
    *(NP_("typed", "nine"), NP_("typed", "ten"), NP_("typed", "dozen"), NP_("typed", "hundred")),
    *(NP_("typed", "thousand"), NP_("typed", "million"), NP_("typed", "billion")),
    *(NP_("typed", "half"), NP_("typed", "third"), NP_("typed", "quarter")),
    # Translators: words that change nothing, such as the "square" of "square c2" or the end of a split verb.
    NP_("typed", "(ignored)"),
    # The terms of `moves`.
    NP_("typed", "up to 2x last"),
    *(NP_("typed", "any"), NP_("typed", "odd"), NP_("typed", "even"), NP_("typed", "primes")),
    *(NP_("typed", "squares"), NP_("typed", "cubes"), NP_("typed", "triangular"), NP_("typed", "fibonacci")),
    *(NP_("typed", "powers of"), NP_("typed", "digits"), NP_("typed", "up to half"), NP_("typed", "halve")),
    *(NP_("typed", "divisors"), NP_("typed", "proper divisors"), NP_("typed", "prime divisors")),
    *(NP_("typed", "no repeats"), NP_("typed", "divisors of last"), NP_("typed", "up to last")),
    *(NP_("typed", "times last"), NP_("typed", "less than total"), NP_("typed", "versus")),
    *(NP_("typed", "powers of 2"), NP_("typed", "wins"), NP_("typed", "loses")),
    # Positions.
    *(NP_("typed", "counters"), NP_("typed", "pile"), NP_("typed", "piles of"), NP_("typed", "pins")),
    *(NP_("typed", "after"), NP_("typed", "or more"), NP_("typed", "ring"), NP_("typed", "empty")),
    NP_("typed", "race"),
    # Moves.
    *(NP_("typed", "first"), NP_("typed", "second"), NP_("typed", "take"), NP_("typed", "both")),
    *(NP_("typed", "add"), NP_("typed", "say"), NP_("typed", "multiply by"), NP_("typed", "double")),
    *(NP_("typed", "bite"), NP_("typed", "play"), NP_("typed", "centre"), NP_("typed", "knock down")),
    *(NP_("typed", "split"), NP_("typed", "into"), NP_("typed", "move"), NP_("typed", "step")),
)

VERBS = ("take", "add", "bite", "play", "knock down", "split", "move")

# Messages that the bot prints, and what each is read back as. A sentence comes before its parts.
PRINTED = {
    "take {move}, leaving {result}": "take {move}",
    "add {move}, to say {result}": "add {move}, to say {result}",
    "multiply by {move}, to say {result}": "multiply by {move}",
    "knock down {move}, leaving {result}": "knock down {move}",
    "split {move}, leaving {result}": "split {move}",
    "move {move}, leaving {result}": "move {move}",
    "take {move}": "take {move}",
    "add {move}": "add {move}",
    "multiply by {move}": "multiply by {move}",
    "knock down {move}": "knock down {move}",
    "split {move}": "split {move}",
    "move {move}": "move {move}",
    "bite {move}": "bite {move}",
    "play {move}": "play {move}",
    "{moves} but never the same as the last move": "{moves}, no repeats",
    "{amount} from {step} to {below}": "{amount} from {step} to {below}",
    "{amount} from both": "{amount} from both",
    "{amount} off {step}": "{amount} from {step}",
    "{amount} from {pile}": "{amount} from {pile}",
    "{amount} from {step}": "{amount} from {step}",
    "Total {total} of {target}": "{total}/{target}",
    "{whole} into {larger}+{smaller}": "{larger}+{smaller}",
    "a power of {base} (1, {base}, {square}, ...)": "powers of {base}",
    "a square number (1, 4, 9, ...)": "squares",
    "a cube number (1, 8, 27, ...)": "cubes",
    "a triangular number (1, 3, 6, ...)": "triangular",
    "a Fibonacci number (1, 2, 3, 5, ...)": "fibonacci",
    "an odd number": "odd",
    "an even number": "even",
    "a prime number": "primes",
    "any number below the total": "less than total",
    "any number": "any",
    "a divisor of the pile other than the whole pile": "proper divisors",
    "a divisor of the total other than the total itself": "proper divisors",
    "a divisor of the last move": "divisors of last",
    "a divisor of the pile": "divisors",
    "a divisor of the total": "divisors",
    "a prime that divides the pile": "prime divisors",
    "a prime that divides the total": "prime divisors",
    "one of the pile's digits": "digits",
    "one of the total's digits": "digits",
    "up to half the pile": "up to half",
    "up to half the total": "up to half",
    "up to {number} of the pile": "up to {number}",
    "up to {number} of the total": "up to {number}",
    "half the pile (rounded up)": "halve",
    "half the total (rounded up)": "halve",
    "at most {number} times the last move": "up to {number}x last",
    "at most twice the last move": "up to 2x last",
    "at most as many as the last move": "up to last",
    "{low} to {high}": "{low} to {high}",
    "Go second": "second",
    "Go first": "first",
}
