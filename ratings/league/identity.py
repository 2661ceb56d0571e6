"""Which rows of a league's rosters, and which names in its reports, are one and the same man."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from ratings.league.model import Member
from ratings.roster.model import Goalie, Skater

# An id that begins with this holds the whole of who he is, so it means the same on any team.
CARRIED = "@"


class Identities:
    def __init__(self, members: Mapping[str, Member]) -> None:
        self._pools = {code: member.pool for code, member in members.items()}
        self._copied = _copied_ids(members.values())

    def who(self, team: str, name: str, id: str | None) -> str:
        """Give a key that is the same for a man on each of his teams."""
        if id and id.startswith(CARRIED):
            return id.removeprefix(CARRIED)
        pool = self._pools[team]
        return f"{pool}/{id}" if id and (pool, id) not in self._copied else f"{team}/{name}"

    def of(self, team: str, man: Skater | Goalie) -> str:
        return self.who(team, man.name, man.id)


def _copied_ids(members: Iterable[Member]) -> set[tuple[str, str]]:
    """Find the ids that no longer mean one man, because a row or a file was copied."""
    holders: dict[tuple[str, str, bool], list[Skater | Goalie]] = defaultdict(list)
    for member in members:
        for man in member.roster.men:
            if man.id:
                holders[member.pool, man.id, isinstance(man, Goalie)].append(man)

    def one_man(rows: list[Skater | Goalie]) -> bool:
        # On one of his teams he may be `Greg Adams (b. 1960)`.
        names = {man.name.partition(" (")[0] for man in rows}
        return len(names) == 1 and all(man.traded for man in rows)

    return {key[:2] for key, rows in holders.items() if len(rows) > 1 and not one_man(rows)}
