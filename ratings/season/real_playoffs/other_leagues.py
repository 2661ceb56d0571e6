"""The playoffs of the WHA, and of the leagues before 1926 within themselves."""

from ratings.season.real_playoffs.parts import (
    FIVE,
    FOUR_A_DIVISION,
    ONE,
    PRELIMINARY,
    QUARTERS,
    SEMIS,
    SEVEN,
    THREE,
    TOP_THREE,
    TOP_TWO,
    by_points,
    division_rounds,
    final_of,
    for_each,
    from_all,
    in_halves,
    one_group,
    round_of,
    tie_breaker,
    top_of,
)
from ratings.season.series import TOTAL_GOALS
from ratings.season.tournament import Group, Tournament

FIRST_PLACE = one_group(
    2,
    "First place wins. Two teams level on points there play two games on total goals.",
    tie_breaker(TOTAL_GOALS, "1-2"),
)

_DIVISIONS = ("East", "West")
WHA_DIVISIONS = Tournament(
    top_of(_DIVISIONS, 4),
    (*division_rounds(_DIVISIONS), final_of(SEVEN, from_all(_DIVISIONS, "1"))),
    FOUR_A_DIVISION,
)
WHA_1972 = Tournament(
    top_of(_DIVISIONS, 5),
    (tie_breaker(ONE, *for_each(_DIVISIONS, "@ 4-5")), *WHA_DIVISIONS.rounds),
    f"{FOUR_A_DIVISION} One game parts teams that are level on points for fourth.",
)
WHA_1974 = Tournament(
    (Group("", 8, sure=2),),
    (
        round_of(QUARTERS, SEVEN, "1-8"),
        round_of(SEMIS, SEVEN, "1, 4", "2, 3"),
        final_of(SEVEN, "1-2"),
    ),
    "The top two of each division qualify, and the next two. They are seeded once, by points.",
)
WHA_1975 = Tournament(
    (*top_of(["Canadian"], 4), *top_of(_DIVISIONS, 3)),
    (
        round_of(PRELIMINARY, FIVE, *for_each(_DIVISIONS, "@ 2-3")),
        round_of(QUARTERS, SEVEN, "Canadian 1-4", *for_each(_DIVISIONS, "@ 1-2")),
        round_of(SEMIS, SEVEN, "Canadian 1-4", from_all(_DIVISIONS, "1"), by="record"),
        final_of(SEVEN, "Canadian 1, East 1"),
    ),
    "The top four of the Canadian division play for one place in the final, and the top three of "
    "the East and of the West for the other.",
)
WHA_1977 = one_group(
    6,
    "The top six qualify, first against sixth. The best team left goes straight to the final.",
    *by_points("1-6"),
)
WHA_1978 = one_group(
    5,
    "Fourth meets fifth, and the winner meets first. Second meets third.",
    round_of(PRELIMINARY, THREE, "4-5"),
    *by_points("1-5")[1:],
)
WCHL_1921 = one_group(
    3,
    "The top two meet, after a series between any teams that are level on points for second.",
    tie_breaker(TOTAL_GOALS, "2-3"),
    *TOP_TWO.rounds,
)

# Each league's formats, under the year in which the first season of each began.
FORMATS = {
    "NHA": {1909: FIRST_PLACE, 1916: in_halves()},
    "PCHA": {1911: FIRST_PLACE, 1917: TOP_TWO},
    "WCHL": {1921: WCHL_1921, 1922: TOP_TWO, 1924: TOP_THREE},
    "WHA": {
        1972: WHA_1972,
        1973: WHA_DIVISIONS,
        1974: WHA_1974,
        1975: WHA_1975,
        1976: WHA_DIVISIONS,
        1977: WHA_1977,
        1978: WHA_1978,
    },
}
