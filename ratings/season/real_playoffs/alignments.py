"""The NHL's divisions after the Hockey Databank's years. People's own files often lack them."""

_USUAL = {
    "Atlantic": "BOS BUF DET FLO MTL OTT TBL TOR",
    "Metropolitan": "CAR CBS NJD NYI NYR PHI PIT WAS",
    "Central": "CHI COL DAL MIN NAS STL WPG",
    "Pacific": "AND CAL EDM LAK SJS VAN VEG",
}
# Each alignment, under the year in which its first season began.
ALIGNMENTS = {
    2018: _USUAL | {"Pacific": f"{_USUAL['Pacific']} ARI"},
    2020: {
        "North": "CAL EDM MTL OTT TOR VAN WPG",
        "East": "BOS BUF NJD NYI NYR PHI PIT WAS",
        "Central": "CAR CBS CHI DAL DET FLO NAS TBL",
        "West": "AND ARI COL LAK MIN SJS STL VEG",
    },
    2021: _USUAL
    | {"Central": f"{_USUAL['Central']} ARI UTA", "Pacific": f"{_USUAL['Pacific']} SEA"},
}
