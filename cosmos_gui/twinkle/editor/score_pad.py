"""Skies with no turns: the editor's sheets and the score pad. A broken rule is marked, never refused."""

from collections import Counter
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from cosmos_gui.core.game import Award, Name, Player, Refused, Score
from cosmos_gui.core.phrases import die_name
from cosmos_gui.core.schema import Points
from cosmos_gui.core.words import tr, tr_count
from cosmos_gui.storage.files import BadFile
from cosmos_gui.twinkle.editor.chart import MOST_DICE, Chart, Node, flaw, sky_of
from cosmos_gui.twinkle.engine import missions, scoring
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.twinkle.engine.sky import Sky

MOST_OWN_MISSIONS = 3


class SkyEntry(Struct, frozen=True, omit_defaults=True):
    """One player's column."""

    dice: Annotated[tuple[Node, ...], Meta(max_length=MOST_DICE)] = ()
    overruled: dict[str, Points] = {}
    loose: Annotated[tuple[Node, ...], Meta(max_length=MOST_DICE)] = ()  # Cut branches, which score nothing.


class OwnMission(Struct, frozen=True):
    name: Name
    points: Points
    winners: tuple[int, ...] = ()


class Layout(Struct, frozen=True, omit_defaults=True):
    """All that a pad's file holds besides its players and rules."""

    skies: tuple[SkyEntry, ...]
    missions: tuple[str, ...] = ()
    own_missions: Annotated[tuple[OwnMission, ...], Meta(max_length=MOST_OWN_MISSIONS)] = ()
    twinkles_counted: bool = False
    finished: bool = False
    missions_asked: bool = False  # The table has said which there were, even if none.


class ScorePad(Struct, frozen=True):
    rules: Rules
    players: tuple[Player, ...]
    layout: Layout

    @classmethod
    def blank(cls, rules: Rules, players: tuple[Player, ...]) -> "ScorePad":
        return cls(rules, players, Layout((SkyEntry(),) * len(players)))

    @classmethod
    def of_game(cls, game: Twinkle, players: tuple[Player, ...]) -> "ScorePad":
        skies = (SkyEntry(tuple(Node(s.id, s.die, s.value, s.on) for s in sky)) for sky in game.skies)
        return cls(game.rules, players, Layout(tuple(skies), game.missions, missions_asked=True))

    @classmethod
    def loaded(cls, rules: Rules, players: tuple[Player, ...], layout: Layout) -> "ScorePad":
        if len(layout.skies) != len(players):
            raise BadFile(tr("pad: there must be one sky for each player"))
        for entry in layout.skies:
            _check_entry(rules, entry)
        for name, times in Counter(layout.missions).items():
            if name not in rules.missions:
                raise BadFile(tr("pad: there is no mission '{name}'", name=name))
            if times > 1:
                raise BadFile(tr("pad: the mission '{name}' is given twice", name=name))
        if any(not 0 <= seat < len(players) for own in layout.own_missions for seat in own.winners):
            raise BadFile(tr("pad: a mission's winner is not one of the players"))
        return cls(rules, players, layout)

    @property
    def over(self) -> bool:
        return self.layout.finished

    @property
    def waiting(self) -> tuple[int, ...]:
        """Everybody may write, until the winner is named."""
        return () if self.over else tuple(range(len(self.players)))

    @property
    def missions(self) -> tuple[str, ...]:
        return self.layout.missions

    @property
    def missions_settled(self) -> bool:
        return self.layout.missions_asked or bool(self.missions or self.layout.own_missions)

    @property
    def skies(self) -> tuple[Sky, ...]:
        return tuple(sky_of(entry.dice) for entry in self.layout.skies)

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
                found.append(("used_twice", tr("The {die} is used twice.", die=die_name(star.die))))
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
                found.insert(
                    0,
                    tr_count(
                        "{placed} of 1 die.",
                        "{placed} of {count} dice.",
                        self.rules.play.rounds,
                        placed=len(entry.dice),
                    ),
                )
            if entry.loose:
                found.append(tr("Loose dice are not scored."))
            if found:
                doubts.append(f"{player.name}: {' '.join(dict.fromkeys(found))}")
        return doubts if self.missions_settled else [*doubts, tr("No missions have been chosen.")]

    def changed(self, **changes: object) -> "ScorePad":
        return replace(self, layout=replace(self.layout, **changes))

    def with_missions(self, names: tuple[str, ...]) -> "ScorePad":
        known = tuple(dict.fromkeys(name for name in names if name in self.rules.missions))
        return self.changed(missions=known, missions_asked=True)

    def _with_entry(self, seat: int, **changes: object) -> "ScorePad":
        skies = list(self.layout.skies)
        skies[seat] = replace(skies[seat], **changes)
        try:
            _check_entry(self.rules, skies[seat])
        except BadFile as error:  # An edit never leaves a pad that would not open again.
            raise Refused("not_available", tr("No sky can hold that.")) from error
        return self.changed(skies=tuple(skies))

    def chart(self, seat: int) -> Chart:
        entry = self.layout.skies[seat]
        return Chart(entry.dice + entry.loose, self.rules.play.branches, self.players[seat].shape)

    def charted(self, seat: int, chart: Chart) -> "ScorePad":
        if flaw(chart.nodes):
            raise Refused("not_available", tr("No sky can hold that."))
        dice = tuple(node for node in chart.nodes if node.id not in chart.loose)
        loose = tuple(node for node in chart.nodes if node.id in chart.loose)
        return self._with_entry(seat, dice=dice, loose=loose).restyled(seat, shape=chart.pinned)

    def added(self, seat: int, die: str, value: int, on: str) -> "ScorePad":
        return self.charted(seat, self.chart(seat).added(die, value, on))

    def revalued(self, seat: int, name: str, value: int) -> "ScorePad":
        dice = self.layout.skies[seat].dice
        return self._with_entry(
            seat, dice=tuple(replace(n, value=value) if n.id == name else n for n in dice)
        )

    def relinked(self, seat: int, name: str, on: str) -> "ScorePad":
        return self.charted(seat, self.chart(seat).rehung(name, on))

    def removed(self, seat: int, name: str) -> "ScorePad":
        """Without one die. What grew from it moves up, whole, to its parent."""
        return self.charted(seat, self.chart(seat).removed({name}))

    def taking(self, seat: int, other: "ScorePad") -> "ScorePad":
        """With one player and their dice as another pad has them."""
        entry, players = other.layout.skies[seat], list(self.players)
        players[seat] = other.players[seat]
        return replace(self._with_entry(seat, dice=entry.dice, loose=entry.loose), players=tuple(players))

    def ruled(self, rules: Rules) -> "ScorePad":
        """Under other rules. Missions that they lack are left out."""
        if len(self.players) > rules.play.most_players:
            raise Refused("bad_deal", tr("Those rules seat {most} at most.", most=rules.play.most_players))
        kept = tuple(name for name in self.missions if name in rules.missions)
        return replace(self.changed(missions=kept), rules=rules)

    def overruled(self, seat: int, category: str, points: int | None) -> "ScorePad":
        lines = {name: value for name, value in self.layout.skies[seat].overruled.items() if name != category}
        return self._with_entry(seat, overruled=lines if points is None else lines | {category: points})

    def restyled(self, seat: int, **changes: Any) -> "ScorePad":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))

    def seated(self, players: tuple[Player, ...]) -> "ScorePad":
        skies = (*self.layout.skies, *(SkyEntry(),) * len(players))[: len(players)]
        own = tuple(
            replace(mission, winners=tuple(seat for seat in mission.winners if seat < len(players)))
            for mission in self.layout.own_missions
        )
        return replace(self.changed(skies=skies, own_missions=own), players=players)

    def unseated(self, seat: int) -> "ScorePad":
        layout = self.layout
        own = tuple(
            replace(mission, winners=tuple(s - (s > seat) for s in mission.winners if s != seat))
            for mission in layout.own_missions
        )
        pad = self.changed(skies=layout.skies[:seat] + layout.skies[seat + 1 :], own_missions=own)
        return replace(pad, players=self.players[:seat] + self.players[seat + 1 :])


def _check_entry(rules: Rules, entry: SkyEntry) -> None:
    nodes = entry.dice + entry.loose
    if found := flaw(nodes):
        raise BadFile(f"pad: {found}")
    if len(nodes) > MOST_DICE:
        raise BadFile(tr("pad: a sky holds {most} dice at most", most=MOST_DICE))
    if astray := Chart(nodes, 0).loose ^ {node.id for node in entry.loose}:
        raise BadFile(
            tr(
                "pad: '{name}' belongs in 'dice' if it hangs from a starting star, or else in 'loose'",
                name=min(astray),
            )
        )
    for category in entry.overruled:
        if category not in rules.categories:
            raise BadFile(tr("pad: there is no category '{category}'", category=category))
