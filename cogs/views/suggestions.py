"""What autocomplete offers."""

import re

from discord.app_commands import Choice

from solver import InputError
from solver.core import parsing
from solver.core.position import Position, legal_move
from solver.text import words

_MOST = 25
_WORDS_AND_NUMBERS = re.compile(r"[^\W\d_]+|\d+")


def suggested_moves(position: Position, typed: str) -> list[Choice[str]]:
    """Legal moves that fit the text. An exact match comes first, because Enter takes the top one."""
    pieces = _WORDS_AND_NUMBERS.findall(parsing.tidy(typed))
    wanted = [piece for piece in pieces if piece not in ("pile", "say")]
    if "say" in pieces and len(pieces) > 1:
        wanted = pieces  # a total is not the start of an amount
    try:
        found = [legal_move(position, typed)]
    except InputError:
        found = []
    wording = position.wording
    for move in position.legal_moves():
        if len(found) == _MOST:
            break
        named = _WORDS_AND_NUMBERS.findall(f"{move} {wording.phrase(move).brief}".casefold())
        if move not in found and all(any(word.startswith(piece) for word in named) for piece in wanted):
            found.append(move)
    return [Choice(name=words.capital(wording.phrase(move).instruction), value=move) for move in found]
