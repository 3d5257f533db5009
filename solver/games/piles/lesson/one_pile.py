"""The lesson for one pile: the working backwards, and the proof of the repeat."""

from collections.abc import Callable
from functools import cache, partial
from itertools import islice

from solver.core import limits
from solver.core.figures import short
from solver.core.lesson import Columns, Lesson
from solver.games.piles.lesson.numbering import Numbering, piles_to_leave
from solver.games.piles.lesson.one_pile_figure import grid
from solver.games.piles.lesson.one_pile_strategies import simplest_strategy
from solver.games.piles.move_sets import Listed
from solver.games.piles.pile_tables import Repeat, pile_table
from solver.games.piles.rules import Piles
from solver.text import N_, _, pgettext, words
from solver.text.summaries import span

_FEWEST_ROWS, _MOST_ROWS = 9, 16
_LAST_CHANGE = 3000  # past the first repeat of any range of moves


def lesson(state: Piles, move: str | None) -> Lesson:
    repeat = pile_table(state.move_set).win_repeat(state.misere)
    return Lesson(
        why=[_method(state), _working(state, repeat), _why_it_repeats(state, repeat)],
        figure=lambda: grid(state, repeat, move),
        pattern=simplest_strategy(state, repeat) or _too_long_to_learn(state, repeat, move),
        period=repeat.period if repeat else None,
        preperiod=repeat.preperiod if repeat else None,
    )


def _no_repeat(state: Piles) -> str:
    if isinstance(state.move_set, Listed):
        return _("I found no repeat in the first {limit} piles.", limit=words.grouped(limits.REPEAT_SEARCH))
    return _("There is no known repeat in this game.")


def _too_long_to_learn(state: Piles, repeat: Repeat | None, move: str | None) -> str:
    numbering = Numbering.of(state)
    near = [numbering.shown(pile) for pile in piles_to_leave(state, move)]
    if repeat is None:
        reason = _no_repeat(state)
    elif repeat.preperiod:
        reason = _("The pattern is {period} long and starts late: too much to learn.", period=repeat.period)
    else:
        reason = _("The pattern is {period} long: too much to learn.", period=repeat.period)
    if not near:
        return reason
    if max(near) >= 10**9:
        examples = numbering.say(
            pile=N_("Near here, some piles to leave end in {digits}."),
            race=N_("Near here, some totals to say end in {digits}."),
            digits=words.listing(f"{shown % 10**4:04}" for shown in near),
        )
    else:
        examples = numbering.say(
            pile=N_("Some piles to leave are {numbers}."),
            race=N_("Some totals to say are {numbers}."),
            numbers=words.listing(near),
        )
    return words.sentences(reason, examples)


def _method(state: Piles) -> str:
    if state.misere:
        end = _("A player who cannot move wins (this is called misère play).")
    else:
        end = _("A player who cannot move loses.")
    steps = Numbering.of(state).say(
        pile=N_(
            "From there, a pile wins for the player to move if some move leads to a losing pile, and loses "
            "if none does. The losing piles, known as P-positions, have a star:"
        ),
        race=N_(
            "From there, a total wins for the player to move if some move leads to a losing total, and loses "
            "if none does. The losing totals, known as P-positions, have a star:"
        ),
    )
    return words.sentences(_("Work backwards from the end."), end, steps)


def _piles_to_work(is_won: Callable[[int], bool], height: int) -> list[int]:
    """The first piles; or, if those are nearly all alike, the ones where the result changes."""
    changes = list(islice((pile for pile in range(1, _LAST_CHANGE) if is_won(pile) != is_won(pile - 1)), 3))
    if len(changes) < 2 or changes[1] < height:
        return list(range(height))
    return sorted({0, *(change + step for change in changes for step in (-1, 0, 1))})


def _working(state: Piles, repeat: Repeat | None) -> Columns:
    numbering, is_won = Numbering.of(state), partial(pile_table(state.move_set).wins, misere=state.misere)
    wanted = repeat.preperiod + 2 * repeat.period if repeat else _MOST_ROWS
    height = min(max(wanted, _FEWEST_ROWS), _MOST_ROWS)
    piles = [pile for pile in _piles_to_work(is_won, height) if numbering.shown(pile) >= 0]
    won, lost = pgettext("the mover's result", "wins"), pgettext("the mover's result", "loses")

    @cache
    def starred(pile: int) -> str:
        return short(numbering.shown(pile)) + ("" if is_won(pile) else "*")

    rows = [(numbering.say(pile=N_("Pile"), race=N_("Total")), _("Leads to"), _("Mover"))]
    for pile in piles:
        if pile and pile - 1 not in piles:
            rows.append(("...", "", ""))
        reached = [pile - amount for amount in state.move_set.up_to(pile)]
        if len(reached) > 4:
            leads = [*map(starred, sorted(reached, key=is_won)[:3]), "..."]
        else:
            leads = list(map(starred, reached))
        rows.append(
            (short(numbering.shown(pile)), " ".join(leads) or "-", won if is_won(pile) else f"{lost}*")
        )
    return Columns(rows)


def _why_it_repeats(state: Piles, repeat: Repeat | None) -> str:
    numbering = Numbering.of(state)
    if repeat is None:
        carry_on = _("So the answer comes from carrying this table all the way.")
        return words.sentences(_no_repeat(state), carry_on)
    if not isinstance(state.move_set, Listed):
        return numbering.say(
            pile=N_("Every pile further from the end has a move straight to {goal}, so they all win."),
            race=N_("Every total further from the end has a move straight to {goal}, so they all win."),
            goal=numbering.shown(int(state.misere)),
        )
    window = state.move_set.amounts[-1]
    if window == 1:
        depends = numbering.say(
            pile=N_("No move is larger than 1, so each pile depends only on the one before it in the table."),
            race=N_(
                "No move is larger than 1, so each total depends only on the one before it in the table."
            ),
        )
    else:
        depends = numbering.say(
            pile=N_(
                "No move is larger than {largest}, so each pile depends only on the {largest} before it in "
                "the table."
            ),
            race=N_(
                "No move is larger than {largest}, so each total depends only on the {largest} before it in "
                "the table."
            ),
            largest=window,
        )
    for_ever = _(
        "So the next ones match too, and the next: the pattern repeats every {period} for ever.",
        period=repeat.period,
    )
    return words.sentences(depends, _matching_runs(numbering, repeat, window), for_ever)


def _matching_runs(numbering: Numbering, repeat: Repeat, window: int) -> str:
    period, preperiod = repeat
    # In a short race the second run would start before the total of 0.
    by_distance = numbering.target is not None and numbering.target < preperiod + period + window

    def run(start: int) -> str:
        ends = [pile if by_distance else numbering.shown(pile) for pile in (start, start + window - 1)]
        return span(min(ends), max(ends))

    first, second = run(preperiod), run(preperiod + period)
    if by_distance and window == 1:
        return _(
            "The remaining distance {first} has the same result as {second}.", first=first, second=second
        )
    if by_distance:
        return _(
            "The remaining distances {first} win and lose just as {second} do.", first=first, second=second
        )
    if window == 1:
        return numbering.say(
            pile=N_("The pile {first} has the same result as {second}."),
            race=N_("The total {first} has the same result as {second}."),
            first=first,
            second=second,
        )
    return numbering.say(
        pile=N_("The piles {first} win and lose just as {second} do."),
        race=N_("The totals {first} win and lose just as {second} do."),
        first=first,
        second=second,
    )
