"""The ARC game: the classic one, with assists, retaliation and game misconducts by the cards."""

from collections.abc import Sequence

from ratings.arc.factors import Label, factor_of
from ratings.arc.procedure import Man, Purpose, Step, pick
from ratings.engine.arc_ejection import eject
from ratings.engine.arc_tables import (
    GAME_MISCONDUCT_MINUTES,
    ArcTables,
    AssistRow,
    RetaliationRow,
    Row,
    row_for,
)
from ratings.engine.bench import Sentence
from ratings.engine.charts import MOST_MEN_DOWN, Chart, Pick
from ratings.engine.classic import ClassicReferee
from ratings.engine.events import CardDrawn, Penalty, Side
from ratings.engine.needs import Steps, Throw
from ratings.roster.model import Skater

_CHARTS = {Purpose.ORDER: Chart.ARC_ORDER, Purpose.RANGE: Chart.ARC_CARD}


class ArcReferee(ClassicReferee):
    @property
    def tables(self) -> ArcTables:
        assert self.rules.arc is not None
        return self.rules.arc

    def factor(self, side: Side, man: Skater, label: Label) -> int:
        return factor_of(man, self.rink.benches[side].roster, label)

    def assist_row(self) -> Steps[AssistRow]:
        return self.consult(self.rink.puck, Chart.ARC_ASSISTS, self.tables.assists)

    def assists(self, scorer: Skater) -> Steps[tuple[str, ...]]:
        side, bench = self.rink.puck, self.rink.attackers
        row = yield from self.assist_row()
        goalie = yield from self.goalie_assist(row.goalie_up_to)
        others = [man for man in bench.on_ice().values() if man is not scorer]
        skaters = yield from self.by_card(side, "AS", others, row.assists - len(goalie))
        return (*(man.name for man in skaters), *goalie)

    def goalie_assist(self, up_to: int) -> Steps[tuple[str, ...]]:
        side, bench = self.rink.puck, self.rink.attackers
        if not up_to:
            return ()
        if bench.pulled:
            self.rink.remark(side, f"{bench.goalie.name} is on the bench, so has no assist")
            return ()
        throw = Throw(side, Chart.GOALIE_ASSIST)
        (die,) = yield throw
        has_one = die <= up_to
        self.read(throw, (die,), f"{bench.goalie.name} has {'an' if has_one else 'no'} assist")
        return (bench.goalie.name,) if has_one else ()

    def penalize(self, side: Side, position: Pick) -> Steps[None]:
        rink, other = self.rink, side.other
        if len(rink.benches[other].box) >= MOST_MEN_DOWN:
            rink.remark(other, "Two men down, so no retaliation")
            return (yield from super().penalize(side, position))
        row = yield from self.consult(other, Chart.RETALIATION, self.tables.retaliation)
        if row.factor is None:
            return (yield from super().penalize(side, position))
        yield from self.retaliate(side, position, row)

    def retaliate(self, side: Side, position: Pick, row: RetaliationRow) -> Steps[None]:
        """Send off the man in that position, and with him an opponent picked by the cards."""
        assert row.factor is not None
        rink, other = self.rink, side.other
        on_ice = {team: rink.benches[team].on_ice() for team in Side}
        (retaliator,) = yield from self.by_card(other, row.factor, [*on_ice[other].values()], 1)
        his_position = next(spot for spot, man in on_ice[other].items() if man is retaliator)
        kind = "fighting major" if row.fight else "coincident minor"
        for team, spot in ((side, position), (other, his_position)):
            man = on_ice[team][spot]
            rink.benches[team].box.append(Sentence(man, spot, rink.now + row.plays, True))
            rink.events.append(Penalty(rink.clock, team, man.name, row.minutes, kind, False))
        if row.fight:
            ejected = yield from self.consult(other, Chart.MISCONDUCT, self.tables.misconduct)
            for team, count in ((side, ejected.offenders), (other, ejected.retaliators)):
                yield from self.game_misconducts(team, [*on_ice[team].values()], count)

    def game_misconducts(self, side: Side, eligible: list[Skater], count: int) -> Steps[None]:
        rink = self.rink
        for man in (yield from self.by_card(side, "GM", eligible, count)):
            if words := eject(rink.benches[side], man):
                minutes, kind = GAME_MISCONDUCT_MINUTES, "game misconduct"
                rink.events.append(Penalty(rink.clock, side, man.name, minutes, kind, False))
            rink.remark(side, words or f"{man.name} is let off: there is nobody to take his place")

    def consult(self, side: Side, chart: Chart, table: Sequence[Row]) -> Steps[Row]:
        throw = Throw(side, chart, 2)
        dice = yield throw
        row = row_for(table, dice)
        self.read(throw, dice, str(row))
        return row

    def by_card(
        self, side: Side, label: Label, skaters: list[Skater], awards: int
    ) -> Steps[list[Skater]]:
        """Run the cards' procedure on the game's dice, and write each step in the log."""
        men = [Man(man.name, self.factor(side, man, label)) for man in skaters]
        throw = Throw(side, Chart.ARC_CARD)

        def report(step: Step) -> None:
            if step.dice:
                self.read(throw, step.dice, step.text)
            elif step.drawn:
                self.rink.events.append(CardDrawn(self.rink.clock, side, step.text, *step.drawn))
            else:
                self.rink.remark(side, step.text)

        procedure = pick(self.tables.deck, label, men, awards, report)
        try:
            ask = next(procedure)
            while True:
                throw = Throw(side, _CHARTS[ask.purpose], ask.dice, ask.question)
                ask = procedure.send((yield throw))
        except StopIteration as end:
            return [skaters[men.index(man)] for man in end.value]
