"""The fitted game: a shot is a named man against the goalie, and a penalty is by his own record."""

from ratings.arc.deck import THROWS, rank
from ratings.arc.factors import Label
from ratings.engine.arc import ArcReferee
from ratings.engine.arc_tables import AssistRow, printed_rows, row_for
from ratings.engine.charts import MOST_MEN_DOWN, PERIODS, Chart, Pick, Shot
from ratings.engine.classic import ClassicReferee
from ratings.engine.events import Side
from ratings.engine.fitted_numbers import (
    SkaterNumbers,
    goalie_numbers,
    skater_numbers,
    team_numbers,
)
from ratings.engine.fitted_tables import (
    FITTED_PULLING,
    RALLY_WHEN_DOWN,
    FittedTables,
    in_turn,
    needed,
    throws_that_score,
)
from ratings.engine.needs import Steps, Throw
from ratings.engine.rink import Rink
from ratings.engine.rules import Rules
from ratings.engine.wording import PICK_WORDS, SHOT_WORDS
from ratings.roster.model import Skater


class FittedReferee(ArcReferee):
    def __init__(self, rink: Rink, rules: Rules) -> None:
        super().__init__(rink, rules)
        for bench in rink.benches:
            team = team_numbers(bench.roster)
            bench.pk, bench.fca = team.pk, team.fca
            bench.pulling = FITTED_PULLING._replace(plays=team.pull)
            bench.extra_shifts = {
                man.name: ex
                for man in bench.roster.skaters
                if (ex := skater_numbers(man, bench.roster).ex)
            }

    @property
    def fitted(self) -> FittedTables:
        assert self.rules.fitted is not None
        return self.rules.fitted

    def numbers(self, side: Side, man: Skater) -> SkaterNumbers:
        return skater_numbers(man, self.rink.benches[side].roster)

    def factor(self, side: Side, man: Skater, label: Label) -> int:
        return self.numbers(side, man).as_ if label == "AS" else super().factor(side, man, label)

    def assist_row(self) -> Steps[AssistRow]:
        rows = self.fitted.assists[team_numbers(self.rink.attackers.roster).assists]
        throw = Throw(self.rink.puck, Chart.ASSIST_ROW, 2, row=tuple(printed_rows(rows)))
        dice = yield throw
        self.read(throw, dice, str(row := row_for(rows, dice)))
        return row

    def stoppage(self) -> Steps[None]:
        rink = self.rink
        if not rink.play and rink.period <= PERIODS:
            self.announce_extra_shifts()
        yield from super().stoppage()

    def announce_extra_shifts(self) -> None:
        for side in Side:
            bench = self.rink.benches[side]
            for units, word in ((bench.lines, "line"), (bench.pairs, "pair")):
                for man, usual in zip(bench.unit(units, 3), units.men[-1], strict=True):
                    if man is not usual:
                        words = f"{man.name} (EX {bench.extra_shifts[man.name]}) also plays on"
                        self.rink.remark(side, f"{words} {word} 3, for {usual.name}")

    def shoot(self) -> Steps[None]:
        shot, shooter = yield from self.shot_chart()
        while shot is Shot.REBOUND:
            self.save()
            shot, shooter = yield from self.shot_chart()
        if shooter is not None and shot is Shot.GOAL:
            yield from self.credit(shooter)
        elif shot.on_goal:
            self.save()
        if shot in (Shot.GOAL, Shot.CAUGHT):
            self.rink.stop_play()
        else:
            yield from self.loose_puck()

    def shot_chart(self) -> Steps[tuple[Shot, Skater | None]]:
        rink = self.rink
        throw = Throw(rink.puck, Chart.SHOT, 2)
        dice = yield throw
        result = self.fitted.shots[rank(dice) - 1]
        if isinstance(result, Shot):
            if rink.defenders.pulled and result.on_goal:
                self.read(throw, dice, "Wide of the empty net: loose puck")
                return Shot.MISSED, None
            self.read(throw, dice, SHOT_WORDS[result])
            return result, None
        man = rink.attackers.on_ice().get(result)
        if man is None:
            self.read(throw, dice, f"{PICK_WORDS[result]}: in the box. {SHOT_WORDS[Shot.MISSED]}")
            return Shot.MISSED, None
        if rink.defenders.pulled:
            self.read(throw, dice, f"{PICK_WORDS[result]}: {man.name} hits the empty net")
            return Shot.GOAL, man
        self.read(throw, dice, f"{PICK_WORDS[result]}: {man.name} has a chance")
        return (yield from self.goalie_card(man)), man

    def goalie_card(self, man: Skater) -> Steps[Shot]:
        rink, goalie = self.rink, self.rink.defenders.goalie
        shot, save = self.numbers(rink.puck, man).shot, goalie_numbers(goalie).save
        his = f"SHOT {shot}"
        if boosts := self.boosts():
            shot += shot * len(boosts)
            his += f", {shot} {' and '.join(boosts)}"
        duel = f"{man.name} ({his}) against {goalie.name} (SAVE {save})"
        goals = throws_that_score(shot, save)
        row = in_turn((goals, THROWS - goals), (SHOT_WORDS[Shot.GOAL], SHOT_WORDS[Shot.SAVED]))
        throw = Throw(rink.puck, Chart.GOALIE_CARD, 2, duel, tuple(row))
        dice = yield throw
        cell = needed(save, rank(dice))
        result = Shot.GOAL if shot >= cell else Shot.SAVED
        self.read(throw, dice, f"{duel}: the card says {cell}. {SHOT_WORDS[result]}")
        return result

    def boosts(self) -> list[str]:
        """Each of these adds the shooter's SHOT once more."""
        rink = self.rink
        late = (
            rink.period >= PERIODS and rink.plays_left < team_numbers(rink.attackers.roster).rally
        )
        rallying = late and rink.lead(rink.puck) <= -RALLY_WHEN_DOWN
        return ["in a rally"] * rallying + ["with the extra attacker"] * rink.attackers.pulled

    def penalty(self) -> Steps[None]:
        rink, side = self.rink, self.rink.puck.other
        position = yield from self.offender()
        if position is None:
            return
        man = rink.defenders.on_ice()[position]
        pen = self.numbers(side, man).pen
        row = tuple(self.fitted.calls[pen].printed())
        throw = Throw(rink.puck, Chart.CALL, 2, f"{man.name} (PEN {pen})", row)
        dice = yield throw
        call = self.fitted.call(pen, rank(dice))
        if call is None:
            self.read(throw, dice, f"{throw.question}: no call, face-off only")
        elif call.factor is None or len(rink.attackers.box) >= MOST_MEN_DOWN:
            why = "" if call.factor is None else ", since the other team is two men down"
            self.read(throw, dice, f"{throw.question}: a minor{why}")
            yield from ClassicReferee.penalize(self, side, position)
        else:
            self.read(throw, dice, f"{throw.question}: {call}")
            yield from self.retaliate(side, position, call)

    def offender(self) -> Steps[Pick | None]:
        rink, on_ice = self.rink, self.rink.defenders.on_ice()
        throw = Throw(rink.puck, Chart.OFFENDER)
        (die,) = yield throw
        rink.stop_play()
        pick: Pick = self.fitted.offenders[die - 1]
        position = pick
        if pick is Pick.ROUGHEST:
            position = max(
                on_ice, key=lambda spot: self.factor(rink.puck.other, on_ice[spot], "MI")
            )
        if position not in on_ice or len(rink.defenders.box) >= MOST_MEN_DOWN:
            why = "already two men down" if position in on_ice else "nobody there"
            self.read(throw, (die,), f"{PICK_WORDS[pick]}: {why}, face-off only")
            return None
        self.read(throw, (die,), f"{PICK_WORDS[pick]}: {on_ice[position].name}")
        return position
