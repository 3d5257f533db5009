"""The text of the slash commands, in each language that has a catalogue."""

import re
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, TranslationContextLocation, locale_str

from solver.text import Message, catalogues, languages
from solver.text.languages import ENGLISH, Language, speaking

T = TypeVar("T", str, int)
# Names stay English, so that one guide serves everyone.
_NAMES = (
    TranslationContextLocation.command_name,
    TranslationContextLocation.group_name,
    TranslationContextLocation.parameter_name,
)


def choice(label: Callable[[], str], value: T) -> Choice[T]:
    """A choice whose label is written afresh for each language."""
    return Choice(name=locale_str(label(), write=label), value=value)


def fingerprint() -> str:
    """It changes with any translation."""
    return sha256(b"".join(path.read_bytes() for path in catalogues.FILES.values())).hexdigest()


@cache
def _enough_for(english: str, code: str) -> Language:
    """Only the messages that the text may hold, so that a language that nobody uses is never read whole."""

    def may_be_used(entry: str) -> bool:
        start = re.search(r'^msgid "([^"{\\]*)', entry, re.MULTILINE)
        return start is not None and start[1].casefold() in english

    return languages.load(code, may_be_used)


class Translator(app_commands.Translator):
    """Asked by discord.py for each piece of text when the commands are synced."""

    def __init__(self, english: str) -> None:
        """`english` holds all the text of the commands."""
        self._english = english.casefold()

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language = languages.if_loaded(locale.value)
        if language is ENGLISH or context.location in _NAMES:
            return None
        write: Callable[[], str] = string.extras.get("write", Message(string.message))
        with speaking(language or _enough_for(self._english, languages.code_of(locale.value))):
            return write()
