"""The lesson for noughts and crosses."""

from solver.core.figures import Cell, Grids, Mark, Panel
from solver.core.lesson import Columns, Lesson, Teacher
from solver.core.rules import Outcome
from solver.games.tictactoe import strategy
from solver.games.tictactoe.notation import TicTacToeNotation
from solver.games.tictactoe.rules import TicTacToe, threats
from solver.games.tictactoe.solution import AllPositions
from solver.games.tictactoe.strategy import OrderedRules
from solver.text import N_, _, words

_RESULTS = {Outcome.WIN: N_("win"), Outcome.DRAW: N_("draw"), Outcome.LOSS: N_("loss")}


class TicTacToeTeacher(Teacher[TicTacToe]):
    """Gives the list of rules, and names the one that applies."""

    def lesson(self, state: TicTacToe, move: str | None) -> Lesson:
        solution = AllPositions()
        results = {square: solution.outcome(state.after(square)).flipped for square in state.legal_moves()}
        rows = [
            (square, _RESULTS[result](), str(solution.moves_left(state.after(square)) + 1))
            for square, result in results.items()
        ]
        return Lesson(
            why=[
                _(
                    "A fork makes two threats at once, and only one can be blocked. Against a player who "
                    "always blocks, it is the only way to win."
                ),
                _(
                    "The six rules were checked on every board that can arise. They keep every win, and "
                    "never lose a game that could be saved."
                ),
                _(
                    "I played out every possible game from here, working back from the full and finished "
                    "boards. With best play on both sides, each square gives:"
                ),
                Columns([(_("Square"), _("Result"), _("Moves")), *rows]),
            ],
            figure=lambda: _figure(state, results),
            pattern=OrderedRules(),
            notes=[_motive(state, move, results) if move else _why_lost(state)],
        )

    def effort_to_find(self, state: TicTacToe, move: str) -> int:
        return int(not OrderedRules().allows(state, move))


def _why_lost(state: TicTacToe) -> str:
    against = threats(state.other, state.mover)
    if len(against) > 1:
        return _(
            "They have a fork: you cannot block both {one} and {other}.", one=against[0], other=against[1]
        )
    if against:
        return _("You must block at {square}, and then they can make a fork.", square=against[0])
    return _("Whatever you play, they can force a fork.")


def _motive(state: TicTacToe, move: str, results: dict[str, Outcome]) -> str:
    rule, made = strategy.first_rule(state)[0], strategy.threats_made(state, move)
    if rule is strategy.WIN:
        return _("Win: {move} completes your line (rule 1).", move=move)
    if rule is strategy.BLOCK:
        block = _("Block: they threaten to win at {move} (rule 2).", move=move)
        return words.sentences(block, _("It makes a fork too.") if len(made) > 1 else "")
    if rule is strategy.FORK:
        return _(
            "Fork: {move} threatens both {one} and {other} (rule 3).", move=move, one=made[0], other=made[1]
        )
    if rule is strategy.FORCE:
        return _(
            "Force a fork: after {move} they must block at {block}, and then you can fork (rule 4).",
            move=move,
            block=made[0],
        )
    losing = [square for square in results if results[square] is Outcome.LOSS]
    if rule is strategy.STOP and losing:
        return _(
            "Stop a fork: {move} is safe, but after {squares} they could force one (rule 5).",
            move=move,
            squares=words.alternatives(losing),
        )
    if rule is strategy.STOP:
        return _("Stop a fork: after {move} they cannot force one (rule 5).", move=move)
    return _("None of the first five rules applies, so take {move} (rule 6).", move=move)


def _figure(state: TicTacToe, results: dict[str, Outcome]) -> Grids:
    def cell(square: str) -> Cell:
        if square in results:
            return Cell(_RESULTS[results[square]](), Mark[results[square].name])
        sign = state.sign_at(square)
        return Cell(mark=Mark.FAINT) if sign == "." else Cell(sign.upper())

    board = str(TicTacToeNotation().write(state).position)
    if marked := ", ".join(f"{square} {_RESULTS[result]()}" for square, result in results.items()):
        alt = _("The board {board}. Free squares: {squares}.", board=board, squares=marked)
    else:
        alt = _("The board {board}. Free squares: none.", board=board)
    title = "" if state.is_over else _("What each square gives {sign}", sign=state.signs[0].upper())
    return Grids(
        alt, [Panel(title, [[cell(column + row) for column in "abc"] for row in "123"], "abc", "123")]
    )
