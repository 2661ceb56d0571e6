"""The 1975 game's shots, goals, assists and penalties."""

from typing import Literal

from ratings.engine.bench import Bench, Sentence
from ratings.engine.charts import MOST_MEN_DOWN, PENALTY_PLAYS, POSITIONS, Chart, Pick, Shot
from ratings.engine.events import Goal, Penalty, Save, Side
from ratings.engine.flow import Referee
from ratings.engine.needs import Steps, Throw
from ratings.engine.switches import Switch
from ratings.engine.wording import PICK_WORDS, SHOT_WORDS
from ratings.roster.model import Skater


class ClassicReferee(Referee):
    def shoot(self) -> Steps[None]:
        shot = yield from self.scoring_chart(graded=True)
        while shot in (Shot.REBOUND, Shot.UNGRADED_REBOUND):
            self.save()
            shot = yield from self.scoring_chart(graded=shot is Shot.REBOUND)
        if shot is Shot.GOAL:
            yield from self.goal()
        elif shot.on_goal:
            self.save()
        if shot in (Shot.GOAL, Shot.CAUGHT):
            self.rink.stop_play()
        else:
            yield from self.loose_puck()

    def scoring_chart(self, graded: bool) -> Steps[Shot]:
        defenders = self.rink.defenders
        throw = Throw(self.rink.puck, Chart.SCORING, 2)
        dice = yield throw
        row = self.rules.charts.scoring[sum(dice) - 2]
        if defenders.pulled:
            shot, why = Shot.GOAL if row.result.on_goal else row.result, "empty net"
        else:
            grade = defenders.goalie.rating if graded else None
            shot, why = row.against(grade), f"{defenders.goalie.name} is {grade}"
        self.read(throw, dice, SHOT_WORDS[shot] + ("" if shot is row.result else f" ({why})"))
        return shot

    def save(self) -> None:
        rink = self.rink
        rink.events.append(Save(rink.clock, rink.puck, rink.defenders.goalie.name))

    def goal(self) -> Steps[None]:
        rink = self.rink
        scorer = yield from self.scorer()
        while scorer is None and rink.defenders.pulled:
            scorer = yield from self.scorer()
        if scorer is None:
            self.save()
            return
        yield from self.credit(scorer)

    def credit(self, scorer: Skater) -> Steps[None]:
        rink = self.rink
        assists = yield from self.assists(scorer)
        advantage = rink.advantage(rink.puck)
        strength: Literal["EV", "PP", "SH"] = "PP" if advantage > 0 else "SH" if advantage else "EV"
        beaten = None if rink.defenders.pulled else rink.defenders.goalie.name
        rink.attackers.goals += 1
        rink.events.append(Goal(rink.clock, rink.puck, scorer.name, assists, strength, beaten))
        if strength == "PP" and Switch.FULL_PENALTIES not in self.rules.switches:
            minors = (one for one in rink.defenders.box if not one.coincident)
            rink.release(rink.puck.other, min(minors, key=lambda one: one.until))

    def scorer(self) -> Steps[Skater | None]:
        throw = Throw(self.rink.puck, Chart.GOAL)
        (die,) = yield throw
        pick = self.rules.charts.goal[die - 1]
        if pick is Pick.DEFENCEMAN:
            self.read(throw, (die,), f"{PICK_WORDS[pick]}: throw again")
            throw = Throw(self.rink.puck, Chart.DEFENCEMAN)
            (die,) = yield throw
            pick = Pick.RD if die % 2 else Pick.LD
        man, words = _named(self.rink.attackers, pick)
        if man is None:
            words += ", throw again" if self.rink.defenders.pulled else ", no goal"
        self.read(throw, (die,), words)
        return man

    def assists(self, scorer: Skater) -> Steps[tuple[str, ...]]:
        given: list[str] = []
        for _ in range(2):
            throw = Throw(self.rink.puck, Chart.ASSIST)
            (die,) = yield throw
            man, words = _named(self.rink.attackers, self.rules.charts.assist[die - 1])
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
        position = yield from self.offender()
        if position is not None:
            yield from self.penalize(self.rink.puck.other, position)

    def offender(self) -> Steps[Pick | None]:
        """Throw on the Penalty Chart, stop play if it says so, and give the position to go off."""
        rink, charts = self.rink, self.rules.charts
        throw = Throw(rink.puck, Chart.PENALTY)
        (die,) = yield throw
        pick = charts.penalty[die - 1]
        if pick is Pick.AGAIN:
            self.read(throw, (die,), PICK_WORDS[pick])
            throw = Throw(rink.puck, Chart.PENALTY_AGAIN)
            (die,) = yield throw
            pick = charts.penalty_again[die - 1]
        if pick is Pick.FACE_OFF_OR_KEEP and rink.attackers.pulled:
            self.read(throw, (die,), "Keep the puck (the goalie is pulled)")
            return None
        rink.stop_play()
        named = [
            position
            for position, man in rink.defenders.on_ice().items()
            if position is pick or (pick is Pick.P_PLAYER and man.p)
        ]
        words = PICK_WORDS[pick]
        if named and len(rink.defenders.box) >= MOST_MEN_DOWN:
            named, words = [], f"{words}: already two men down, face-off only"
        elif not named and pick in (*POSITIONS, Pick.P_PLAYER):
            words += ": nobody there, face-off only"
        self.read(throw, (die,), words)
        return (yield from self.draw_lots(rink.puck.other, named)) if named else None

    def draw_lots(self, side: Side, positions: list[Pick]) -> Steps[Pick]:
        """Share the die's faces out evenly, in order, and throw again on one that is left over."""
        if len(positions) == 1:
            return positions[0]
        faces = 6 // len(positions)
        while True:
            throw = Throw(side.other, Chart.LOTS)
            (die,) = yield throw
            index: int = (die - 1) // faces
            if index < len(positions):
                man = self.rink.benches[side].on_ice()[positions[index]]
                self.read(throw, (die,), f"{man.name}, of {len(positions)} men")
                return positions[index]
            self.read(throw, (die,), "Throw again")

    def penalize(self, side: Side, position: Pick) -> Steps[None]:
        rink, bench = self.rink, self.rink.benches[side]
        man = bench.on_ice()[position]
        bench.box.append(Sentence(man, position, rink.now + PENALTY_PLAYS))
        rink.events.append(Penalty(rink.clock, side, man.name))
        yield from ()  # other rule sets throw dice here


def _named(bench: Bench, pick: Pick) -> tuple[Skater | None, str]:
    """The man whom a row of the Credit Chart names, and the words for the log."""
    words = PICK_WORDS[pick]
    if pick in (Pick.BEST, Pick.BEST_OR_CENTRE):
        if best := bench.highest_rated():
            return best, f"{words}: {best.name}"
        if pick is Pick.BEST:
            return None, f"{words}: nobody is rated"
        pick, words = Pick.C, "Nobody is rated, so the centre"
    man = bench.on_ice().get(pick)
    return man, f"{words}: {man.name if man else 'in the box'}"
