"""Typed text in any of the bot's languages, turned into the English that the parsers read."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from gettext import NullTranslations
from itertools import chain
from typing import TypeVar

from solver.core.folding import fold, without_accents
from solver.errors import InputError
from solver.text import catalogues, typed_words
from solver.text.languages import spoken

T = TypeVar("T")
_ARGUMENT = re.compile(r"\{(\w+)\}")
_ANY_TEXT, _LETTERS = ("move", "moves", "result"), ("pile", "step", "below")
_NUMBER = r"\d+(?:[.,]\d{3})*(?:[-/]\d+)?"
_ALSO_ENGLISH = ("pair", "pairs", "some")  # for an English reader, they are not French or Portuguese
_BEFORE_A_PILES_LETTER = r"(?<!\bof )(?<!\bto )(?<!\bfrom )(?<!\bpile )(?<!\bstep )"


def _plain(text: str) -> str:
    return without_accents(fold(text))


def _pattern(message: str) -> re.Pattern[str]:
    """What a message looks like once its arguments are filled in."""
    seen = set()

    def argument(name: str) -> str:
        shape = ".+" if name in _ANY_TEXT else "(?<![a-z])[a-z]" if name in _LETTERS else _NUMBER
        group = shape if name in seen else f"(?P<{name}>{shape})"
        seen.add(name)
        return group

    # Folding drops braces, so the arguments are marked in another way meanwhile.
    parts = _plain(_ARGUMENT.sub(r"§\1§", message)).split("§")
    body = "".join(argument(part) if index % 2 else re.escape(part) for index, part in enumerate(parts))
    return re.compile(rf"(?<![a-z\d]){body}(?![a-z\d])".replace(r"\ ", " ?"))


def _filled(typed: str, printed: re.Match[str]) -> str:
    return typed.format_map({name: text.strip() for name, text in printed.groupdict().items()})


@dataclass(frozen=True)
class Vocabulary:
    """One language's words, and the phrases that the bot prints in it."""

    code: str
    printed: list[tuple[re.Pattern[str], str]]
    words: dict[str, str]

    @classmethod
    def of(cls, code: str, catalogue: NullTranslations) -> "Vocabulary":
        printed = [
            (_pattern(catalogue.gettext(message)), typed) for message, typed in typed_words.PRINTED.items()
        ]
        words = {
            _plain(spelling): english
            for english in typed_words.WORDS
            for spelling in catalogue.pgettext(typed_words.CONTEXT, english).split("|")
        }
        return cls(code, printed, words)

    def in_english(self, text: str) -> str:
        text = _plain(text)
        for pattern, typed in self.printed:
            text = pattern.sub(partial(_filled, typed), text)
        longest_first = "|".join(map(re.escape, sorted(self.words, key=len, reverse=True)))
        text = re.sub(rf"(?<![a-z])(?:{longest_first})(?![a-z])", self._long_word, text)
        # A word of one letter could be a pile's letter, so it is read last, and only before another word.
        text = re.sub(
            rf"{_BEFORE_A_PILES_LETTER}(?:(?<= )[a-z](?= )|^[a-z](?= [a-z]{{2}}))", self._word, text
        )
        return " ".join(text.split())

    def _long_word(self, match: re.Match[str]) -> str:
        return self._word(match) if len(match[0]) > 1 else match[0]

    def _word(self, match: re.Match[str]) -> str:
        """The English for one word, where its neighbours can change what it means."""
        word, english = match[0], self.words.get(match[0], match[0])
        if english == word or (word in _ALSO_ENGLISH and self.code != spoken().code):
            return word
        before = match.string[: match.start()].rstrip()
        after = re.findall(r"[a-z]+|\S", match.string[match.end() :])[:1]
        meaning_after = self.words.get(after[0], after[0]) if after else ""
        if english == "by" and not before[-1:].isdigit():
            return "times"  # `4 por 6` is a bar, but `por 6` multiplies
        if english == typed_words.IGNORED:
            return "" if before or after else word
        if english == "the":
            return "" if after else word
        if english == "a":
            if meaning_after in ("", ",", "counters", "of", "or", "and", "to", "up to"):
                return "one"  # as in `una ficha` and `un ou deux`
            return word if meaning_after.isdigit() else ""
        return english


def _is_read_back(entry: str) -> bool:
    first_line = re.search(r'^msgid "(.*)"', entry, re.MULTILINE)
    return f'msgctxt "{typed_words.CONTEXT}"' in entry or (
        first_line is not None and first_line[1] in typed_words.PRINTED
    )


@cache
def vocabularies() -> dict[str, Vocabulary]:
    """They are read only once someone types a word that may need them."""
    translated = {
        code: Vocabulary.of(code, catalogues.read(code, _is_read_back)) for code in catalogues.FILES
    }
    return {"en": Vocabulary.of("en", NullTranslations()), **translated}


def has_words(text: str) -> bool:
    """A move such as `b3` has none."""
    return re.search(r"[^\W\d_](?!\d)", text) is not None


def may_be_a_noun(word: str) -> bool:
    """Whether a word that looks like an English plural can be taken for a name of counters."""
    if spoken().code != "en":
        return False  # so does `menos`, and each language lists its own names for counters
    return word not in _other_words()


@cache
def _other_words() -> set[str]:
    spellings = (each.words.items() for each in vocabularies().values())
    return {
        word for spelling, english in chain(*spellings) if english != "counters" for word in spelling.split()
    }


def in_english(text: str) -> str:
    """From the language being spoken."""
    return text if spoken().code == "en" else next(translations())(text)


def translations() -> Iterator[Callable[[str], str]]:
    """From each language into English, the one being spoken first."""
    for code in sorted(vocabularies(), key=lambda code: code != spoken().code):
        yield vocabularies()[code].in_english


def read(parse: Callable[..., T], *texts: str) -> T:
    """Parse the texts as they are, or else from the first language in which they make sense."""
    try:
        return parse(*texts)
    except InputError as refusal:
        if not any(map(has_words, texts)):
            raise
        first_refusal = refusal
    for index, in_english in enumerate(translations()):
        try:
            return parse(*map(in_english, texts))
        except InputError as refusal:
            if index == 0 and spoken().code != "en":  # what the reader's own words mean says more
                first_refusal = refusal
    raise first_refusal
