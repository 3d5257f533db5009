"""Controls that reach every legal move in at most four rows.

A half-made choice is a path of group numbers, such as `2.17`, held in the custom_id.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from string import ascii_lowercase

from cogs.views.custom_ids import Outdated
from cogs.views.drawings import drawing_of
from cogs.views.drawings.drawing import KEYPAD_COLUMNS, KEYPAD_ROWS, MOST_BUTTONS, Groups, Key, Keypad
from cogs.views.screen import Button, Menu, Row, Style
from solver.core.position import Position
from solver.core.sequences import chunks
from solver.text import _

_MENU_OPTIONS = 25


def _even_chunks(buttons: Sequence[Button], most: int) -> list[Sequence[Button]]:
    return chunks(buttons, ceil(len(buttons) / ceil(len(buttons) / most)))


def _plain_button(label: str, moves: Sequence[str], action: str) -> Button:
    return Button(label, action, Style.BLUE)


@dataclass(frozen=True)
class Picker:
    """The controls for choosing a move, given the custom_ids that a move and a path should send."""

    position: Position
    move_action: Callable[[str], str]
    path_action: Callable[[str], str]
    button: Callable[[str, Sequence[str], str], Button] = _plain_button  # given the moves behind it

    def rows(self, path: str) -> tuple[list[Row], list[Button]]:
        """The rows of moves or groups, and a way back if a group has been chosen."""
        steps = path.split(".") if path else []
        back = [Button(_("Back"), self.path_action(".".join(steps[:-1])))] if steps else []
        drawing = drawing_of(self.position)
        layout = drawing.layout()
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
        buttons = [self._key(Key(drawing.label(move), move)) for move in choice]
        prompt = _("{group}: choose a move", group=chosen) if chosen else _("Choose a move")
        return _arranged(buttons, prompt), back

    def _key(self, key: Key) -> Button:
        if key.move is None:
            return Button(key.label, None)
        return self.button(key.label, [key.move], self.move_action(key.move))

    def _grouped_if_long(self, moves: Sequence[str]) -> Groups | Sequence[str]:
        if len(moves) <= KEYPAD_ROWS * _MENU_OPTIONS:
            return moves
        # A hundred at a time keeps the groups few enough to be buttons.
        groups = {}
        for chunk in chunks(moves, KEYPAD_ROWS * _MENU_OPTIONS):
            low, high = (move.lstrip(ascii_lowercase) for move in (chunk[0], chunk[-1]))
            groups[low if low == high else _("{low} to {high}", low=low, high=high)] = chunk
        return Groups(groups)


def _arranged(buttons: list[Button], prompt: str) -> list[Row]:
    if len(buttons) <= MOST_BUTTONS:
        return list(_even_chunks(buttons, KEYPAD_COLUMNS))
    menus = _even_chunks(buttons, _MENU_OPTIONS)
    if len(menus) == 1 and prompt:
        return [Menu(prompt, buttons)]
    return [Menu(f"{menu[0].label} … {menu[-1].label}", menu) for menu in menus]
