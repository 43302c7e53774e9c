"""Twinkle's rules, as the rules screen lays them out."""

import typing

from msgspec.structs import replace

from cosmos_gui.core.phrases import shape_name
from cosmos_gui.core.words import label, tr, tr_count
from cosmos_gui.storage import rules_file
from cosmos_gui.storage.changes import Changes, Path
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.kinds import COLOURS, RELATIVE, SHARED, SIDES, ColourScoring
from cosmos_gui.twinkle.engine.rules import Measure, Mission, Rules
from cosmos_gui.ui.rules import forms
from cosmos_gui.ui.rules.forms import WHOLE, Book, Chapter, Choice, FormSetting, Several, Steps
from cosmos_gui.ui.rules.trial import Trial

_COMPARED = ("shape", "parity", "value")


class TwinkleBook(Book[Rules]):
    def chapters(self, rules: Rules) -> list[Chapter]:
        return [
            Chapter("colours", tr("Colours"), [(name,) for name in (*COLOURS, "twinkle")]),
            Chapter("missions", tr("Missions"), [("missions", n) for n in rules.missions], tr("New mission")),
            Chapter("game", tr("The game"), [("play",), ("options",), ("contest",), ("solo", "ranks")]),
        ]

    def title(self, rules: Rules, entry: Path) -> str:
        if entry[0] == "missions":
            return rules.missions[entry[1]].title
        titles = {"play": tr("Turns"), "contest": tr("Winning missions"), "solo": tr("Solo ranks")}
        titles["options"] = tr("Options")
        return titles.get(entry[0]) or label(entry[0])

    def form(self, rules: Rules, entry: Path) -> list[FormSetting]:
        if entry[0] in COLOURS:
            return _colour_form(entry[0], rules.kinds[entry[0]])
        if entry[0] == "missions":
            return _mission_form(entry, rules.missions[entry[1]])
        if entry[0] == "solo":
            return forms.ranks_form(rules.solo.ranks)
        ties = {
            "all": tr("All get the points"),
            "split": tr("They split them"),
            "nobody": tr("Nobody scores"),
        }
        settings = [
            FormSetting(("twinkle", "points"), tr("Points for a twinkle")),
            FormSetting(("play", "most_players"), tr("Players at most"), width=6),
            FormSetting(("play", "rounds"), tr("Dice in a finished sky"), width=6),
            FormSetting(("play", "branches"), tr("Branches from one star"), width=6),
            FormSetting(("play", "most_missions"), tr("Missions at most"), width=6),
            FormSetting(("options", "catch_up"), tr("Players who had to pass catch up"), "switch", WHOLE),
            FormSetting(("options", "spare_colours"), tr("Spare colours in the smaller game"), width=6),
            FormSetting(("contest", "ties"), tr("When players tie"), Choice(ties, "buttons"), WHOLE),
            FormSetting(("contest", "most_needs_one"), tr("“Most” takes at least one"), "switch", WHOLE),
        ]
        return [setting for setting in settings if setting.path[0] == entry[0]]

    def sentences(self, rules: Rules, entry: Path) -> list[str]:
        play, options = rules.play, rules.options
        match entry[0]:
            case "missions":
                mission = rules.missions[entry[1]]
                return [f"{wording.goal(mission)}.", *wording.terms(mission, rules.contest)]
            case "solo":
                return forms.ranks_sentences(rules.solo.ranks)
            case "play":
                return [
                    tr("Up to {n} can play.", n=play.most_players),
                    tr_count(
                        "A sky is finished with 1 die.", "A sky is finished with {count} dice.", play.rounds
                    ),
                    tr("Branches from one star: {count} at most.", count=play.branches),
                    tr("Missions on the table: {count} at most.", count=play.most_missions),
                ]
            case "options":
                return [
                    tr("Players who are short of dice take more turns at the end.")
                    if options.catch_up
                    else tr("A pass costs a die for good."),
                    tr(
                        "The smaller game has a colour for each player, and {n} more.",
                        n=options.spare_colours,
                    ),
                ]
            case "contest":
                return [
                    wording.ties(rules.contest),
                    tr("Nobody wins “most d4s” without a d4.")
                    if rules.contest.most_needs_one
                    else tr("If nobody has a d4, everybody ties for “most d4s”."),
                ]
        return [f"{wording.rule(rules, entry[0])}."]

    def added(self, rules: Rules, chapter: str, name: str, like: Path | None) -> Changes:
        mission = Mission(tr("New mission"), "dice", "most", 3, 3, colours=("red",))
        if like:
            mission = rules.missions[like[1]]
            mission = replace(mission, name=forms.copy_name(mission.title), source="custom")
        return {(chapter, name): rules_file.plain(mission)}

    def changed(self, rules: Rules, path: Path, value: object) -> Changes:
        edits: Changes = {path: value}
        if path[0] not in COLOURS:
            return edits
        colour, kind = path[0], rules.kinds[path[0]]
        if (path[1], value) == ("scores", "together"):
            tests = zip(_COMPARED, (kind.shape, kind.parity, kind.value))
            edits |= {(colour, key): "any" for key, test in tests if test in RELATIVE}
            edits[colour, "where"] = kind.where if kind.where in SHARED else "constellation"
        elif (path[1] == "where" and value not in SHARED) or (path[1] in _COMPARED and value in RELATIVE):
            edits[colour, "scores"] = "each"
        return edits

    def trial(self, rules: Rules) -> Trial:
        cards = {name: mission.title for name, mission in rules.missions.items()}
        return Trial(rules, min(3, rules.play.most_players), 200, cards)

    def left_out(self, rules: Rules, entry: Path) -> bool:
        return entry[0] == "missions" and rules.missions[entry[1]].dealt == "never"


def _colour_form(colour: str, kind: ColourScoring) -> list[FormSetting]:
    scores = {"each": tr("Each die"), "together": tr("All together")}
    counts = {
        "dice": tr("The number of dice"),
        "sum": tr("The sum of their values"),
        "colours": tr("Different colours"),
        "shapes": tr("Different shapes"),
        "values": tr("Different values"),
    }
    places = {
        "neighbours": tr("Neighbours"),
        "star": tr("Same star"),
        "line": tr("Best line"),
        "constellation": tr("Constellation"),
        "sky": tr("Whole sky"),
    }
    compared = {"any": tr("Any"), "same": tr("The same"), "other": tr("Another")}
    colours = compared | {name: label(name) for name in COLOURS if name != colour or name == kind.colour}
    shapes = compared | {f"d{sides}": shape_name(sides) for sides in SIDES}
    parities = compared | {"even": tr("Even"), "odd": tr("Odd"), "better": tr("The better")}
    values = compared | {"higher": tr("Higher"), "lower": tr("Lower")}
    values |= {str(value): str(value) for value in range(1, SIDES[-1] + 1)}
    only = tr("Only such dice are counted. They are compared with the die that scores.")
    who = tr("Each die of this colour scores by itself, or all of them in one place score once.")
    again = tr("Past its last column the table starts again: 1 die for 2 points is then 2 points a die.")
    return [
        FormSetting((colour, "scores"), tr("Who scores"), Choice(scores, "buttons"), 6, who),
        FormSetting((colour, "counts"), tr("What is counted"), Choice(counts), 6),
        FormSetting((colour, "where"), tr("Where"), Choice(places, "places"), WHOLE),
        FormSetting((colour, "colour"), tr("Colour"), Choice(colours), 3, only),
        FormSetting((colour, "shape"), tr("Shape"), Choice(shapes), 3, only),
        FormSetting((colour, "parity"), tr("Odd or even"), Choice(parities), 3, only),
        FormSetting((colour, "value"), tr("Value"), Choice(values), 3, only),
        FormSetting((colour, "table"), tr("Table of points"), Steps(wording.heading(kind)), WHOLE),
        FormSetting((colour, "repeats"), tr("The table then starts again"), "switch", 7, again),
    ]


def _mission_form(entry: Path, mission: Mission) -> list[FormSetting]:
    goals = {
        measure: wording.goal(replace(mission, measure=measure, colours=(), sides=()))
        for measure in typing.get_args(Measure)
    }
    best = {"most": tr("The most"), "least": tr("The least")}
    dealt = {"sometimes": tr("In the deck"), "never": tr("Left out")}
    every = tr("With none chosen, every die counts.")
    return [
        FormSetting((*entry, "name"), tr("Name"), "words", 6),
        FormSetting((*entry, "dealt"), tr("Dealt"), Choice(dealt, "buttons"), 6),
        FormSetting((*entry, "measure"), tr("Goal"), Choice(goals), 6),
        FormSetting((*entry, "best"), tr("Best is"), Choice(best, "buttons"), 6),
        FormSetting(
            (*entry, "colours"),
            tr("Only these colours"),
            Several({str(c): label(c) for c in COLOURS}),
            WHOLE,
            every,
        ),
        FormSetting(
            (*entry, "sides"),
            tr("Only these shapes"),
            Several({n: shape_name(n) for n in SIDES}),
            WHOLE,
            every,
        ),
        FormSetting((*entry, "points"), tr("Points")),
        FormSetting((*entry, "par"), tr("Solo par"), about=tr("What a solo player must reach.")),
        FormSetting(
            (*entry, "tier"), tr("How hard"), Choice({str(t): w for t, w in wording.tiers().items()}), 4
        ),
    ]
