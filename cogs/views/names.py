"""People's names, made to stay text, to be visible, and to differ from each other."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from data.stored_matches import StoredMatch
from solver.text import _

BOT = "Nimatron"
# discord.utils.escape_markdown leaves links, timestamps and the inside of a masked link alone.
_MARKUP = re.compile(r"[\\*_~|`<>#\[\]():-]")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Unicode calls these letters and symbols, but they are drawn as nothing.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
# Cyrillic and Greek letters, and digits, that pass for Latin ones.
_LOOKALIKES = str.maketrans("авекмнорстухіјѕαβεηικμνορτυχζ01i|", "abekmhopctyxljsabehlkmnoptyxzolll")
_MOST_ACCENTS = 2  # on one letter; a pile of them would cover the lines around it
_TAG_DIGITS = 4


def _plain(name: str) -> str:
    kept, accents = [], 0
    for character in _BLANKS.sub(" ", _DIRECTION_CONTROLS.sub("", name)):
        accents = accents + 1 if unicodedata.combining(character) else 0
        if accents <= _MOST_ACCENTS:
            kept.append(character)
    return " ".join("".join(kept).split())


@lru_cache(maxsize=1024)
def _looks_like(name: str) -> str:
    """The same for names that a reader could mix up, and empty for one that cannot be seen."""
    letters = unicodedata.normalize("NFKD", _plain(name)).casefold()
    visible = (character for character in letters if unicodedata.category(character)[0] in "LNPS")
    return "".join(visible).translate(_LOOKALIKES)


@lru_cache(maxsize=1024)
def escaped(text: str) -> str:
    """A name or a title, safe to put in markdown."""
    plain = _plain(text)
    safe = _MARKUP.sub(r"\\\g<0>", plain).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in plain):
        return f"\u2068{safe}\u2069"  # isolated, or it would reorder the rank and score around it
    return safe


def _tagged(name: str | None, user: int, digits: int) -> str:
    """A name followed by the end of its owner's id."""
    visible = escaped(name) if name and _looks_like(name) else _("Someone")
    return f"{visible} ({str(user)[-digits:]})" if user > 0 else visible


def shown(name: str | None, user: int) -> str:
    """A display name, safe to put in markdown."""
    return escaped(name) if name and _looks_like(name) else _tagged(name, user, _TAG_DIGITS)


def apart(people: Mapping[int, str | None]) -> dict[int, str]:
    """The names for one screen, by user. Those that look alike, or like the bot's, are tagged."""
    looks = {user: _looks_like(name or "") for user, name in people.items()}
    in_use = [*looks.values(), "", _looks_like(BOT)]
    if len(set(in_use)) == len(in_use):
        return {user: shown(name, user) for user, name in people.items()}
    uses = Counter(in_use)
    digits = _TAG_DIGITS
    while len({str(user)[-digits:] for user in people}) < len(people):
        digits += 1
    tagged = {user: _tagged(name, user, digits) for user, name in people.items()}
    tags = {_looks_like(name) for name in tagged.values()}  # which a name could imitate too
    return {
        user: tagged[user] if uses[looks[user]] > 1 or looks[user] in tags else shown(name, user)
        for user, name in people.items()
    }


def of_seats(stored: StoredMatch) -> list[str]:
    """Both players' names, the bot's included."""
    return [*apart(dict(zip(stored.users, stored.names, strict=True))).values(), BOT][:2]


def channel(id: int) -> str:
    """A link, which each reader's Discord fills in."""
    return f"<#{id}>"


def time_until(wall: float) -> str:
    """Each reader's Discord draws it as a countdown, such as "in 3 minutes"."""
    return f"<t:{round(wall)}:R>"


def unescaped(shown: str) -> str:
    """For a control's label, where markdown means nothing."""
    return re.sub(r"\\(.)", r"\1", shown)
