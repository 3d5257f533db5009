from cogs.views.drawings import art
from cogs.views.drawings.drawing import MOST_BUTTONS, Drawing, Groups
from solver.games.staircase.rules import Staircase, letter, parts
from solver.text import _


class StaircaseDrawing(Drawing[Staircase]):
    """A line for each step, with A at the bottom, so that counters move down the screen."""

    def text(self) -> str:
        steps = art.lettered_piles(self.state.steps, "🔴").splitlines()
        way_out = _("From A, counters leave.")
        return "\n".join([*reversed(steps), f"⬇️ *{way_out}*"])

    def layout(self) -> Groups | None:
        state = self.state
        if state.move_count() <= MOST_BUTTONS:
            return None
        return Groups(
            {
                _("Step {letter}", letter=letter(step)): list(state.moves_from(step))
                for step in state.occupied()
            }
        )

    def label(self, move: str) -> str:
        step, amount = parts(move)
        return _("{amount} from {step}", amount=amount, step=letter(step))
