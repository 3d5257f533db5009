"""What autocomplete offers."""

import re

from discord.app_commands import Choice

from solver import InputError
from solver.core import parsing
from solver.core.position import Position, is_whole_move, legal_move
from solver.text import words

_MOST = 25
_WORDS_AND_NUMBERS = re.compile(r"[^\W\d_]+|\d+")


def suggested_moves(position: Position, typed: str) -> list[Choice[str]]:
    """Legal moves that fit the text. Enter takes the top one, so it never differs from what was typed."""
    pieces = _WORDS_AND_NUMBERS.findall(parsing.tidy(typed))
    wanted = [piece for piece in pieces if piece not in ("pile", "say")]
    if "say" in pieces and len(pieces) > 1:
        wanted = pieces  # a total is not the start of an amount
    try:
        found = [legal_move(position, typed)]
    except InputError:
        if is_whole_move(position, typed):
            return []  # so that Enter sends the text, and its refusal says why
        found = []
    has_exact_match = bool(found)

    def fits(piece: str, word: str) -> bool:
        # 2 may offer 25, but only below a move that is exactly what was typed.
        return word == piece if piece.isdecimal() and not has_exact_match else word.startswith(piece)

    wording = position.wording
    for move in position.legal_moves():
        if len(found) == _MOST:
            break
        named = _WORDS_AND_NUMBERS.findall(f"{move} {wording.phrase(move).brief}".casefold())
        if move not in found and all(any(fits(piece, word) for word in named) for piece in wanted):
            found.append(move)
    return [Choice(name=words.capital(wording.phrase(move).instruction), value=move) for move in found]
