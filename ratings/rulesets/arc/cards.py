"""Assists, retaliation and game misconducts by the cards, for any referee who uses those."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ratings.arc.factors import Label, factor_of
from ratings.arc.procedure import Man, Purpose, Step, pick
from ratings.engine.events import CardDrawn, Penalty, Side
from ratings.engine.moves import Steps, Throw
from ratings.roster.model import Roster, Skater
from ratings.rulesets.arc import tables as arc
from ratings.rulesets.arc.ejection import eject
from ratings.rulesets.arc.tables import ArcChart, ArcTables, AssistRow, RetaliationRow, Row
from ratings.rulesets.plays.bench import Sentence
from ratings.rulesets.plays.charts import Pick
from ratings.rulesets.plays.referee import PlaysReferee
from ratings.rulesets.plays.rink import PlaysRink

_CHARTS = {Purpose.ORDER: ArcChart.ORDER, Purpose.RANGE: ArcChart.CARD}


@dataclass(frozen=True)
class Cards:
    """The deck as one referee uses it in one game."""

    referee: PlaysReferee
    tables: ArcTables
    factor: Callable[[Skater, Roster, Label], int] = factor_of

    @property
    def rink(self) -> PlaysRink:
        return self.referee.rink

    def assists(self, scorer: Skater, row: AssistRow) -> Steps[tuple[str, ...]]:
        side, bench = self.rink.puck, self.rink.attackers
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
        throw = Throw(side, ArcChart.GOALIE_ASSIST)
        (die,) = yield throw
        has_one = die <= up_to
        words = f"{bench.goalie.name} has {'an' if has_one else 'no'} assist"
        self.referee.read(throw, (die,), words)
        return (bench.goalie.name,) if has_one else ()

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
            ejected = yield from self.consult(other, ArcChart.MISCONDUCT, self.tables.misconduct)
            for team, count in ((side, ejected.offenders), (other, ejected.retaliators)):
                yield from self.game_misconducts(team, [*on_ice[team].values()], count)

    def game_misconducts(self, side: Side, eligible: list[Skater], count: int) -> Steps[None]:
        rink = self.rink
        for man in (yield from self.by_card(side, "GM", eligible, count)):
            if words := eject(rink.benches[side], man):
                minutes, kind = arc.GAME_MISCONDUCT_MINUTES, "game misconduct"
                rink.events.append(Penalty(rink.clock, side, man.name, minutes, kind, False))
            rink.remark(side, words or f"{man.name} is let off: there is nobody to take his place")

    def consult(self, side: Side, chart: ArcChart, table: Sequence[Row]) -> Steps[Row]:
        throw = Throw(side, chart, 2)
        dice = yield throw
        row = arc.row_for(table, dice)
        self.referee.read(throw, dice, str(row))
        return row

    def by_card(
        self, side: Side, label: Label, skaters: list[Skater], awards: int
    ) -> Steps[list[Skater]]:
        """Run the cards' procedure on the game's dice, and write each step in the log."""
        roster = self.rink.benches[side].roster
        men = [Man(man.name, self.factor(man, roster, label)) for man in skaters]
        throw = Throw(side, ArcChart.CARD)

        def tell(step: Step) -> None:
            if step.dice:
                self.referee.read(throw, step.dice, step.text, step.man)
            elif step.drawn:
                self.rink.events.append(CardDrawn(self.rink.clock, side, step.text, *step.drawn))
            else:
                self.rink.remark(side, step.text)

        procedure = pick(self.tables.deck, label, men, awards, tell)
        try:
            ask = next(procedure)
            while True:
                throw = Throw(side, _CHARTS[ask.purpose], ask.dice, ask.question)
                ask = procedure.send((yield throw))
        except StopIteration as end:
            return [skaters[men.index(man)] for man in end.value]
