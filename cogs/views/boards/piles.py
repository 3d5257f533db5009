from dataclasses import dataclass

from cogs.views.boards import art
from cogs.views.boards.drawing import KEYPAD_COLUMNS, KEYPAD_ROWS, Drawing, Groups, Key, Keypad
from solver.games.piles.race import Race
from solver.games.piles.rules import Piles


@dataclass(frozen=True)
class PilesDrawing(Drawing[Piles]):
    piece: str
    bottom_piece: str | None = None

    def text(self, position: Piles) -> str:
        if position.is_single:
            return art.heap(position, position.piles[0], self.piece, self.bottom_piece)
        piles = art.lettered_piles(position.piles, self.piece)
        if position.is_over or not isinstance(layout := self.layout(position), Keypad):
            return piles
        example = layout.rows[0][0]
        return f"{piles}\n*{example.label} takes {position.phrase(str(example.move)).what}.*"

    def layout(self, position: Piles) -> Keypad | Groups | None:
        if position.is_single:
            return None
        legal = {
            index: amounts
            for index, pile in enumerate(position.piles)
            if (amounts := position.takes.up_to(pile))
        }
        if len(legal) <= KEYPAD_ROWS and max(map(len, legal.values())) <= KEYPAD_COLUMNS:
            return Keypad(
                [
                    [Key(f"{position.name(i)}−{n}", position.move(i, n)) for n in amounts]
                    for i, amounts in legal.items()
                ]
            )
        return Groups(
            {
                f"Pile {position.name(i)}": [position.move(i, n) for n in amounts]
                for i, amounts in legal.items()
            }
        )


class RaceDrawing(Drawing[Race]):
    def text(self, position: Race) -> str:
        done = 9 * position.total // position.target
        return f"### Total {position.total} of {position.target}\n{'🟩' * done}{'⬜' * (9 - done)}🏁"
