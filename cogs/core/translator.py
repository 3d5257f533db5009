"""The text of the slash commands, in each language that has a catalogue."""

import asyncio
from collections.abc import Callable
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
# By language, English and whether it is a plain message. Kept, so that a later sync reads no catalogue.
_translated: dict[tuple[str, str, bool], str] = {}


def choice(label: Callable[[], str], value: T) -> Choice[T]:
    """A choice whose label is written afresh for each language."""
    return Choice(name=locale_str(label(), write=label), value=value)


def fingerprint() -> str:
    """It changes with any translation."""
    return sha256(b"".join(path.read_bytes() for path in catalogues.FILES.values())).hexdigest()


class Translator(app_commands.Translator):
    """Asked by discord.py for each piece of text when the commands are synced.

    A catalogue that it has to read goes when it does, so that a language that nobody uses costs no memory.
    """

    def __init__(self) -> None:
        self._borrowed: dict[str, Language] = {}

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        code, loaded = languages.code_of(locale.value), languages.if_loaded(locale.value)
        if loaded is ENGLISH or context.location in _NAMES:
            return None
        write: Callable[[], str] = string.extras.get("write", Message(string.message))
        # A label that is not a plain message may have a context, and so another translation.
        if (key := (code, string.message, isinstance(write, Message))) not in _translated:
            if loaded is None and code not in self._borrowed:
                self._borrowed[code] = await asyncio.to_thread(languages.load, code)
            with speaking(loaded or self._borrowed[code]):
                _translated[key] = write()
        return _translated[key]
