"""Time zones as people type them."""

import re
from functools import cache
from zoneinfo import available_timezones

from solver import InputError
from solver.core import folding
from solver.text import _

_MOST_SUGGESTED = 25


def _letters(text: str) -> str:
    return re.sub(r"[\s_]", "", folding.without_accents(text.casefold()))


@cache
def _zones() -> dict[str, str]:
    """It reads the disk. `Etc/GMT+5` and its kin are left out, since their sign is backwards."""
    named = (zone for zone in sorted(available_timezones()) if "/" in zone and not zone.startswith("Etc/"))
    return {_letters(zone): zone for zone in ("UTC", "GMT", *named)}


def suggestions(typed: str) -> list[str]:
    wanted = _letters(typed)
    fitting = [letters for letters in _zones() if wanted in letters]
    fitting.sort(key=lambda letters: wanted not in (letters, letters.rpartition("/")[2]))
    return [_zones()[letters] for letters in fitting[:_MOST_SUGGESTED]]


def read(typed: str) -> str:
    """`Europe/London`, or just `london`, in any case."""
    wanted = _letters(typed)
    by_city = (zone for letters, zone in _zones().items() if letters.endswith(f"/{wanted}"))
    if zone := _zones().get(wanted) or next(by_city, None):
        return zone
    raise InputError(
        _(
            "I do not know that time zone. Type a nearby city and pick from the list, as in `Europe/London` "
            "or `America/Los_Angeles`."
        )
    )
