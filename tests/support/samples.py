"""For each game, starts as (position, moves, last): small enough to search, the largest to play, extreme."""

from typing import NamedTuple

FIFTY_MOVES = ",".join(str(n) for n in range(853, 1001, 3))
HUGE = " ".join(str(10**18 - 7**n) for n in range(8))


class Samples(NamedTuple):
    small: list
    largest: list
    extreme: tuple = ()


SAMPLES = {
    "takeaway": Samples(
        [
            ("21",),
            ("30", "2,5,7"),
            ("40", "3-5", "loses"),
            ("4 5 7", "1,3,4", "loses"),
            ("6 9", "2-3"),
            ("9", "any"),
            ("30 45", "4,6,11,14"),
            ("20 3 9", "2,4,7"),
        ],
        [("1000", "1-1000"), ("1000 " * 8, "1-1000"), ("1000 " * 8, FIFTY_MOVES), ("1000", "any", "loses")],
        (
            ("1e18", FIFTY_MOVES),
            (HUGE, "2-1000", "loses"),
            (HUGE, "4,6,11,14"),
            ("1e18", "1,8,22,23"),
            ("0",),
        ),
    ),
    "coins": Samples([("100",), ("30", None, "loses")], [("1000",)], [("1e18",)]),
    "rocks": Samples([("100",)], [("1000",)]),
    "stones": Samples([("12",), ("3 4 5",)], [("1000",)], [("1", "2,3")]),
    "race": Samples(
        [
            ("20",),
            ("3/70", "1,4,5"),
            ("20", "2,3", "loses"),
            ("60", "1-3"),
            ("3", "any", "loses"),
            ("90", "2,4,7"),
        ],
        [("1000", "any"), ("1000", FIFTY_MOVES)],
        [("5/1e18", "1,8,22,23"), ("1e18", "any"), ("20/20",), ("1", "999")],
    ),
    "nim": Samples(
        [("3 4 5",), ("1 3 4 4", None, "loses"), ("6 7",), ("5 6", None, "loses")],
        [("1000 " * 8,), ("5 5 5 5",), ("101 26",)],
        [(HUGE,), (HUGE, None, "loses"), ("1e18",), ("0 0",)],
    ),
    "chomp": Samples(
        [("4x6",), ("2x7",), ("7x2",), ("5x5",)], [("12x12",), ("5x26",), ("26x5",)], [("1x1",)]
    ),
    "tictactoe": Samples(
        [("x../.../...",), ("xo./.../...",)], [("empty",)], [("xxx/oo./...",), ("xox/xox/oxo",)]
    ),
    "squares": Samples(
        [("120",), ("70", None, "loses"), ("9 17",), ("5 7 10", None, "loses")],
        [("1000",), ("1000 " * 8,)],
        [("100000",), ("99999 100000", None, "loses")],
    ),
    "fibonacci": Samples(
        [("20",), ("100",), ("60 max 60",)], [("1000",)], [("1e18",), ("1",), ("0",), ("679891637638612258",)]
    ),
    "wythoff": Samples([("7 12",), ("26 33",)], [("1000 1000",)], [("1e18 1e18",), ("1e18 3",), ("0 0",)]),
    "kayles": Samples(
        [("12",), ("4 2 5",)],
        [("50",), ("1 " * 50,), ("o" * 50 + "." * 150,)],
        [("1000",), ("1 2 3 5 7 11 13 17 500",), (" ".join(map(str, range(44))),), ("0",)],
    ),
}
