from cogs.views.boards import art
from cogs.views.boards.drawing import MOST_BUTTONS, Drawing, Groups
from solver.games.wythoff import PLACES, Wythoff


class WythoffDrawing(Drawing[Wythoff]):
    def text(self, position: Wythoff) -> str:
        return art.lettered_piles((position.a, position.b), "🟣")

    def layout(self, position: Wythoff) -> Groups | None:
        if position.move_count() <= MOST_BUTTONS:
            return None
        places = position.amounts().items()
        return Groups(
            {
                f"From {PLACES[place]}": [f"{place}{n}" for n in amounts]
                for place, amounts in places
                if amounts
            }
        )
