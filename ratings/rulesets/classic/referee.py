from ratings.engine.moves import Steps, Throw
from ratings.roster.model import Skater
from ratings.rulesets.classic import throws
from ratings.rulesets.plays.charts import Chart
from ratings.rulesets.plays.referee import PlaysReferee


class ClassicReferee(PlaysReferee):
    def shoot(self) -> Steps[None]:
        return throws.shoot(self)

    def assists(self, scorer: Skater) -> Steps[tuple[str, ...]]:
        given: list[str] = []
        for _ in range(2):
            throw = Throw(self.rink.puck, Chart.ASSIST)
            (die,) = yield throw
            man, words = throws.credited(self.rink.attackers, self.rules.charts.assist[die - 1])
            if man is None:
                words += ", no assist"
            elif man is scorer:
                words += ", who scored: no assist"
            elif man.name in given:
                words += ", who has one already"
            else:
                given.append(man.name)
            self.read(throw, (die,), words)
        return tuple(given)

    def penalty(self) -> Steps[None]:
        position = yield from throws.offender(self)
        if position is not None:
            self.give_minor(self.rink.puck.other, position)
