"""Typed text in any of the bot's languages, turned into the English that the parsers read."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from gettext import NullTranslations
from typing import TypeVar

from solver.core.folding import fold, without_accents
from solver.errors import InputError
from solver.text import catalogues, typed_words
from solver.text.languages import spoken

T = TypeVar("T")
_ARGUMENT = re.compile(r"\{(\w+)\}")
_ANY_TEXT, _LETTERS = ("move", "moves", "result"), ("pile", "step", "below")
_NUMBER = r"\d+(?:[.,]\d{3})*(?:[-/]\d+)?"
_LETTER_BEFORE_A_PLACE = re.compile(r"\b([a-z]) (?=(?:piles?|pins|step)\b)")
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

    printed: list[tuple[re.Pattern[str], str]]
    words: dict[str, str]

    @classmethod
    def of(cls, catalogue: NullTranslations) -> "Vocabulary":
        printed = [
            (_pattern(catalogue.gettext(message)), typed) for message, typed in typed_words.PRINTED.items()
        ]
        words = {
            _plain(spelling): english
            for english in typed_words.WORDS
            for spelling in catalogue.pgettext(typed_words.CONTEXT, english).split("|")
        }
        return cls(printed, words)

    def in_english(self, text: str) -> str:
        text = _plain(text)
        for pattern, typed in self.printed:
            text = pattern.sub(partial(_filled, typed), text)
        # A word of one letter could be a pile's letter, so it is read last, and only between two others.
        longest_first = sorted((word for word in self.words if len(word) > 1), key=len, reverse=True)
        text = re.sub(rf"(?<![a-z])(?:{'|'.join(map(re.escape, longest_first))})(?![a-z])", self._word, text)
        text = _LETTER_BEFORE_A_PLACE.sub(self._without_article, text)
        return re.sub(rf"{_BEFORE_A_PILES_LETTER}(?<= )[a-z](?= )", self._word, text)

    def _without_article(self, match: re.Match[str]) -> str:
        return "" if "a" in (match[1], self.words.get(match[1])) else match[0]

    def _word(self, match: re.Match[str]) -> str:
        if (english := self.words.get(match[0], match[0])) == match[0]:
            return english
        before, after = match.string[: match.start()].rstrip(), match.string[match.end() :].split()
        if english == "by" and not before[-1:].isdigit():
            return "times"  # `4 por 6` is a bar, but `por 6` multiplies
        if english == "a" and (not after or self.words.get(after[0]) in ("counters", "of")):
            return "one"  # as in `una ficha`
        return english


def _is_read_back(entry: str) -> bool:
    first_line = re.search(r'^msgid "(.*)"', entry, re.MULTILINE)
    return f'msgctxt "{typed_words.CONTEXT}"' in entry or (
        first_line is not None and first_line[1] in typed_words.PRINTED
    )


@cache
def vocabularies() -> dict[str, Vocabulary]:
    """They are read only once someone types a word that may need them."""
    translated = {code: Vocabulary.of(catalogues.read(code, _is_read_back)) for code in catalogues.FILES}
    return {"en": Vocabulary.of(NullTranslations()), **translated}


def has_words(text: str) -> bool:
    """A move such as `b3` has none."""
    return re.search(r"[^\W\d_](?!\d)", text) is not None


def means_something(word: str) -> bool:
    """Whether any language has a use for a word, other than as a name for counters."""
    return any(each.words.get(word, "counters") != "counters" for each in vocabularies().values())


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
