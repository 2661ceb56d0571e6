"""`--explain` as plain text."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from ratings.formats.tables import pad, text_width, wrapped
from ratings.rate.explain import Reason


def reasons_text(explained: Sequence[Reason]) -> str:
    lines = ["WHY THESE RATINGS"]
    for topic, group in groupby(explained, key=lambda reason: reason.topic):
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


def numbers_text(heading: str, about: str, reasons: Mapping[str, Sequence[str]]) -> str:
    """Set out why each man's numbers are what they are."""
    lines = [heading, *wrapped(about)]
    for name, his in reasons.items():
        lines += ["", name, *(line for why in his for line in wrapped(f"  {why}", " " * 6))]
    return "\n".join(lines) + "\n"
