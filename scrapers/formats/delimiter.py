"""Which character parts a text's cells. It is apart from the reader, which needs pandas."""

import re
from collections import Counter

QUOTED = re.compile(r'"[^"]*"')


def find_delimiter(text: str) -> str:
    """Find the one that best splits a line of words, as figures may hold commas of their own."""
    lines = [line for line in QUOTED.sub("x", text[:100_000]).splitlines() if line.strip()]
    score: Counter[str] = Counter()
    for line in lines[:50]:
        for delimiter in "\t;,|":
            words = sum(cell.strip()[:1].isalpha() for cell in line[:5000].split(delimiter))
            score[delimiter] += line.count(delimiter) and words + line.count(delimiter)
    return score.most_common(1)[0][0] if score else ","
