"""What is noted about a game of Dice with the Universe, and what its rules are tuned for."""

import functools
import itertools
import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import ClassVar, NamedTuple

from cosmos_gui.core.game import Advice
from cosmos_gui.simulation.study import Notes, Share, Study, Target, duel
from cosmos_gui.table.table import Table
from cosmos_gui.universe.bots import levels as universe_bots
from cosmos_gui.universe.bots import temperaments
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Draw, Pass
from cosmos_gui.universe.space import free_space

_LAST_ROUNDS = 5
_LONG_ENOUGH = 11
_FOUR = ("hard",) * 4


class _Turn(NamedTuple):
    before: Universe
    seat: int
    option: str

    @property
    def kind(self) -> str | None:
        return None if self.option == "pass" else self.before.offers[self.option].kind

    def fits(self) -> Iterator[bool]:
        """For each card: it has room for the key's smallest picture, or was drawn all the same."""
        rules, sheet = self.before.rules, self.before.sheets[self.seat]
        return (
            name == self.option or free_space.has_room(rules, sheet, o)
            for name, o in self.before.offers.items()
        )


def _share(facts: list[bool]) -> Share:
    return Share(sum(facts), len(facts))


class UniverseStudy(Study[Universe]):
    cards_heading = "Objectives achieved"
    share_labels: ClassVar[Mapping[str, str]] = {
        "no_room": "cards with no room, last five rounds",
        "nothing_fits": "turns on which nothing fits",
        "same_object": "two players take the same object",
        "long_enough": f"games of {_LONG_ENOUGH} rounds or more",
    }

    def notes(self, table: Table[Universe], bots: tuple[str, ...]) -> Notes:
        state, rules = table.state, table.state.rules
        turns = [
            _Turn(before, move.player, move.option if isinstance(move, Draw) else "pass")
            for move, before in zip(table.moves, table.states)
            if before.round and isinstance(move, Draw | Pass)
        ]
        rounds = [list(group) for _, group in itertools.groupby(turns, lambda turn: turn.before.round)]
        pairs = [pair for group in rounds for pair in itertools.combinations(group, 2)]
        late = [turn for group in rounds[-_LAST_ROUNDS:] for turn in group]
        offered = Counter(kind for turn in turns for kind in {o.kind for o in turn.before.offers.values()})
        taken = Counter(turn.kind for turn in turns)
        pooled = {rules.objects[kind].category for kind in rules.key.pool if rules.key.dealt}
        return Notes(
            capped=state.round == rules.length.rounds,
            options=Counter(turn.option for turn in turns),
            cards={name: float(name in state.achieved) for name in state.deal.objectives},
            taken={kind: Share(taken[kind], offered[kind]) for kind in rules.objects},
            shares={
                "no_room": _share([not fits for turn in late for fits in turn.fits()]),
                "nothing_fits": _share([turn.kind is None and not any(turn.fits()) for turn in turns]),
                "same_object": _share([a.kind is not None and a.kind == b.kind for a, b in pairs]),
                "long_enough": _share([state.round >= _LONG_ENOUGH]),
            },
            undealt=frozenset(pooled.difference(rules.categories)),
            covered=tuple(free_space.covered(rules, sheet) for sheet in state.sheets),
            temperaments=tuple(
                temperaments.of_seat(state, seat).name if bot == "hard" else ""
                for seat, bot in enumerate(bots)
            ),
        )

    def sparring_bots(self) -> Mapping[str, Callable[[Universe, int, random.Random], Advice]]:
        tastes = (*temperaments.TEMPERAMENTS, temperaments.EVEN)
        fixed = {taste.name: functools.partial(universe_bots.advise_as, taste) for taste in tastes}
        return {
            "careless": universe_bots.advise_carelessly,
            "thrifty": universe_bots.advise_thriftily,
            **fixed,
        }

    def targets(self, start: Universe) -> list[Target]:
        return [
            Target("median sheet covered", _FOUR, ("covered",), least=0.35),
            Target(self.share_labels["no_room"], _FOUR, ("shares", "no_room"), 0.15, 0.45),
            Target(self.share_labels["nothing_fits"], _FOUR, ("shares", "nothing_fits"), None, 0.04, ".1%"),
            Target("taken when offered", _FOUR, ("taken",), 0.15, 0.45),
            Target(self.share_labels["same_object"], _FOUR, ("shares", "same_object"), most=0.55),
            # An objective that needs a dealt object is in one game of seven, so it takes many games.
            Target(
                "achieved", _FOUR, ("achieved",), 0.25, 0.75, but=tuple(start.rules.deck("always")), games=300
            ),
            *(
                Target(f"median rounds, {count} players", ("hard",) * count, ("rounds_median",), 12, 20, "g")
                for count in range(2, 7)
            ),
            Target("thrifty beats hard", ("thrifty", "hard"), ("wins_by_bot", 0), most=0.55, games=300),
            Target(
                f"racer duels of {_LONG_ENOUGH} rounds or more",
                ("racer",) * 2,
                ("shares", "long_enough"),
                0.95,
            ),
            duel("hard", "careless", 0.85),
            duel("hard", "medium", 0.85),
            duel("medium", "easy", 0.85),
        ]
