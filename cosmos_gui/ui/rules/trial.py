"""Bots' games under a rule set, beside the same deals under its edition, and what came out in plain words."""

import statistics
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cosmos_gui.core.schema import RuleSet
from cosmos_gui.core.words import Phrase, label, label_in_sentence, listed, tr, tr_count
from cosmos_gui.simulation.matches import GameResult, Match, one_game
from cosmos_gui.table import rulebook

_SEED = 1
_BATCH = 0.3  # Seconds.
_FEWEST_DEALS = 4  # Of one card, before anything is said of it.
# A difference is called one only at this many standard errors.
_SURE = 2.5


class Bar(NamedTuple):
    category: str
    points: float
    usual: float | None


class TrialDeal(NamedTuple):
    """One deal: under the rules on trial, and under their edition if that differs."""

    ours: GameResult
    usual: GameResult | None


@dataclass
class Trial:
    rules: RuleSet
    players: int
    games: int
    # By id: the cards that may go unwon, and the pieces that players choose between.
    cards: Mapping[str, str] = field(default_factory=dict)
    pieces: Mapping[str, Phrase] = field(default_factory=dict)
    played: list[TrialDeal] = field(default_factory=list)

    @property
    def done(self) -> bool:
        return len(self.played) >= self.games

    def play_some(self, first: int) -> list[TrialDeal]:
        """A moment's worth of deals. Safe on any thread."""
        until, rounds = time.monotonic() + _BATCH, [self._play(first)]
        while first + len(rounds) < self.games and time.monotonic() < until:
            rounds.append(self._play(first + len(rounds)))
        return rounds

    def _play(self, number: int) -> TrialDeal:
        def under(rules: RuleSet) -> GameResult:
            return one_game(Match(rules.game, rules, ("medium",) * self.players, _SEED), number)

        usual = None if rulebook.is_edition(self.rules) else under(rulebook.base_of(self.rules))
        return TrialDeal(under(self.rules), usual)

    @property
    def _ours(self) -> list[GameResult]:
        return [deal.ours for deal in self.played]

    @property
    def _usual(self) -> list[GameResult]:
        return [deal.usual for deal in self.played if deal.usual]

    def bars(self) -> list[Bar]:
        """A player's mean points on each line of the score sheet, where dealt. No vote is held."""
        bars = []
        for name in self.played[0].ours.points[0] if self.played else ():
            ours, usual = _points(self._ours, name), _points(self._usual, name)
            if ours and name != "vote":
                bars.append(Bar(name, _mean(ours), _mean(usual) if usual else None))
        return bars

    def _moved(self, category: str) -> bool:
        both = [
            (ours, usual)
            for ours, usual in self.played
            if usual and category not in ours.undealt | usual.undealt
        ]
        return _differ(*(_points([pair[side] for pair in both], category) for side in (0, 1)))

    def sentences(self) -> list[str]:
        parts = (self._length, self._scores, self._lines, self._pieces, self._cards)
        return [sentence for part in parts for sentence in part()] if self.played else []

    def _against(self, ours: Sequence[float], usual: Sequence[float]) -> str:
        if not usual or (len(set(ours)) == 1 and ours == usual):
            return ""
        name = rulebook.base_of(self.rules).title
        if _differ(ours, usual):
            return f" ({name}: {_mean(usual):.0f})"
        # Translators: In brackets after a figure. {name} is an edition of the rules.
        return " ({})".format(tr("much as in {name}", name=name))

    def _length(self) -> Iterator[str]:
        rounds, usual = ([game.rounds for game in games] for games in (self._ours, self._usual))
        yield tr(
            "A game lasted about {n:.0f} rounds{usual}.", n=_mean(rounds), usual=self._against(rounds, usual)
        )
        if (capped := sum(game.capped for game in self._ours)) > len(rounds) / 4:
            yield tr_count(
                "1 of {games} games ran until the last round allowed.",
                "{count} of {games} games ran until the last round allowed.",
                capped,
                games=len(rounds),
            )

    def _scores(self) -> Iterator[str]:
        totals = [sorted(sum(points.values()) for points in game.points) for game in self._ours]
        means = [_mean(game) for game in totals]
        usual = [_mean([sum(points.values()) for points in game.points]) for game in self._usual]
        yield tr(
            "A player scored about {n:.0f} points{usual}.", n=_mean(means), usual=self._against(means, usual)
        )
        if self.players > 1:
            lead = _mean([game[-1] - game[-2] for game in totals])
            yield tr("The winner was usually about {lead:.0f} ahead.", lead=lead)

    def _lines(self) -> Iterator[str]:
        bars = self.bars()
        brought = {bar.category: sum(_points(self._ours, bar.category)) for bar in bars}
        best, total = max(bars, key=lambda bar: brought[bar.category]), sum(brought.values())
        if total:
            share = brought[best.category] / total
            said = {"line": label(best.category), "share": share}
            if share > 0.5:
                yield tr("{line} brought {share:.0%} of all points, so little else matters.", **said)
            else:
                # Translators: {line} is a line of the score sheet, singular or plural: "Stars", "Red".
                yield tr("{line} brought most: {share:.0%} of all points.", **said)
        moved = [(bar.points - bar.usual, bar) for bar in bars if bar.usual and self._moved(bar.category)]
        for change, bar in sorted(moved, key=lambda pair: -abs(pair[0]))[:2]:
            said = {"line": label(bar.category), "old": bar.usual, "new": bar.points}
            if change > 0:
                yield tr("{line} rose from {old:.1f} to {new:.1f} points a player.", **said)
            else:
                yield tr("{line} fell from {old:.1f} to {new:.1f} points a player.", **said)
        if idle := [label_in_sentence(bar.category) for bar in bars if not bar.points]:
            yield tr("Nobody scored for {lines}.", lines=listed(idle))

    def _pieces(self) -> Iterator[str]:
        games, taken = self._ours, {}
        if covered := [share for game in games for share in game.covered]:
            yield tr("A finished sheet was about {share:.0%} covered.", share=statistics.median(covered))
        for piece in self.pieces:
            if offered := sum(game.taken[piece].out_of for game in games):
                taken[piece] = sum(game.taken[piece].times for game in games) / offered
        if len(taken) > 1:
            least, *_, most = sorted(taken, key=taken.__getitem__)
            # Translators: {most} and {least} are objects in the plural, with forms.
            yield tr(
                "When on offer, {most} were taken most ({high:.0%}) and {least} least ({low:.0%}).",
                most=self.pieces[most],
                high=taken[most],
                least=self.pieces[least],
                low=taken[least],
            )

    def _cards(self) -> Iterator[str]:
        won: dict[str, list[float]] = defaultdict(list)
        for game in self._ours:
            for name, share in game.cards.items():
                won[name].append(share)
        seen = {self.cards[name]: shares for name, shares in won.items() if len(shares) >= _FEWEST_DEALS}
        if never := sorted(name for name, shares in seen.items() if not any(shares)):
            yield tr("Dealt {n} times or more, and never won: {cards}.", n=_FEWEST_DEALS, cards=listed(never))


def _mean(values: Sequence[float]) -> float:
    return statistics.fmean(values)


def _points(games: list[GameResult], category: str) -> list[float]:
    dealt = (game for game in games if category not in game.undealt)
    return [_mean([points.get(category, 0) for points in game.points]) for game in dealt]


def _differ(ours: Sequence[float], usual: Sequence[float]) -> bool:
    """Whether the gap, deal by deal, is both more than chance and large enough to feel."""
    gaps = [first - second for first, second in zip(ours, usual)]
    if len(gaps) < 3 or abs(_mean(gaps)) < 0.5:
        return False
    return abs(_mean(gaps)) > _SURE * statistics.stdev(gaps) / float(len(gaps) ** 0.5)
