from collections import Counter
from random import Random

import pytest

from solver.core.match import PLAYER, RIVAL, Ending, Level, Match
from solver.engines import opponent
from solver.games import GAMES
from solver.teaching.grading import Grade, second_try, tally, turning_point
from solver.teaching.review import review
from tests.support import search
from tests.support.samples import SAMPLES


def played(start, moves, first=PLAYER, chooser=PLAYER):
    match = Match.begin(search.position(*start), Level.PERFECT, chooser).started_by(first)
    for move in moves.split():
        match = match.play(move)
    return match


@pytest.mark.parametrize("game", GAMES)
def test_the_turning_point_is_the_one_that_search_finds(game):
    rng = Random(5)
    for _ in range(40):
        start = search.position(game, *rng.choice(SAMPLES[game].small))
        match = Match.begin(start, None).started_by(rng.randrange(2))
        while match.is_open:
            match = match.after(opponent.choose_move(match.position, rng.choice(list(Level)), rng))
        for seat in (PLAYER, RIVAL):
            mistakes = [
                index
                for index, move in enumerate(match.played)
                if match.mover(index) == seat
                and move not in (search.best_moves(match.positions[index]) or [move])
            ]
            assert turning_point(match, seat) == (mistakes[-1] if mistakes else None)
            assert review(match, seat).grades.count(Grade.MISTAKE) == len(mistakes)
            if mistakes and match.winner != seat:
                assert second_try(match, seat).position == match.positions[mistakes[-1]]


def test_the_turning_point_in_words():
    judged = review(played(("takeaway", "10"), "2 1 2 1 1 3"), PLAYER)
    assert judged.story[0] == "At 7 you took 2. Taking 3 would have left 4."
    assert len(judged.story) == 1  # the rule is not given unasked
    assert judged.grades == [Grade.KEPT_WIN, Grade.MISTAKE, Grade.ALREADY_LOST]
    assert (judged.chart.heights, judged.chart.flagged) == ([1, 1, 1, 0, 0, 0, 0], 3)


def test_a_game_lost_from_the_start():
    assert "choosing to go first" in review(played(("takeaway", "4"), "1 3"), PLAYER).story[0]
    assert "choosing to go second" in review(played(("takeaway", "3"), "3", first=RIVAL), PLAYER).story[0]
    not_chosen = review(played(("takeaway", "4"), "1 3", chooser=RIVAL), PLAYER)
    assert "You made no mistake" in not_chosen.story[0]
    assert not not_chosen.can_try_again


def test_resigning_a_won_game_is_pointed_out():
    match = played(("takeaway", "10"), "2 1").forfeited(PLAYER, Ending.RESIGNED)
    assert (
        review(match, PLAYER).story[0]
        == "You resigned a game that was not lost. Your best choice was to take 3, leaving 4."
    )


def test_a_decision_has_a_right_and_a_wrong_choice():
    # Who starts, then 5 with three moves. The last counter leaves no choice.
    assert tally(played(("takeaway", "5"), "1 3 1"), PLAYER) == (2, 2)
    assert tally(played(("takeaway", "5"), "1 2 2"), PLAYER) == (3, 3)


@pytest.mark.parametrize(("level", "rate"), [(Level.PERFECT, 0), (Level.MEDIUM, 0.2), (Level.EASY, 0.5)])
def test_each_level_errs_at_its_stated_rate(level, rate):
    rng = Random(6)
    moves = [opponent.choose_move(search.position(), level, rng) for _ in range(3000)]
    assert 1 - moves.count("1") / 3000 == pytest.approx(rate, abs=0.03 if rate else 0)


def test_a_losing_bot_picks_uniformly_among_all_legal_moves():
    rng, lost = Random(7), search.position("nim", "1 2 3")
    counts = Counter(opponent.choose_move(lost, Level.PERFECT, rng) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
