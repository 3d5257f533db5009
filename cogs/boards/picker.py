"""Controls that reach every legal move in at most four rows.

A half-made choice is a path of group numbers, such as `2.17`, held in the custom_id.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from cogs.boards import drawing_of
from cogs.boards.drawing import KEYPAD_COLUMNS, KEYPAD_ROWS, MOST_BUTTONS, Groups, Key, Keypad
from cogs.kit.action import Outdated
from cogs.kit.screen import Button, Menu, Row, Style
from solver.position import Position

T = TypeVar("T")
_MENU_OPTIONS = 25


def _chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _plain_button(label: str, moves: Sequence[str], action: str) -> Button:
    return Button(label, action, Style.BLUE)


@dataclass(frozen=True)
class Picker:
    position: Position
    move_action: Callable[[str], str]
    path_action: Callable[[str], str]
    button: Callable[[str, Sequence[str], str], Button] = _plain_button  # given the moves behind it

    def rows(self, path: str) -> tuple[list[Row], list[Button]]:
        """The rows of moves or groups, and a way back if a group has been chosen."""
        steps = path.split(".") if path else []
        back = [Button("Back", self.path_action(".".join(steps[:-1])))] if steps else []
        layout = drawing_of(self.position).layout(self.position)
        if isinstance(layout, Keypad):
            return [[self._key(key) for key in row] for row in layout.rows], []
        choice = layout or self._grouped_if_long(list(self.position.legal_moves()))
        for step in steps:
            groups = list(choice.moves.values()) if isinstance(choice, Groups) else []
            if not step.isdecimal() or int(step) >= len(groups):
                raise Outdated
            choice = self._grouped_if_long(groups[int(step)])
        if not isinstance(choice, Groups):
            return self._arrange(
                [self._key(Key(self._label(move), move)) for move in choice], "Choose a move"
            ), back
        buttons = [
            self.button(label, moves, self.path_action(".".join([*steps, str(index)])))
            for index, (label, moves) in enumerate(choice.moves.items())
        ]
        return self._arrange(buttons, f"{buttons[0].label} … {buttons[-1].label}"), back

    def _label(self, move: str) -> str:
        return drawing_of(self.position).label(self.position, move)

    def _key(self, key: Key) -> Button:
        if key.move is None:
            return Button(key.label, None)
        return self.button(key.label, [key.move], self.move_action(key.move))

    def _grouped_if_long(self, moves: Sequence[str]) -> Groups | Sequence[str]:
        if len(moves) <= KEYPAD_ROWS * _MENU_OPTIONS:
            return moves
        # A hundred at a time keeps the groups few enough to be buttons.
        chunks = _chunks(moves, KEYPAD_ROWS * _MENU_OPTIONS)
        return Groups({f"{chunk[0]} to {chunk[-1]}": chunk for chunk in chunks})

    @staticmethod
    def _arrange(buttons: list[Button], prompt: str) -> list[Row]:
        if len(buttons) <= MOST_BUTTONS:
            width = len(buttons) if len(buttons) <= KEYPAD_COLUMNS else -(-len(buttons) // 2)
            return list(_chunks(buttons, width))
        menus = _chunks(buttons, _MENU_OPTIONS)
        return [
            Menu(prompt if len(menus) == 1 else f"{menu[0].label} … {menu[-1].label}", menu) for menu in menus
        ]
