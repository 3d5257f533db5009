"""Kayles, as it is typed and stored."""

import re
from collections.abc import Iterable

from solver.core import limits, parsing
from solver.core.notation import BadMove, Notation, Options
from solver.errors import InputError
from solver.games.kayles.rules import Kayles
from solver.text import N_, _, words

PINS_TO_PLAY, PINS_TO_EXPLAIN = 50, 1000
_EXAMPLE = N_("Type a row as `12`, several as `3 2`, or the pins as `ooo.oo` with a dot for each one down.")


class KaylesNotation(Notation[Kayles]):
    """`12`, or `ooo.oo`, which is also `3 2`."""

    def parse(self, options: Options) -> Kayles:
        text = str(options.position)
        if re.fullmatch(r"[oi|._-]+( [oi|._-]+)*", text):
            if " " in text and not re.fullmatch(r"(. )+.", text):
                raise parsing.refusal(_("A space could be a gap or nothing, so leave spaces out."), _EXAMPLE)
            return Kayles(text.translate(str.maketrans("i|_-", "oo..", " ")))
        rows = parsing.sizes(text, _EXAMPLE)
        if sum(rows) > PINS_TO_EXPLAIN:
            raise InputError(_("Kayles can have at most {limit} pins.", limit=words.grouped(PINS_TO_EXPLAIN)))
        return _from_rows(rows)

    def recognises(self, position: str) -> bool:
        return bool(re.fullmatch(r"\.*o[o.]+", position))

    def write(self, state: Kayles) -> Options:
        if "." in state.pins and len(state.pins) <= limits.OPTION_TEXT:
            return Options(position=state.pins)
        return Options(position=" ".join(str(len(row)) for row in state.pins.split(".")))

    def load(self, options: Options) -> Kayles:
        text = str(options.position)
        return Kayles(text) if "." in text else _from_rows(map(int, text.split()))

    def parse_move(self, state: Kayles, text: str) -> str | None:
        if re.search(r"(\d|one|two) ?pins?$", text):
            raise BadMove(_("Say which pins, by their numbers."))
        text = parsing.bare_move(text, "knock down|knock|hit|bowl")
        if not re.fullmatch(r"\d+(( ?(-|,|&|\+|and|to) ?| )\d+)?", text):
            return None
        return "-".join(map(str, sorted(map(int, re.findall(r"\d+", text)))))

    def check_playable(self, state: Kayles) -> None:
        if sum(state.rows) > PINS_TO_PLAY:
            raise InputError(
                _(
                    "To play, Kayles can have at most {limit} pins. I can still explain this position.",
                    limit=PINS_TO_PLAY,
                )
            )


def _from_rows(rows: Iterable[int]) -> Kayles:
    return Kayles(".".join("o" * pins for pins in rows))
