"""What a worksheet says and shows at each step. It never states the rule."""

from solver.core.figures import Cell, Grids, Mark, Panel
from solver.core.position import Position
from solver.core.sequences import chunks
from solver.teaching.explanation import named_move
from solver.teaching.worksheet import Worksheet
from solver.text import N_, _, words
from solver.text.summaries import stretches


def question(sheet: Worksheet, step: int) -> list[str]:
    say, pile = sheet.numbering.say, sheet.piles[step]
    number = sheet.numbering.shown(pile)
    turn = say(
        pile=N_("The pile is **{number}**, and it is your turn."),
        race=N_("The total is **{number}**, and it is your turn."),
        number=number,
    )
    if step == sheet.move_step:
        return [words.sentences(turn, _("You can win. Which move does it?"))]
    leads = _leads(sheet, pile) if step < sheet.marked else ""
    return [*filter(None, [_guidance(sheet, step)]), words.sentences(turn, leads, _("Do you win or lose?"))]


def _leads(sheet: Worksheet, pile: int) -> str:
    position = sheet.position(pile)
    if position.is_over:
        return _("You have no move.")
    return sheet.numbering.say(
        pile=N_("You can leave {numbers}."),
        race=N_("You can make it {numbers}."),
        numbers=stretches(sorted(sheet.numbering.shown(pile - int(move)) for move in position.legal_moves())),
    )


def _guidance(sheet: Worksheet, step: int) -> str:
    if step == 0:
        meaning = _(
            "Work back from the end of the game. Press **Win** if you can force a win when it is your turn, "
            "and **Lose** if the other player can."
        )
        if sheet.wins[0]:
            return words.sentences(
                meaning, _("Here the last move loses, so if you have no move, you have won.")
            )
        return words.sentences(meaning, _("Here the last move wins, so if you have no move, you have lost."))
    if step == 1:
        return _(
            "After your move it is their turn, so use the marks that you have made. If some move leads to a "
            "**Lose**, you win. If every move leads to a **Win**, you lose."
        )
    if step == sheet.marked and not sheet.shows_a_pattern:
        return _("Now three more, and you work out where the moves lead.")
    if step == sheet.marked:
        return _(
            "Now three that are further from the end. Do you see a pattern? Another width may line the "
            "losses up."
        )
    return ""


def on_mark(sheet: Worksheet, step: int, said_win: bool) -> str:
    """Whether a mark was right. A wrong one is answered with the move that shows it."""
    pile = sheet.piles[step]
    number, wins, position = sheet.numbering.shown(pile), bool(sheet.wins[pile]), sheet.position(pile)
    # In a race, the totals that lose for the mover are the ones that teachers call winning numbers.
    good_to_say = _("So it is a good total to say.") if sheet.scale.is_race and not wins else ""
    if said_win == wins:
        right = N_("✅ Yes, {number} is a Win.") if wins else N_("✅ Yes, {number} is a Lose.")
        return words.sentences(right(number=number), good_to_say)
    truth = (
        _("❌ No, {number} is a Win.", number=number)
        if wins
        else _("❌ No, {number} is a Lose.", number=number)
    )
    if position.is_over:
        reason = _("A player with no move has won.") if wins else _("A player with no move has lost.")
    elif move := named_move(position):
        reason = _winning(position, move)
    else:
        every = _("Every move leads to a Win for them.")
        reason = words.sentences(every, _punished(position, next(position.legal_moves())))
    return words.sentences(truth, reason, good_to_say)


def on_move(sheet: Worksheet, move: str) -> str:
    position = sheet.position(sheet.last_pile)
    if move in position.best_moves():
        return words.sentences(_("✅ Yes."), _winning(position, move))
    better = _("Instead, {move}.", move=position.wording.phrase(str(named_move(position))).instruction)
    return words.sentences(_("❌ No."), _punished(position, move), better)


def _winning(position: Position, move: str) -> str:
    return _("You can {move}, and that is a Lose for them.", move=position.wording.phrase(move).instruction)


def _punished(position: Position, move: str) -> str:
    played, after = position.wording.phrase(move), position.after(move)
    if (reply := named_move(after)) is None:
        return words.sentences(
            played.say(played.verb.you_try), _("They then have no move, so they have won.")
        )
    answer = after.wording.phrase(reply)
    return played.verb.punishment(move=played.what, reply=answer.what, result=answer.result)


def ending(sheet: Worksheet) -> str:
    if not sheet.shows_a_pattern:
        return _(
            "That is the whole worksheet. These piles are too few to show a repeat, but the same marking "
            "works as far as you take it. Test it in a game against me."
        )
    return _(
        "That is the whole worksheet. Could you say the pattern in your own words? Test it in a game "
        "against me."
    )


def grid(sheet: Worksheet, step: int, width: int) -> Grids:
    shown, marked = sheet.numbering.shown, sheet.marked_before(step)
    cells = [
        Cell(str(shown(pile)), Mark.PLAIN if sheet.wins[pile] else Mark.TARGET) for pile in range(marked)
    ]
    lose = sheet.numbering.say(pile=N_("Lose"), race=N_("Lose: say these"))
    legend = [(Cell(), _("Win")), (Cell(mark=Mark.TARGET), lose)]
    if step < sheet.move_step and sheet.piles[step] == marked:
        cells.append(Cell(str(shown(marked)), Mark.FAINT, here=True))
        legend.append((Cell(mark=Mark.FAINT, here=True), _("to mark")))
    title = _("The marks so far, in rows of {width}", width=width)
    lost = [shown(pile) for pile in range(marked) if not sheet.wins[pile]]
    alt = _("Marked Lose: {numbers}.", numbers=words.listing(lost)) if lost else _("None is marked Lose yet.")
    rows = [[*row, *[None] * (width - len(row))] for row in chunks(cells, width)]
    return Grids(words.sentences(f"{title}.", alt), [Panel(title, rows)], legend)
