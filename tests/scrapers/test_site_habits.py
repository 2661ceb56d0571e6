"""Small things that other sites' files do, each tried on an invented league."""

import json

from tests.scrapers.helpers import league_in, stints_of
from tests.scrapers.test_sites import FOXES, OWLS, objects


def test_a_traded_man_keeps_his_name_when_his_parts_are_named_for_teams(tmp_path):
    total, *parts = objects(
        "player_id name team_name games_played goals assists penalty_minutes",
        ("7", "Ed Eng", FOXES, "70", "50", "9", "6"),
        ("7", "ABO", OWLS, "40", "30", "4", "2"),
        ("7", "BLF", FOXES, "30", "20", "5", "4"),
    )
    stats = league_in(tmp_path, skaters=json.dumps([total | {"team_breakdown": parts}]))
    assert [(man.team, man.g) for man in stints_of(stats, "Ed Eng")] == [("ALD", 30), ("BIR", 20)]


def test_figures_filed_by_id_inside_a_row_are_not_columns(tmp_path):
    men = objects("name team g a pim", ("Al Émond", OWLS, 30, 1, 2), ("Bo Birk", FOXES, 20, 1, 2))
    men[0]["passesTo"] = dict.fromkeys(range(400), 1)
    assert len(league_in(tmp_path, skaters=json.dumps(men)).skaters) == 2


def test_finnish_positions_may_be_numbered(tmp_path):
    written = {"KH": ("C",), "OH": ("RW",), "13. H": ("F",), "7. P": ("D",), "-": ()}
    rows = [f"Al Émond{n},{OWLS},{spot},6,1,2" for n, spot in enumerate(written)]
    stats = league_in(tmp_path, skaters="\n".join(["Player,Team,Pos,G,A,PIM", *rows]))
    assert {man.positions for man in stats.skaters} == set(written.values())
