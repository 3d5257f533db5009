"""The `moves` option: a list of terms, perhaps with a memory, or one list for each side."""

import re
from dataclasses import replace

from solver.core import amounts, parsing
from solver.errors import InputError
from solver.games.piles import vocabulary
from solver.games.piles.move_sets import MoveSet
from solver.games.piles.terms import ANY, FIXED, NO_REPEATS, OF_THE_LAST, Term
from solver.text import N_, _, words

_EXAMPLE = N_("Type the moves as `1-3`, `1,3,4` or `any`.")
_PLAIN = re.compile(r"[\d,-]+")
_LEAD = re.compile(r"^(?:(?:you|they|i|s?he|takes?|adds?|removes?|from|of|either|exactly|only|may|can)\b ?)+")
_ANY = re.compile(r"any( number| amount)?( of)?|unlimited")
_VERSUS = re.compile(r"(?<![a-z])(?:versus|vs|v)(?![a-z])\.?")
_PLAYER = re.compile(r"(?:[,;] ?|\b(?:and|but|while) )*\b(i|you|they|s?he) (?=may|can|take|add|remove)")
_FROM_AND_TO = re.compile(r"\b(?:between|from|at least) (\d+)(?:,? up to|,? (?:and |but )?at most| and) ")
_BELOW = re.compile(r"\b(?:fewer|less) than (\d+)")
_OR = re.compile(r"[;&]|(?<!\d),|,(?!\d)|,(?=\d+\^[a-z])|\b(?:and|or)\b")
_NUMBERS = re.compile(
    r"(?:(?:up to|at most|max|no more than) ?)?[-\d]([-\d\s,./|~^_+]|e(?=\d)|up to|to|through)*"
)
_FACTORS_IN_WORDS = re.compile(r"(?:times|multiply[a-z ]* by) \d+(?:(?:,| or|, or) ?\d+)+")
_NUMBER_AFTER_A_MULTIPLIER = re.compile(r"[x*] ?[\d-]+(?:,| or )\d+\b(?! ?x)")
_ELLIPSIS = re.compile(r", ?\.{3}|\.{3}$|\betc\b|\bso on\b")
_SEVERAL = re.compile(r"\d\D+\d")


def parse(text: str) -> tuple[MoveSet, MoveSet | None]:
    """The mover's move set, and the other player's if it differs."""
    if _PLAIN.fullmatch(text):
        return MoveSet(amounts.parse(text, _EXAMPLE)), None
    sides = [_parse_side(side.strip(" ,")) for side in _VERSUS.split(_with_versus(text))]
    if len(sides) > 2:
        raise InputError(_("There are two sides, so use `v` once, as in `2,4 v 1,3`."))
    if sides[0] == sides[-1]:
        return sides[0], None
    if any(side.memory for side in sides):
        raise InputError(
            _(
                "I cannot play different sides with a memory. The nearest are `2,4 v 1,3` and `1-4, no "
                "repeats`."
            )
        )
    return sides[0], sides[1]


def _with_versus(text: str) -> str:
    """`you take 2, they take 1` has two sides."""
    first = _PLAYER.match(text)
    for other in _PLAYER.finditer(text, first.end() if first else 0):
        if not (first and first[1] == other[1]) and not _VERSUS.search(text):
            return f"{text[: other.start()]} v {text[other.end() :]}"
    return text


def _parse_side(text: str) -> MoveSet:
    if _ELLIPSIS.search(text):
        raise _unknown(text)
    text, no_repeats = vocabulary.NO_REPEATS_SPELLING.subn(",", text)
    text = re.sub(r"^to (?=\d)", "up to ", parsing.without_nouns(parsing.with_numerals(text)))
    text = _BELOW.sub(lambda match: f"up to {int(match[1]) - 1}", _FROM_AND_TO.sub(r"\1-", text))
    text = re.sub(r"(?<![\de])\+ ?(?=\d)", "", text)
    text = _FACTORS_IN_WORDS.sub(lambda match: re.sub(r"(,|or) ?(?=\d)", r"\1 x", match[0]), text)
    _refuse_two_readings(text)
    numbers: list[str] = []
    factors: list[str] = []
    terms = {NO_REPEATS} if no_repeats else set()
    for piece in filter(None, (_LEAD.sub("", piece.strip()) for piece in _OR.split(text))):
        if _ANY.fullmatch(piece):
            terms.add(ANY)
        elif term := vocabulary.read(piece):
            terms.add(term)
        elif multipliers := vocabulary.multipliers(piece):
            factors.append(multipliers)
        elif not _NUMBERS.fullmatch(piece):
            raise _unknown(piece)
        else:
            numbers.append(re.sub(r"^(up to|at most|max|no more than) ?", "1-", piece))
    return _move_set(_amounts(numbers), terms, _amounts(factors))


def _amounts(pieces: list[str]) -> amounts.Amounts:
    return amounts.parse(", ".join(pieces), _EXAMPLE) if pieces else ()


def _refuse_two_readings(text: str) -> None:
    if _NUMBER_AFTER_A_MULTIPLIER.search(text):
        raise InputError(
            _(
                "A number after a multiplier could add or multiply. Type `3, x2` to add 3, or `x2, x3` to "
                "multiply by it."
            )
        )
    if bases := re.search(r"powers? of (\d+) (?:or|and) (\d+)\b(?!\^)", text):
        raise InputError(
            _(
                "That could be two bases, or a base and an amount. Type `powers of {one}, powers of "
                "{other}` for two bases, or `{other}, powers of {one}` for the amount.",
                one=bases[1],
                other=bases[2],
            )
        )
    before, _and, after = text.partition(" and ")
    if after and any(
        vocabulary.read(_LEAD.sub("", part.strip())) for part in (before.rpartition(",")[2], after)
    ):
        raise InputError(
            _(
                "`and` could mean either term or both at once. For either, use a comma, as in `1, primes`. "
                "For both, list the amounts, as in `1,3,5`."
            )
        )
    if share := re.fullmatch(r"1 ?/ ?(\d+)", text):
        raise InputError(
            _(
                "That could be two amounts or a share of the pile. Type `1,{number}` for the amounts, or "
                "`up to 1/{number}` for the share.",
                number=share[1],
            )
        )
    if re.fullmatch(r"(take )?half( of)?( the pile)?", text):
        raise InputError(_("Type `up to half` to take at most half, or `halve` to take exactly half."))
    halves = re.split(r"([/|;]|\band\b)", text)
    if len(halves) == 3 and not re.search("[a-z]", halves[0] + halves[2]):
        lists = [bool(_SEVERAL.search(half)) for half in halves[::2]]
        if all(lists) or (any(lists) and halves[1] in "/|"):
            first, second = (amounts.write(amounts.parse(half.strip(), _EXAMPLE)) for half in halves[::2])
            raise InputError(
                _(
                    "That could be one list or two sides. Type `{first},{second}` if both players may take "
                    "them all, or `{first} v {second}` if each player has their own.",
                    first=first,
                    second=second,
                )
            )


def _unknown(piece: str) -> InputError:
    if (term := vocabulary.nearest(piece)) is None:
        nearest = "2,4 v 1,3" if re.match(r"[a-z]+ (takes |adds )?\d", piece) else "1,3,4"
    else:
        nearest = "1-4, no repeats" if term == NO_REPEATS else vocabulary.spelling(term)
    return InputError(
        words.sentences(
            _("I cannot play that rule. The nearest that I can is `{nearest}`.", nearest=nearest),
            _("You can list any amounts that you like, or join terms with commas, as in `1, primes`."),
        )
    )


def _move_set(listed: amounts.Amounts, terms: set[Term], factors: amounts.Amounts) -> MoveSet:
    if factors and factors[0] < 2:
        raise InputError(_("A multiplier must be at least 2, as in `x2`."))
    if of_the_last := [term for term in terms if term.name in OF_THE_LAST]:
        if listed or factors or len(terms) > 1:
            raise InputError(
                _(
                    "I can play `{term}` only on its own, with no other term.",
                    term=vocabulary.spelling(of_the_last[0]),
                )
            )
        return MoveSet(memory=of_the_last[0])
    memory = NO_REPEATS if NO_REPEATS in terms else None
    terms = terms - {NO_REPEATS}
    if not (listed or terms or factors):
        raise parsing.refusal(
            _("That names no amounts."),
            N_("Type them first, as in `1-4, no repeats`.") if memory else _EXAMPLE,
        )
    if ANY in terms or {Term("odd"), Term("even")} <= terms:
        return MoveSet(terms=(ANY,), memory=memory)
    needed = {term for term in terms if not any(_includes(other, term) for other in terms - {term})}
    named = MoveSet(terms=vocabulary.in_order(needed), factors=factors, memory=memory)
    covered = set(named.fixed(listed[-1])) if listed else set()
    rest = amounts.of([amount for amount in listed if amount not in covered])
    # A range stays whole if what is left of it would be too long a list.
    return replace(named, listed=listed if len(amounts.write(rest)) > len(amounts.write(listed)) else rest)


def _includes(wide: Term, narrow: Term) -> bool:
    """Whether one term makes another needless, so that the same rules are always spelled alike."""
    if wide.name == "divisors":
        return narrow.name in ("proper divisors", "prime divisors")
    if wide.name == narrow.name == "share":
        return wide.number > narrow.number
    if narrow.name == "powers" and wide.name in ("powers", "squares", "cubes", "odd"):
        return narrow.number in FIXED[wide.name](
            wide.number, int(narrow.number)
        )  # these are closed under powers
    return False


def write(move_set: MoveSet, theirs: MoveSet | None = None) -> str:
    parts = [amounts.write(move_set.listed), *map(vocabulary.spelling, move_set.terms)]
    if move_set.factors:
        parts += [f"x{factors}" for factors in amounts.write(move_set.factors).split(",")]
    if move_set.memory:
        parts.append(vocabulary.spelling(move_set.memory))
    text = ", ".join(filter(None, parts))
    return f"{text} v {write(theirs)}" if theirs else text


def load(text: str) -> tuple[MoveSet, MoveSet | None]:
    mine, has_sides, theirs = text.partition(" v ")
    return _load_side(mine), _load_side(theirs) if has_sides else None


def _load_side(text: str) -> MoveSet:
    parts = text.split(", ")
    listed = amounts.load(parts.pop(0)) if text[0].isdigit() else ()
    factors = ",".join(part[1:] for part in parts if part[0] == "x")
    terms = [vocabulary.load(part) for part in parts if part[0] != "x"]
    has_memory = terms and (terms[-1] == NO_REPEATS or terms[-1].name in OF_THE_LAST)
    memory = terms.pop() if has_memory else None
    return MoveSet(listed, tuple(terms), amounts.load(factors) if factors else (), memory)
