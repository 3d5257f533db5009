import pytest

from solver.core.position import is_playable
from solver.teaching import worksheet_pages as pages
from solver.teaching.worksheet import worksheet
from tests.support import search

MOVES = ["1", "1-3", "1,3,4", "2,4,7", "1-9", "1-30", "15", "20,21", "any", "even", "squares", "powers of 2"]
ABOUT_THE_PILE = ["proper divisors", "up to half", "digits", "halve", "up to 1/20", "prime divisors"]
RULES = [
    *(("takeaway", "21", moves) for moves in MOVES + ABOUT_THE_PILE),
    *(("race", "20", moves) for moves in MOVES),
    ("race", "40+", "2-5"),
    ("stones", "12", "15"),
]


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize("options", RULES, ids=str)
def test_every_step_agrees_with_search_and_keeps_the_rule_back(options, last):
    sheet = worksheet(search.position(*options, last))
    assert is_playable(sheet.start) and worksheet(sheet.start).piles == sheet.piles
    assert sheet.marked <= 25 and len(set(sheet.larger)) == 3 and min(sheet.larger) >= sheet.marked
    said = []
    for step, pile in enumerate(sheet.piles[:-1]):
        wins = search.outcome(sheet.position(pile)) == "win"
        assert sheet.numbering.shown(pile) >= 0
        assert pages.on_mark(sheet, step, wins).startswith("✅")
        said += [wrong := pages.on_mark(sheet, step, not wins), *pages.question(sheet, step)]
        assert wrong.startswith("❌") and f"is a {'Win' if wins else 'Lose'}." in wrong
    position = sheet.position(sheet.last_pile)
    assert (best := search.best_moves(position))
    for move in position.legal_moves():
        assert pages.on_move(sheet, move).startswith("✅" if move in best else "❌")
    assert not any(word in " ".join(said) for word in ("multiple", "remainder", "Always"))


@pytest.mark.parametrize(
    ("moves", "marked"), [("1-3", 8), ("1,3,4", 14), ("proper divisors", 5), ("squares", 25)]
)
def test_it_stops_once_the_pattern_has_shown_twice(moves, marked):
    assert worksheet(search.position(moves=moves)).marked == marked


def test_the_larger_piles_need_only_the_pattern_or_else_the_marks():
    with_pattern, without = worksheet(search.position()), worksheet(search.position("squares"))
    assert sorted(pile % 4 > 0 for pile in with_pattern.larger) == [False, True, True]
    assert without.larger == (25, 26, 27) and without.marked_before(28) == 28
