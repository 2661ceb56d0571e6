"""The state of a game: the clock, the puck, the two benches, and all that has happened."""

from ratings.engine.bench import Bench, Sentence
from ratings.engine.charts import PLAYS_PER_PERIOD, Situation
from ratings.engine.events import Clock, Event, PeriodStart, Remark, Side


class Rink:
    def __init__(self, away: Bench, home: Bench) -> None:
        self.benches = (away, home)
        self.events: list[Event] = []
        self.period = 1
        self.length = PLAYS_PER_PERIOD  # of this period
        self.play = 0  # in this period, counting the one under way
        self.now = 0  # the same, since the opening face-off
        self.puck = Side.AWAY  # means nothing while `stopped`
        self.stopped = True

    @property
    def clock(self) -> Clock:
        return Clock(self.period, self.play)

    @property
    def plays_left(self) -> int:
        return self.length - self.play

    @property
    def attackers(self) -> Bench:
        return self.benches[self.puck]

    @property
    def defenders(self) -> Bench:
        return self.benches[self.puck.other]

    def lead(self, side: Side) -> int:
        return self.benches[side].goals - self.benches[side.other].goals

    @property
    def tied(self) -> bool:
        return self.lead(Side.HOME) == 0

    def advantage(self, side: Side) -> int:
        """How many more men than the other team. Under zero is shorthanded."""
        return len(self.benches[side.other].box) - len(self.benches[side].box)

    def situations(self) -> set[Situation]:
        """What holds for the team with the puck, before its next play begins."""
        attackers, defenders = self.attackers.tired(self.now), self.defenders.tired(self.now)
        facts = (
            (Situation.SHORTHANDED, self.advantage(self.puck) < 0),
            (Situation.POWER_PLAY, self.advantage(self.puck) > 0),
            (Situation.ATTACKERS_TIRED, attackers),
            (Situation.DEFENDERS_TIRED, defenders),
            (Situation.BOTH_TIRED, attackers and defenders),
        )
        return {situation for situation, holds in facts if holds}

    def remark(self, side: Side | None, text: str) -> None:
        self.events.append(Remark(self.clock, side, text))

    def start_period(self, period: int, length: int) -> None:
        self.period, self.length, self.play = period, length, 0
        self.events.append(PeriodStart(self.clock, None))
        self.stop_play()
        for bench in self.benches:
            bench.period = period
            bench.lines.start_period(self.now)
            bench.pairs.start_period(self.now)
            bench.pulled = False

    def begin_play(self) -> None:
        """Count a play, unless the clock has stopped at the end of the period."""
        if self.plays_left:
            self.play += 1
            self.now += 1
            for bench in self.benches:
                if not bench.pulled:
                    bench.plays_in_goal[bench.goalie.name] += 1

    def end_play(self) -> None:
        for side in Side:
            for sentence in [one for one in self.benches[side].box if one.until <= self.now]:
                self.release(side, sentence)

    def release(self, side: Side, sentence: Sentence) -> None:
        bench, man = self.benches[side], sentence.player
        bench.box.remove(sentence)
        words = "'s penalty is over" if man in bench.ejected else " comes out of the box"
        self.remark(side, man.name + words)

    def give_puck(self, side: Side) -> None:
        self.puck, self.stopped = side, False
        self.benches[side].stranded = False

    def stop_play(self) -> None:
        self.stopped = True
        for bench in self.benches:
            bench.stranded = False
