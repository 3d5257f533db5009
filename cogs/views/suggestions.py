"""What autocomplete offers."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from discord.app_commands import Choice

from solver import InputError
from solver.core import foreign, parsing
from solver.core.game import Game
from solver.core.position import Position, is_whole_move, legal_move
from solver.text import typed_words, words

_MOST = 25
_MOST_PHRASED = 150  # a board can have 10,000 moves, and putting one into words is slow
_LONGEST_CHOICE = 100
_WORDS_AND_NUMBERS = re.compile(r"[^\W\d_]+|\d+")


def suggested_moves(position: Position, typed: str) -> list[Choice[str]]:
    """Legal moves that fit the text. Enter takes the top one, so it never differs from what was typed."""
    pieces = _WORDS_AND_NUMBERS.findall(parsing.tidy(typed))
    wanted = [piece for piece in pieces if not _is_in_no_label(piece)]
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
    for move in _candidates(position, wanted):
        if len(found) == _MOST:
            break
        named = _WORDS_AND_NUMBERS.findall(f"{move} {wording.phrase(move).brief}".casefold())
        if move not in found and all(any(fits(piece, word) for word in named) for piece in wanted):
            found.append(move)
    return [Choice(name=words.capital(wording.phrase(move).instruction), value=move) for move in found]


def _is_in_no_label(piece: str) -> bool:
    """Labels leave out "pile", and in other languages have only one form of their verb."""
    english = foreign.in_english(piece)
    return english in ("pile", "say") or (english != piece and english in typed_words.VERBS)


def _candidates(position: Position, wanted: list[str]) -> list[str]:
    """The moves whose own spelling has the typed numbers and letters, then the first of the rest."""
    likely: Iterable[str] = position.legal_moves()
    for piece in wanted:
        if piece.isdecimal() or len(piece) <= 2:
            likely = [move for move in likely if piece in move]
    return [*islice(likely, _MOST_PHRASED), *islice(position.legal_moves(), _MOST_PHRASED)]


def suggested_move_sets(game: Game[Any], typed: str) -> list[Choice[str]]:
    """The vocabulary of `moves`. Enter takes the top suggestion, so what was typed always comes first."""
    typed, examples = typed.strip(), game.notation.examples_of_moves()
    if len(typed) > _LONGEST_CHOICE or not examples:
        return []
    first = typed or game.defaults.moves or next(iter(examples))
    # The last term is the one being typed, and the suggestions finish it.
    before, comma, term = parsing.tidy(typed).rpartition(", ")
    english = foreign.in_english(term)
    fitting = [each for each in examples if term in each or english in each]
    fitting = fitting or [each for each in examples if term in examples[each].casefold()] or list(examples)
    labels = {first: examples.get(first, "")}
    for example in fitting:
        labels.setdefault(
            before + comma + example if term and example.startswith((term, english)) else example,
            examples[example],
        )
    return [
        Choice(name=parsing.MEANING_MARK.join(filter(None, [value, meaning]))[:_LONGEST_CHOICE], value=value)
        for value, meaning in labels.items()
        if len(value) <= _LONGEST_CHOICE
    ][:_MOST]
