"""Controls that reach every legal move in at most four rows.

A half-made choice is a path of group numbers, such as `2.17`, held in the custom_id.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from string import ascii_lowercase

from cogs.core.routing import Outdated
from cogs.views.boards import drawing_of
from cogs.views.boards.drawing import KEYPAD_COLUMNS, KEYPAD_ROWS, MOST_BUTTONS, Groups, Key, Keypad
from cogs.views.screen import Button, Menu, Row, Style
from solver.core.position import Position
from solver.text import words

_MENU_OPTIONS = 25


def _even_chunks(buttons: Sequence[Button], most: int) -> list[Sequence[Button]]:
    return words.chunks(buttons, ceil(len(buttons) / ceil(len(buttons) / most)))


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
        chosen = ""
        for step in steps:
            groups = list(choice.moves.items()) if isinstance(choice, Groups) else []
            if not step.isdecimal() or int(step) >= len(groups):
                raise Outdated
            chosen, moves = groups[int(step)]
            choice = self._grouped_if_long(moves)
        if isinstance(choice, Groups):
            buttons = [
                self.button(label, moves, self.path_action(".".join([*steps, str(index)])))
                for index, (label, moves) in enumerate(choice.moves.items())
            ]
            return _arranged(buttons, ""), back
        buttons = [self._key(Key(self._label(move), move)) for move in choice]
        return _arranged(buttons, f"{chosen}: choose a move" if chosen else "Choose a move"), back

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
        groups = {}
        for chunk in words.chunks(moves, KEYPAD_ROWS * _MENU_OPTIONS):
            ends = dict.fromkeys(move.lstrip(ascii_lowercase) for move in (chunk[0], chunk[-1]))
            groups[" to ".join(ends)] = chunk
        return Groups(groups)


def _arranged(buttons: list[Button], prompt: str) -> list[Row]:
    if len(buttons) <= MOST_BUTTONS:
        return list(_even_chunks(buttons, KEYPAD_COLUMNS))
    menus = _even_chunks(buttons, _MENU_OPTIONS)
    if len(menus) == 1 and prompt:
        return [Menu(prompt, buttons)]
    return [Menu(f"{menu[0].label} … {menu[-1].label}", menu) for menu in menus]
