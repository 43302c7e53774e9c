"""Skies with no turns: the editor's sheets and the score pad. A broken rule is marked, never refused."""

from collections import Counter
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from cosmos_gui.core.files import BadFile
from cosmos_gui.core.game import Award, Name, Player, Refused, Score
from cosmos_gui.core.schema import Points
from cosmos_gui.core.words import tr
from cosmos_gui.twinkle import missions, scoring
from cosmos_gui.twinkle.game import Twinkle
from cosmos_gui.twinkle.rules import Rules
from cosmos_gui.twinkle.sky import DICE, ROOTS, Sky, Star

MOST_DICE = 60
MOST_OWN_MISSIONS = 3


class Node(Struct, frozen=True):
    id: str
    die: str
    value: int
    on: str


class Entry(Struct, frozen=True, omit_defaults=True):
    """One player's column."""

    dice: Annotated[tuple[Node, ...], Meta(max_length=MOST_DICE)] = ()
    overruled: dict[str, Points] = {}


class OwnMission(Struct, frozen=True):
    name: Name
    points: Points
    winners: tuple[int, ...] = ()


class Layout(Struct, frozen=True, omit_defaults=True):
    """All that a pad's file holds besides its players and rules."""

    skies: tuple[Entry, ...]
    missions: tuple[str, ...] = ()
    own_missions: Annotated[tuple[OwnMission, ...], Meta(max_length=MOST_OWN_MISSIONS)] = ()
    twinkles_counted: bool = False
    finished: bool = False


class Pad(Struct, frozen=True):
    rules: Rules
    players: tuple[Player, ...]
    layout: Layout

    @classmethod
    def blank(cls, rules: Rules, players: tuple[Player, ...]) -> "Pad":
        return cls(rules, players, Layout((Entry(),) * len(players)))

    @classmethod
    def of_game(cls, game: Twinkle, players: tuple[Player, ...]) -> "Pad":
        skies = (Entry(tuple(Node(s.id, s.die, s.value, s.on) for s in sky)) for sky in game.skies)
        return cls(game.rules, players, Layout(tuple(skies), game.missions))

    @classmethod
    def loaded(cls, rules: Rules, players: tuple[Player, ...], layout: Layout) -> "Pad":
        if len(layout.skies) != len(players):
            raise BadFile("pad: there must be one sky for each player")
        for entry in layout.skies:
            _check_entry(rules, entry)
        for name, times in Counter(layout.missions).items():
            if name not in rules.missions:
                raise BadFile(f"pad: there is no mission '{name}'")
            if times > 1:
                raise BadFile(f"pad: the mission '{name}' is given twice")
        if any(not 0 <= seat < len(players) for own in layout.own_missions for seat in own.winners):
            raise BadFile("pad: a mission's winner is not one of the players")
        return cls(rules, players, layout)

    @property
    def over(self) -> bool:
        return self.layout.finished

    @property
    def missions(self) -> tuple[str, ...]:
        return self.layout.missions

    @property
    def skies(self) -> tuple[Sky, ...]:
        return tuple(_sky(entry) for entry in self.layout.skies)

    def score(self, seat: int) -> Score:
        layout, skies = self.layout, self.skies
        awards = scoring.awards(self.rules, skies[seat])
        awards += missions.awards(self.rules, layout.missions, skies, seat)
        awards += [Award("missions", own.points) for own in layout.own_missions if seat in own.winners]
        overruled = ({"twinkle": 0} if layout.twinkles_counted else {}) | layout.skies[seat].overruled
        awards = [award for award in awards if award.category not in overruled]
        return Score(self.rules.categories, (*awards, *(Award(*line) for line in overruled.items())))

    def faults(self, seat: int) -> dict[str, list[tuple[str, str]]]:
        """For each star that breaks a rule, the reasons and their messages."""
        skies = self.skies
        sky, uses = skies[seat], Counter(star.die for sky in skies for star in sky)
        faults: dict[str, list[tuple[str, str]]] = {}
        for star in sky:
            found = []
            if (parent := sky.stars.get(star.on)) and star.value >= parent.value:
                message = tr("{value} is not lower than {parent}.", value=star.value, parent=parent.value)
                found.append(("not_lower", message))
            if star in sky.branches[star.on][self.rules.play.branches :]:
                found.append(("no_free_branch", tr("One branch too many.")))
            if uses[star.die] > 1:
                found.append(("used_twice", tr("The {die} is used twice.", die=star.die)))
            if found:
                faults[star.id] = found
        return faults

    def tally(self, seat: int) -> str:
        count = len(self.layout.skies[seat].dice)
        return tr("{count} of {all}", count=count, all=self.rules.play.rounds)

    def doubts(self) -> list[str]:
        """What the table should look at before a winner is named."""
        doubts = []
        for seat, (player, entry) in enumerate(zip(self.players, self.layout.skies)):
            found = [message for faults in self.faults(seat).values() for _, message in faults]
            if len(entry.dice) != self.rules.play.rounds:
                found.insert(0, tr("{tally} dice.", tally=self.tally(seat)))
            if found:
                doubts.append(f"{player.name}: {' '.join(dict.fromkeys(found))}")
        return doubts

    def changed(self, **changes: object) -> "Pad":
        return replace(self, layout=replace(self.layout, **changes))

    def _with_entry(self, seat: int, **changes: object) -> "Pad":
        skies = list(self.layout.skies)
        skies[seat] = replace(skies[seat], **changes)
        try:
            _check_entry(self.rules, skies[seat])
        except BadFile as error:  # An edit never leaves a pad that would not open again.
            raise Refused("not_available", tr("No sky can hold that.")) from error
        return self.changed(skies=tuple(skies))

    def _with_node(self, seat: int, name: str, **changes: object) -> "Pad":
        dice = self.layout.skies[seat].dice
        return self._with_entry(seat, dice=tuple(replace(n, **changes) if n.id == name else n for n in dice))

    def added(self, seat: int, die: str, value: int, on: str) -> "Pad":
        dice = self.layout.skies[seat].dice
        if len(dice) >= MOST_DICE:
            raise Refused("not_available", tr("A sky holds {most} dice at most.", most=MOST_DICE))
        names = (die, *(f"{die} #{copy}" for copy in range(2, MOST_DICE + 2)))
        name = next(name for name in names if all(node.id != name for node in dice))
        return self._with_entry(seat, dice=(*dice, Node(name, die, value, on)))

    def revalued(self, seat: int, name: str, value: int) -> "Pad":
        return self._with_node(seat, name, value=value)

    def relinked(self, seat: int, name: str, on: str) -> "Pad":
        if any(star.id == name for star in self.skies[seat].lines[on]):
            raise Refused("cycle", tr("A die cannot hang from its own branch."))
        return self._with_node(seat, name, on=on)

    def removed(self, seat: int, name: str) -> "Pad":
        """Without one die. What grew from it moves up, whole, to its parent."""
        parent, dice = self.skies[seat].stars[name].on, self.layout.skies[seat].dice
        kept = (replace(node, on=parent) if node.on == name else node for node in dice if node.id != name)
        return self._with_entry(seat, dice=tuple(kept))

    def overruled(self, seat: int, category: str, points: int | None) -> "Pad":
        lines = {name: value for name, value in self.layout.skies[seat].overruled.items() if name != category}
        return self._with_entry(seat, overruled=lines if points is None else lines | {category: points})

    def restyled(self, seat: int, **changes: Any) -> "Pad":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))

    def seated(self, players: tuple[Player, ...]) -> "Pad":
        skies = (*self.layout.skies, *(Entry(),) * len(players))[: len(players)]
        own = tuple(
            replace(mission, winners=tuple(seat for seat in mission.winners if seat < len(players)))
            for mission in self.layout.own_missions
        )
        return replace(self.changed(skies=skies, own_missions=own), players=players)


def _sky(entry: Entry) -> Sky:
    return Sky(*(Star(node.id, *DICE[node.die], node.value, node.on) for node in entry.dice))


def _check_entry(rules: Rules, entry: Entry) -> None:
    names = [*ROOTS, *(node.id for node in entry.dice)]
    for node in entry.dice:
        if node.die not in DICE or not 1 <= node.value <= DICE[node.die][1]:
            raise BadFile(f"pad: no '{node.die}' can show {node.value}")
        if names.count(node.id) > 1 or node.on not in names:
            raise BadFile(f"pad: '{node.id}' needs an id of its own and a parent that is there")
    if len(_sky(entry).lines) != len(names):
        raise BadFile("pad: some dice hang from each other in a cycle")
    for category in entry.overruled:
        if category not in rules.categories:
            raise BadFile(f"pad: there is no category '{category}'")
