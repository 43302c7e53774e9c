"""A simulation's outcomes as figures, each with its 95% confidence interval."""

import statistics
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cosmos_gui.simulation.estimates import Estimate, mean, median, pooled, rate
from cosmos_gui.simulation.matches import GameResult, Match
from cosmos_gui.simulation.studies import study_of
from cosmos_gui.simulation.study import Share
from cosmos_gui.simulation.targets import TargetResult, readings


def _pooled(games: Sequence[dict[str, Share]]) -> dict[str, Estimate]:
    names = dict.fromkeys(name for game in games for name, share in game.items() if share.out_of)
    return {name: pooled([game[name] for game in games if name in game]) for name in names}


def _taken(games: Sequence[GameResult]) -> dict[str, dict[str, Any]]:
    """Every piece keeps its key, even one that no game dealt."""
    rates, unknown = _pooled([game.taken for game in games]), Estimate(value=0.0, interval=[0.0, 1.0])
    return {
        name: {**rates.get(name, unknown), "offered": sum(game.taken[name].out_of for game in games)}
        for name in games[0].taken
    }


def _wins_by_temperament(game: GameResult) -> dict[str, Share]:
    wins = [(game.temperaments[seat], won) for seat, won in zip(game.seats, game.wins) if game.temperaments]
    mine = {name: [won for other, won in wins if other == name] for name, _ in wins if name}
    return {name: Share(sum(won), len(won)) for name, won in mine.items()}


def summary(match: Match, games: list[GameResult]) -> dict[str, Any]:
    count, bots = len(games), range(len(match.levels))
    wins = [sum(game.wins[bot] for game in games) for bot in bots]
    totals = [[sum(game.points[bot].values()) for game in games] for bot in bots]
    options = sum((game.options for game in games), Counter[str]())
    cards = {
        name: [g.cards[name] for g in games if name in g.cards]
        for name in {n for g in games for n in g.cards}
    }
    covered = [share for game in games for share in game.covered]
    figures: dict[str, Any] = {
        "game": match.game,
        "bots": list(match.levels),
        "games": count,
        "median_rounds": statistics.median(game.rounds for game in games),
        "win_rate": [won / count for won in wins],
        "mean_score": [statistics.fmean(total) for total in totals],
        "rounds": mean([game.rounds for game in games]),
        "rounds_median": median([game.rounds for game in games], count),
        "reach_round_cap": rate(sum(game.capped for game in games), count),
        "wins_by_bot": [rate(won, count) for won in wins],
        "wins_by_seat": [
            rate(sum(game.wins[game.seats.index(seat)] for game in games), count) for seat in bots
        ],
        "wins_by_temperament": dict(sorted(_pooled([_wins_by_temperament(game) for game in games]).items())),
        "covered": median(covered, count) if covered else {},
        "shares": _pooled([game.shares for game in games]),
        "taken": _taken(games),
        "scores": [mean(total) for total in totals],
        "options": {
            name: pooled([Share(game.options[name], game.options.total()) for game in games])
            for name in sorted(options)
        },
        "points": {
            category: [mean([game.points[bot][category] for game in games]) for bot in bots]
            for category in games[0].points[0]
        },
        "achieved": {
            name: {**rate(sum(met), len(met)), "dealt": len(met)} for name, met in sorted(cards.items())
        },
    }
    return figures | {"targets": list(readings(match, figures))}


def _cell(figure: Estimate, style: str) -> str:
    low, high = figure["interval"]
    return f"{figure['value']:{style}} ({low:{style}} to {high:{style}})"


def _row(label: str, style: str, *figures: Estimate, width: int = 20) -> str:
    return (f"  {label:<{width}}" + "".join(f"{_cell(figure, style):<24}" for figure in figures)).rstrip()


def _section(heading: str, rates: dict[str, Estimate]) -> Iterator[str]:
    if rates:
        yield heading
        width = max(20, *(len(name) + 2 for name in rates))
        yield from (_row(name, ".0%", figure, width=width) for name, figure in rates.items())


def target_lines(found: Iterable[TargetResult]) -> Iterator[str]:
    for reading in found:
        least, most, style = reading["least"], reading["most"], reading["style"]
        if least is None or most is None:
            aim = f"{least:{style}} or more" if most is None else f"{most:{style}} at most"
        else:
            aim = f"{least:{style}} to {most:{style}}"
        verdict = "met" if reading["met"] else "MISSED"
        yield f"  {reading['label']:<39} {_cell(reading, style):<23} {aim:<13} {verdict}"


def as_text(figures: dict[str, Any]) -> str:
    study = study_of(figures["game"])
    crowding = {"median sheet covered": figures["covered"]} if figures["covered"] else {}
    crowding |= {study.share_labels.get(name, name): share for name, share in figures["shares"].items()}
    lines = [
        "Games of {game}: {games}. Median rounds: {median_rounds:g}. Brackets hold 95% intervals.".format(
            **figures
        ),
        _row("mean rounds", ".1f", figures["rounds"]),
        _row("reach the round cap", ".0%", figures["reach_round_cap"]),
        (f"{'By bot':<22}" + "".join(f"{level:<24}" for level in figures["bots"])).rstrip(),
        _row("wins", ".0%", *figures["wins_by_bot"]),
        _row("total", ".1f", *figures["scores"]),
        *(_row(category, ".1f", *points) for category, points in figures["points"].items()),
        *_section("Wins by seat", {f"seat {n}": wins for n, wins in enumerate(figures["wins_by_seat"], 1)}),
        *_section("Wins by temperament", figures["wins_by_temperament"]),
        *_section("Options picked", figures["options"]),
        *_section("Taken when offered", {n: row for n, row in figures["taken"].items() if row["offered"]}),
        *_section("Room and variety", crowding),
        *_section(study.cards_heading, figures["achieved"]),
        *(["Targets", *target_lines(figures["targets"])] if figures["targets"] else []),
    ]
    return "\n".join(lines)
