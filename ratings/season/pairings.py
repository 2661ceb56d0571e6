"""Who meets whom, how often and where, when no real schedule says."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from scrapers.model import Meeting, ScheduledGame

GOLDEN = 0.6180339887498949  # its multiples fall evenly between 0 and 1, however many there are


def balanced_meetings(games: Mapping[str, int]) -> list[Meeting]:
    """Each team's games, shared out among the others as evenly as their own games allow.

    Teams that stand together in `games` get the spare meetings. One team falls short if the total
    is odd, or if it wants more games than all the others together.
    """
    left = dict(games)
    busiest = max(left, key=left.__getitem__)
    left[busiest] = min(left[busiest], sum(left.values()) - left[busiest])
    left[busiest] -= sum(left.values()) % 2
    meetings = []
    while any(left.values()):
        team = max(left, key=left.__getitem__)
        met: Counter[str] = Counter()
        while left[team]:
            others = [other for other in left if other != team and left[other]]
            # A team with half of what is left must be in every game, or it ends up alone.
            total = sum(left.values())
            others = [other for other in others if 2 * left[other] == total] or others
            opponent = min(others, key=lambda code: ((met[code] + 0.5) / games[code], -left[code]))
            met[opponent] += 1
            left[team] -= 1
            left[opponent] -= 1
        meetings += [Meeting(team, opponent, count) for opponent, count in met.items()]
    return meetings


def games_from(meetings: Sequence[Meeting], touring: Collection[str] = ()) -> list[ScheduledGame]:
    """Each pair's games, spread through the season and at each rink in turn.

    A touring side always visits. Apart from those games, a team's home and away games are equal,
    or one apart.
    """
    pairs = [(meeting.team, meeting.opponent) for meeting in meetings]
    odd = [(meeting.team, meeting.opponent) for meeting in meetings if meeting.games % 2]
    spare_host = _spare_hosts([pair for pair in odd if set(pair).isdisjoint(touring)])
    timed = []
    for number, (pair, meeting) in enumerate(zip(pairs, meetings, strict=True)):
        first_host = spare_host.get(frozenset(pair), pair[number % 2])
        for turn in range(meeting.games):
            away, home = pair if (first_host == pair[1]) == (turn % 2 == 0) else pair[::-1]
            if home in touring and away not in touring:
                away, home = home, away
            when = (turn + number * GOLDEN % 1) / meeting.games
            timed.append((when, ScheduledGame(away, home)))
    return [game for _, game in sorted(timed, key=lambda entry: entry[0])]


def _spare_hosts(pairs: Sequence[tuple[str, str]]) -> dict[frozenset[str], str]:
    """Who has the odd game at home, for the pairs that meet an odd number of times.

    Walk from team to team along those games. A walk that passes through a team gives it one at
    home and one away, so only the ends of walks are uneven: begin at teams that must be anyway.
    """
    unwalked: dict[str, list[str]] = defaultdict(list)
    for team, opponent in pairs:
        unwalked[team].append(opponent)
        unwalked[opponent].append(team)
    hosts = {}
    while teams := [team for team, opponents in unwalked.items() if opponents]:
        team = max(teams, key=lambda code: len(unwalked[code]) % 2)
        while unwalked[team]:
            host = unwalked[team].pop()
            unwalked[host].remove(team)
            hosts[frozenset((team, host))] = host
            team = host
    return hosts
