"""`--explain` as plain text."""

from itertools import groupby

from ratings.arc import factors
from ratings.rate.explain import explain
from ratings.roster.model import Roster
from ratings.sheets.tables import pad, text_width, wrapped

ROUGH = ("MI", "MA", "GM")  # the fitted game has an AS of its own


def reasons_text(roster: Roster) -> str:
    lines = ["WHY THESE RATINGS"]
    for topic, group in groupby(explain(roster), key=lambda reason: reason.topic):
        reasons = list(group)
        names = max(text_width(reason.subject) for reason in reasons)
        ratings = max(len(reason.rating or "-") for reason in reasons)
        lines += ["", topic]
        for reason in reasons:
            if not reason.subject:
                lines.append(f"  {reason.why}")
                continue
            lead = f"  {pad(reason.subject, names)}  {reason.rating or '-':<{ratings}}  "
            lines += wrapped(lead + reason.why, " " * text_width(lead))
    return "\n".join(lines) + "\n"


def factors_text(roster: Roster, labels: tuple[str, ...] = tuple(factors.KINDS)) -> str:
    lines = ["ARC FACTORS", *wrapped(factors.NOTICE)]
    for man in roster.skaters:
        lines += ["", man.name]
        for line in factors.explain_factors(man, roster).splitlines():
            if line.startswith(labels):
                lines += wrapped(f"  {line}", " " * 6)
    return "\n".join(lines) + "\n"
