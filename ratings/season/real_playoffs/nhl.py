"""The NHL's playoffs."""

from collections.abc import Sequence

from ratings.season.real_playoffs.parts import (
    FIVE,
    FOUR_A_DIVISION,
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
    top_of,
)
from ratings.season.series import TOTAL_GOALS, SeriesRule
from ratings.season.tournament import Draw, Group, Round, Tournament

TWO_THREE_TWO = SeriesRule(7, rinks="HHAAAHH")
FOUR = ("Adams", "Patrick", "Norris", "Smythe")
CURRENT_EAST, CURRENT_WEST = ("Atlantic", "Metropolitan"), ("Central", "Pacific")
CURRENT = {"Eastern": CURRENT_EAST, "Western": CURRENT_WEST}


def _ladders(final: SeriesRule) -> Tournament:
    names = ("Canadian", "American")
    rounds = (
        round_of(QUARTERS, TOTAL_GOALS, *for_each(names, "@ 2-3")),
        round_of(SEMIS, TOTAL_GOALS, *for_each(names, "@ 1-2")),
        final_of(final, from_all(names, "1")),
    )
    about = "In each division second meets third, and the winner meets first."
    return Tournament(top_of(names, 3), rounds, about)


def _like_places(quarters: SeriesRule, semi: SeriesRule, final: SeriesRule) -> Tournament:
    names = ("Canadian", "American")
    rounds = (
        round_of(QUARTERS, quarters, from_all(names, "2"), from_all(names, "3")),
        Round(SEMIS, (Draw(from_all(names, "1"), FIVE), Draw(from_all(names, "2-3"), semi))),
        final_of(final, from_all(names, "1-2")),
    )
    about = (
        "The top three of each division meet their like in the other. The division winners' "
        "series is a semi-final."
    )
    return Tournament(top_of(names, 3), rounds, about)


SIX_OF_SEVEN = one_group(
    6,
    "First meets second in one semi-final. Third meets fourth, and fifth sixth, for the other.",
    round_of(QUARTERS, THREE, "3-4", "5-6"),
    Round(SEMIS, (Draw("1-2", SEVEN), Draw("3-6", THREE))),
    final_of(SEVEN, "1-6"),
)
ORIGINAL_SIX = one_group(
    4,
    "First meets third, and second meets fourth.",
    round_of(SEMIS, SEVEN, "1, 3", "2, 4"),
    final_of(SEVEN, "1-4"),
)


def _east_and_west(first_meets: int, cross: bool, hosts: Sequence[str] = ()) -> Tournament:
    names, other = ("East", "West"), 7 - first_meets
    semis = ("East 1, West 2", "West 1, East 2") if cross else for_each(names, "@ 1-2")
    rounds = (
        round_of(QUARTERS, SEVEN, *for_each(names, f"@ 1, @ {first_meets}", f"@ 2, @ {other}")),
        round_of(SEMIS, SEVEN, *semis),
        final_of(SEVEN, from_all(names, "1-2"), hosts),
    )
    opponent = "third" if first_meets == 3 else "fourth"
    about = f"The top four of each division qualify, and first meets {opponent}."
    if cross:
        about += " The divisions cross in the semi-finals."
    return Tournament(top_of(names, 4), rounds, about)


_BYES = "Division winners skip the first round, and every round is paired by points."
THREE_A_DIVISION = Tournament(
    top_of(FOUR, 3),
    (
        round_of(PRELIMINARY, THREE, from_all(FOUR, "2-3"), by="record"),
        *by_points(from_all(FOUR, "1-3")),
    ),
    f"The top three of each division qualify. {_BYES}",
)
TWO_A_DIVISION = Tournament(
    (*top_of(FOUR, 2), Group("Wild card", 4, wild_cards=True)),
    (
        round_of(PRELIMINARY, THREE, f"{from_all(FOUR, '2')}, Wild card 1-4", by="record"),
        *by_points(f"{from_all(FOUR, '1-2')}, Wild card 1-4"),
    ),
    f"The top two of each division qualify, and the next four. {_BYES}",
)
TOP_SIXTEEN = Tournament(
    (Group("", 16, sure=1),),
    (round_of(PRELIMINARY, FIVE, "1-16"), *by_points("1-16")),
    "The division winners and the next twelve qualify, and every round is paired by points.",
)


def _divisional(
    opening: SeriesRule, hosts: str = "", final_hosts: Sequence[str] = (), final: SeriesRule = SEVEN
) -> Tournament:
    conferences = ("Adams 1, Patrick 1", "Norris 1, Smythe 1")
    rounds = (
        *division_rounds(FOUR, opening),
        round_of("Conference finals", SEVEN, *conferences, by="record", hosts=hosts.split()),
        final_of(final, from_all(FOUR, "1"), final_hosts),
    )
    return Tournament(top_of(FOUR, 4), rounds, FOUR_A_DIVISION)


_CONFERENCE_ROUNDS = ("Conference quarter-finals", "Conference semi-finals", "Conference finals")


def _by_conference(east: str, west: str) -> Tournament:
    named = {"Eastern": east, "Western": west}
    groups = (
        Group(name, 8, tuple(its.split()), sure=1, sure_first=True) for name, its in named.items()
    )
    rounds = (round_of(name, SEVEN, *for_each([*named], "@ 1-8")) for name in _CONFERENCE_ROUNDS)
    about = (
        "Eight qualify in each conference, with the division winners seeded first. In each round "
        "the best seed left meets the worst."
    )
    return Tournament(tuple(groups), (*rounds, final_of(SEVEN, from_all([*named], "1"))), about)


def _wild_cards() -> Tournament:
    groups: list[Group] = []
    opening: list[str] = []
    for conference, names in CURRENT.items():
        wild = f"{conference.removesuffix('ern')} WC"
        groups += [*top_of(names, 3), Group(wild, 2, names, wild_cards=True)]
        opening += [f"{from_all(names, '1')}, {wild} 1-2", *for_each(names, "@ 2-3")]
    four = (*CURRENT_EAST, *CURRENT_WEST)
    conferences = (from_all(its, "1") for its in CURRENT.values())
    rounds = (
        round_of("First round", SEVEN, *opening),
        round_of("Second round", SEVEN, *for_each(four, "@ 1-2")),
        round_of("Conference finals", SEVEN, *conferences, by="record"),
        final_of(SEVEN, from_all(four, "1")),
    )
    about = (
        "The top three of each division qualify, and two wild cards (WC) in each conference, who "
        "meet its division winners."
    )
    return Tournament(tuple(groups), rounds, about)


TWENTY_FOUR = Tournament(
    tuple(Group(name, 12, its) for name, its in CURRENT.items()),
    (
        round_of("Qualifying round", FIVE, *for_each([*CURRENT], "@ 5-12")),
        *(
            round_of(name, SEVEN, *for_each([*CURRENT], "@ 1-12"))
            for name in ("First round", "Second round", "Conference finals")
        ),
        final_of(SEVEN, from_all([*CURRENT], "1")),
    ),
    "Twelve qualify in each conference, and in each round the best seed left meets the worst. The "
    "top four skip the qualifying round, and here keep their seeds without a round robin.",
)
_REALIGNED = ("North", "East", "Central", "West")
NO_CONFERENCES = Tournament(
    top_of(_REALIGNED, 4),
    (*division_rounds(_REALIGNED), *by_points(from_all(_REALIGNED, "1"))[1:]),
    f"{FOUR_A_DIVISION} The semi-finals are paired by points.",
)

WALES, CAMPBELL = FOUR[:2], FOUR[2:]
# Each format, under the year in which its first season began.
FORMATS = {
    1917: in_halves(),
    1918: in_halves(SEVEN),
    1919: in_halves(),
    1921: TOP_TWO,
    1924: TOP_THREE,
    1926: _ladders(final=THREE),
    1927: _ladders(final=FIVE),
    1928: _like_places(TOTAL_GOALS, semi=THREE, final=THREE),
    1930: _like_places(TOTAL_GOALS, semi=TOTAL_GOALS, final=FIVE),
    1935: _like_places(TOTAL_GOALS, semi=THREE, final=FIVE),
    1936: _like_places(THREE, semi=THREE, final=FIVE),
    1938: SIX_OF_SEVEN,
    1942: ORIGINAL_SIX,
    1967: _east_and_west(first_meets=3, cross=False, hosts=["West"]),
    1968: _east_and_west(first_meets=3, cross=False, hosts=["East"]),
    1969: _east_and_west(first_meets=3, cross=False, hosts=["West"]),
    1970: _east_and_west(first_meets=3, cross=True),
    1971: _east_and_west(first_meets=4, cross=True),
    1974: THREE_A_DIVISION,
    1977: TWO_A_DIVISION,
    1979: TOP_SIXTEEN,
    # For four years, home ice in the last two rounds went to a division and not to a record.
    1981: _divisional(FIVE, hosts="Patrick Norris", final_hosts=WALES),
    1982: _divisional(FIVE, hosts="Adams Smythe", final_hosts=CAMPBELL),
    1983: _divisional(FIVE, hosts="Adams Smythe", final_hosts=WALES, final=TWO_THREE_TWO),
    1985: _divisional(FIVE),
    1986: _divisional(SEVEN),
    1993: _by_conference("Atlantic Northeast", "Central Pacific"),
    1998: _by_conference("Atlantic Northeast Southeast", "Central Northwest Pacific"),
    2013: _wild_cards(),
    2019: TWENTY_FOUR,
    2020: NO_CONFERENCES,
    2021: _wild_cards(),
}
