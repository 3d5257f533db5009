"""People's names, made to stay text."""

import re
import unicodedata

from data.stored_matches import StoredMatch
from solver.text import _

# discord.utils.escape_markdown leaves links, timestamps and the inside of a masked link alone.
_MARKUP = re.compile(r"[\\*_~|`<>#\[\]():-]")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def shown(name: str | None) -> str:
    """A display name, safe to put in markdown."""
    plain = " ".join(_DIRECTION_CONTROLS.sub("", name or "").split()) or _("Someone")
    escaped = _MARKUP.sub(r"\\\g<0>", plain).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in plain):
        return f"\u2068{escaped}\u2069"  # isolated, or it would reorder the rank and score around it
    return escaped


def of_seats(stored: StoredMatch) -> list[str]:
    """Both players' names, the bot's included."""
    return [*map(shown, stored.names), "Nimatron"][:2]


def channel(id: int) -> str:
    """A link, which each reader's Discord fills in."""
    return f"<#{id}>"
