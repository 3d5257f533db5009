"""Numbers and words as people type them. No message here repeats the typed text."""

import re

from solver.core import foreign, limits
from solver.core.folding import fold
from solver.errors import InputError
from solver.text import Message, _, words

MEANING_MARK = " · "
# Stands in for any power too large to be worth computing. It is past every limit.
_TOO_LARGE = 10**40
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(_NUMBER_WORDS)})\b")
_NOUNS = re.compile(r"(?<![a-z])(counters?|coins?|rocks?|stones?|sticks?|match(es)?|pins?|left)\b")
# Any other plural that follows a number and does not join it to another is a noun too, and so is a last word
# after 1, unless it is one of `_NOT_NOUNS`.
_OTHER_NOUN = re.compile(
    r"(?<=\d )(?:[a-z]{3,} )?(?:[a-z]{2,}s|sheep|fish|people|men|children|dice|candy|pence)\b(?! \d)"
    r"|(?<=\b1 )[a-z]{3,}(?= ?(?:$|,|or\b))"
)
_NOT_NOUNS = re.compile(
    r"\b(?:(?:pile|heap|stack|row|column|box|step|time|dozen|score|pair|hundred|thousand|lakh|crore|[mb]illion|"
    r"trillion|third|quarter|[a-z]+th|prime|square|cube|odd|even|power|divisor|factor|digit|multiple|triangle|"
    r"triangular|fibonacci|fib|halve|double|triple|last|repeat|fewer|more|both|each|any|max|after|from|and|say|"
    r"total|through|half|less|plus|minus|versus|loses|wins)(?:e?s)?)\b"
)
_CONTAINER = re.compile(r"^(?:an? |one )?(?:pile|heap|stack|row)s? of ")
_EQUAL_PILES = re.compile(r"(\d\d?) (?:pile|heap|stack|row)s of (\d+)(?: [a-z]+)?(?: each)?")
_LABEL = re.compile(r"(?<![a-z\d])[a-z]\d? ?(?::?=|∈|\bin\b) ?")
_BOUNDED_LETTER = re.compile(r"(?:(\d+) ?(?:<=|≤) ?)?\b[a-z] ?(?:<=|≤) ?(?=\d)")
_POINT_THOUSANDS = re.compile(r"(?<![\d.])[1-9]\d{0,2}(?:\.\d{3})+(?![\de]|\.\d)")
_SEPARATORS = re.compile(r"[\s,;/|&]+|\b(?:and|or)\b")
_COMMA_GROUPS = re.compile(r"\d+(?:,\d+)+")
_THOUSANDS = re.compile(r"(?!0)\d{1,3}([, ])\d{3}(?:\1\d{3})*")
_POWER_AND_OFFSET = re.compile(r"(\d+[\^e]\d+) ?([+-]) ?(\d+)(?![\d^e-])")
_POWER_SIGN = re.compile(r" ?(\^|\*\*) ?")
_EXPONENT_PLUS = re.compile(r"(?<=\d)e\+(?=\d)")
_DIGIT_SPACER = re.compile(r"(?<=\d)_(?=\d)")
_TOWER = re.compile(r"\d+(\^\d+)*")
_DASH_BETWEEN = re.compile(r"(?<=\d)(-| - )(?=\d)")


def refusal(cause: str, example: Message, **arguments: str) -> InputError:
    """The cause, then what would have been readable."""
    return InputError(words.sentences(cause, example(**arguments)))


def tidy(text: str) -> str:
    """Folded text. What is too long is refused first."""
    if len(text) > limits.OPTION_TEXT:
        raise InputError(_("An option can be at most {limit} characters long.", limit=limits.OPTION_TEXT))
    return fold(text)


def without_labels(text: str) -> str:
    """`n = 21` is 21, and `1 ≤ k ≤ 3` is `1..3`. What a suggestion says of its meaning is dropped too."""
    text = text.partition(MEANING_MARK)[0]
    text = _BOUNDED_LETTER.sub(lambda match: f"{match[1] or 1}..", text)
    return _LABEL.sub("", re.sub(r"^between (\d+) and (\d+)$", r"\1..\2", text))


def without_nouns(text: str) -> str:
    """`21 counters` is 21. Powers are closed up too, so that spaces only separate."""

    def without_noun(match: re.Match[str]) -> str:
        is_noun = _NOUNS.fullmatch(match[0]) or (
            not _NOT_NOUNS.search(match[0]) and all(map(foreign.may_be_a_noun, match[0].split()))
        )
        return " " if is_noun else match[0]

    text = _POWER_SIGN.sub("^", " ".join(_NOUNS.sub(" ", _OTHER_NOUN.sub(without_noun, text)).split()))
    return _EXPONENT_PLUS.sub("e", text).removesuffix(".")


def join_thousands(text: str, *, refuse_ambiguous: bool) -> str:
    """Close up `1.000` and `1,000`, which no list can mean since no number starts with 0."""

    def close_up(match: re.Match[str]) -> str:
        groups = match[0].replace(",", " ").split()
        padded = any(len(group) == 3 and group.startswith("0") for group in groups[1:])
        shaped = _THOUSANDS.fullmatch(match[0])
        if shaped and padded:
            return "".join(groups)
        if "," in match[0] and (padded or (shaped and refuse_ambiguous)):
            raise InputError(
                _(
                    "`{typed}` could be one number or several. Type `{one}` for one, or `{several}` for "
                    "several.",
                    typed=match[0],
                    one="".join(groups),
                    several=" ".join(groups),
                )
            )
        return match[0]

    text = _POINT_THOUSANDS.sub(lambda match: match[0].replace(".", ""), text)
    if spaced := _THOUSANDS.fullmatch(text):
        return close_up(spaced)
    return _COMMA_GROUPS.sub(close_up, text)


def split(text: str) -> list[str]:
    return [part for part in _SEPARATORS.split(text) if part]


def whole_number(token: str, example: Message) -> int:
    """Read `12`, `1_000`, `10^6` or `1e6`."""
    token = _DIGIT_SPACER.sub("", token)
    if _TOWER.fullmatch(token):
        *bases, value = map(int, token.split("^"))
        for base in reversed(bases):
            value = _power(base, value)
        return value
    if scientific := re.fullmatch(r"(\d+)e(\d+)", token):
        return int(scientific[1]) * _power(10, int(scientific[2]))
    if re.fullmatch(r"-\d+", token):
        raise refusal(_("A number here cannot be negative."), example)
    if re.fullmatch(r"\d*(\.\d+)+(e\d+)?", token):
        raise refusal(_("Use whole numbers, written without a point."), example)
    raise refusal(_("I could not read that as whole numbers."), example)


def _power(base: int, exponent: int) -> int:
    if base > 1 and exponent * (base.bit_length() - 1) > _TOO_LARGE.bit_length():
        return _TOO_LARGE
    return int(base**exponent)


def sizes(text: str, example: Message) -> list[int]:
    """Read one or more sizes from tidied text: `21`, `3, 4, 5`, `3-4-5`, `10^18-1`."""

    def add_offset(match: re.Match[str]) -> str:
        return str(whole_number(match[1], example) + int(match[2] + match[3]))

    if equal := _EQUAL_PILES.fullmatch(with_numerals(text)):
        return [int(equal[2])] * int(equal[1]) or [0]
    text = join_thousands(without_nouns(_CONTAINER.sub("", text)), refuse_ambiguous=True)
    text = _POWER_AND_OFFSET.sub(add_offset, text)
    tokens = split(_DASH_BETWEEN.sub(" ", text))
    return [whole_number(token, example) for token in tokens or [""]]


def without_result(text: str) -> str:
    """People may say what a move leaves, as in `take 3, leaving 18`."""
    return text.partition(", leaving")[0]


def with_numerals(text: str) -> str:
    """`two or three` is `2 or 3`."""
    return _NUMBER_WORD.sub(lambda match: str(_NUMBER_WORDS.index(match[0]) + 1), text)


def bare_move(text: str, verbs: str) -> str:
    """A tidied move without its leading verb, nouns or thousands marks."""
    text = re.sub(rf"^(?:{verbs})(?![a-z]) ?", "", without_nouns(text).removeprefix("i "))
    return join_thousands(with_numerals(text), refuse_ambiguous=False).strip()


def pile_and_amount(text: str) -> str | None:
    """Spell `take 3 from pile B` as `b3`, and `take 3` as `3`."""
    text = re.sub(r"\b(from|piles?|of)\b|:", " ", bare_move(text, "take away|take|remove")).strip()
    return str(int(text)) if text.isdecimal() else letter_and_number(text, "take")


def letter_and_number(text: str, verbs: str) -> str | None:
    """Spell `C 2` or `2c` as `c2`."""
    text = re.sub(r"\b(column|col|row)\b|[,-]", " ", bare_move(text, verbs)).strip()
    match = re.fullmatch(r"(?P<a>[a-z]) *(?P<b>\d+)", text) or re.fullmatch(r"(?P<b>\d+) *(?P<a>[a-z])", text)
    return f"{match['a']}{int(match['b'])}" if match else None
