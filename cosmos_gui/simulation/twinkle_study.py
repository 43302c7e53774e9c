"""What is noted about a game of Twinkle."""

from collections import Counter

from cosmos_gui.simulation.study import Notes, Study, Target, duel
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.engine import missions
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.moves import Place


class TwinkleStudy(Study[Twinkle]):
    # Somebody nearly always wins a mission, so the figure is the share of players who do.
    cards_heading = "Players who win each mission"

    def notes(self, table: Table[Twinkle], bots: tuple[str, ...]) -> Notes:
        state = table.state
        options = Counter(
            "roll" if move.faces else "d8"
            for move, before in zip(table.moves, table.states)
            if move.faces or (isinstance(move, Place) and not before.rolled)
        )
        won = {name: missions.standing(state.rules, name, state.skies).leaders for name in state.missions}
        return Notes(options=options, cards={name: len(seats) / len(bots) for name, seats in won.items()})

    def targets(self, start: Twinkle) -> list[Target]:
        return [duel("hard", "medium", 0.7), duel("medium", "easy", 0.85)]
