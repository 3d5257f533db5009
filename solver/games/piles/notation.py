"""Piles and races, as they are typed and stored."""

import re

from solver.core import limits, parsing
from solver.core.notation import BadMove, Notation, Options
from solver.errors import InputError
from solver.games.piles import move_set_notation
from solver.games.piles.move_sets import Squares
from solver.games.piles.rules import Piles, Race
from solver.text import N_, _, words

LARGEST_SQUARES_PILE = 100_000
_PILES_EXAMPLE = N_("Type one pile as `21`, or several as `3 4 5`.")
_RACE_EXAMPLE = N_("Type the target as `20`, or a race under way as `11/20`.")
_LAST = re.compile(r"(?:last )?(?:(wins?|normal)|loses?|mis[eè]re)")


class PilesNotation(Notation[Piles]):
    """`3 4 5`, with `moves` and `last`."""

    def parse(self, options: Options) -> Piles:
        return Piles(_parse_piles(options), move_set_notation.parse(str(options.moves)), _is_misere(options))

    def write(self, state: Piles) -> Options:
        return _written(state, " ".join(map(str, state.piles)))

    def load(self, options: Options) -> Piles:
        return Piles(_load_piles(options), move_set_notation.load(str(options.moves)), _is_misere(options))

    def parse_move(self, state: Piles, text: str) -> str | None:
        move = parsing.pile_and_amount(text)
        if move and move.isdecimal() and not state.is_single:
            raise BadMove(_("Name the pile too."))
        return move.removeprefix("a") if move and state.is_single else move

    def check_playable(self, state: Piles) -> None:
        limits.check_playable(max(state.piles))

    def family(self, state: Piles) -> str:
        return _family(state)


class SquaresNotation(PilesNotation):
    """Piles whose moves are always the square numbers."""

    def parse(self, options: Options) -> Piles:
        piles = _parse_piles(options)
        if max(piles) > LARGEST_SQUARES_PILE:
            raise InputError(
                _(
                    "In Squares a pile can be at most {limit}, since no repeat is known.",
                    limit=LARGEST_SQUARES_PILE,
                )
            )
        return Piles(piles, Squares(), _is_misere(options))

    def write(self, state: Piles) -> Options:
        return super().write(state)._replace(moves=None)

    def load(self, options: Options) -> Piles:
        return Piles(_load_piles(options), Squares(), _is_misere(options))


class RaceNotation(Notation[Race]):
    """`20`, or `11/20` once the total is 11. A move is the amount added."""

    def parse(self, options: Options) -> Race:
        text = re.sub(r"^(race )?to ", "", str(options.position))
        parts = [parsing.sizes(part, _RACE_EXAMPLE) for part in re.split(r"/|\b(?:out of|of|to)\b", text)]
        if len(parts) > 2 or any(len(part) > 1 for part in parts):
            raise parsing.refusal(_("A race has one total and one target."), _RACE_EXAMPLE)
        total, target = parts[0][0] if len(parts) == 2 else 0, parts[-1][0]
        if max(total, target) > limits.PILE_TO_EXPLAIN:
            raise InputError(_("A total or target can be at most 10^18."))
        if total > target:
            cause = _("The total, {total}, is past the target, {target}.", total=total, target=target)
            raise parsing.refusal(cause, _RACE_EXAMPLE)
        return Race(
            (target - total,), move_set_notation.parse(str(options.moves)), _is_misere(options), target
        )

    def recognises(self, position: str) -> bool:
        if under_way := re.fullmatch(r"(\d+) ?(?:/|out of|of) ?(\d+)", position):
            return int(under_way[1]) < int(under_way[2])
        return bool(re.fullmatch(r"(race )?to \d+", position))

    def write(self, state: Race) -> Options:
        return _written(state, f"{state.total}/{state.target}".removeprefix("0/"))

    def load(self, options: Options) -> Race:
        total, _slash, target = str(options.position).rpartition("/")
        left, move_set = int(target) - int(total or 0), move_set_notation.load(str(options.moves))
        return Race((left,), move_set, _is_misere(options), int(target))

    def parse_move(self, state: Race, text: str) -> str | None:
        has_verb = re.search("add|plus", text)
        text = parsing.bare_move(text, "add|plus")
        if text.isdecimal() and not has_verb:
            _refuse_if_meant_as_total(state, int(text))
        match = re.fullmatch(r"(?:\+? ?(\d+))?,? ?(?:(?:say|to say|total|to|=) ?(\d+))?", text)
        if not match:
            return None
        amounts = {int(match[1])} if match[1] else set()
        amounts |= {int(match[2]) - state.total} if match[2] else set()
        return str(amounts.pop()) if len(amounts) == 1 else None

    def check_playable(self, state: Race) -> None:
        if state.target > limits.PILE_TO_PLAY:
            raise InputError(
                _(
                    "To play, the target can be at most {limit}, not {target}. "
                    "I can still explain this position.",
                    limit=words.grouped(limits.PILE_TO_PLAY),
                    target=state.target,
                )
            )

    def family(self, state: Race) -> str:
        return _family(state)


def _refuse_if_meant_as_total(state: Race, number: int) -> None:
    amounts = state.move_set.up_to(state.piles[0])
    if number not in amounts and number - state.total in amounts:
        raise BadMove(
            _(
                "You cannot add {number}. If you meant the total, type `say {number}`.",
                number=str(number),
            )
        )


def _parse_piles(options: Options) -> tuple[int, ...]:
    piles = parsing.sizes(str(options.position), _PILES_EXAMPLE)
    if len(piles) > limits.PILES:
        raise InputError(_("There can be at most {limit} piles.", limit=limits.PILES))
    limits.check_explainable(max(piles))
    return tuple(piles)


def _load_piles(options: Options) -> tuple[int, ...]:
    return tuple(map(int, str(options.position).split()))


def _is_misere(options: Options) -> bool:
    if match := _LAST.fullmatch(str(options.last)):
        return match[1] is None
    raise InputError(_("`last` is `wins` or `loses`: what happens to the player who makes the last move."))


def _written(state: Piles, position: str) -> Options:
    last = "loses" if state.misere else "wins"
    return Options(position=position, moves=move_set_notation.write(state.move_set), last=last)


def _family(state: Piles) -> str:
    written = _written(state, "")
    return f"piles {written.moves} {written.last}"
