"""The rules of Dice with the Universe, as the rules screen lays them out."""

import typing
from collections.abc import Iterator

from msgspec.structs import replace

from cosmos_gui.core.schema import Key, Problem, field_types, variants
from cosmos_gui.core.words import label, tidy_id, tr
from cosmos_gui.storage import rules_file
from cosmos_gui.storage.changes import Changes, Path
from cosmos_gui.table import rulebook
from cosmos_gui.ui.rules import forms
from cosmos_gui.ui.rules.forms import WHOLE, Book, Chapter, Choice, Faces, FormSetting, Number, Scale, Several
from cosmos_gui.ui.rules.trial import Trial
from cosmos_gui.ui.rules.typed import Range
from cosmos_gui.ui.rules.universe import words
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.rules import FORMS, Each, Kind, Objective, Orbit, Rules, Scoring, Series

_SCORINGS = variants(Scoring)
_RIVALS = ("rival_in_all", "rival_in_each_quadrant")


def faces(rules: Rules) -> dict[str, tuple[str, ...]]:
    return {"green": rules.dice.green, "blue": rules.dice.blue, "red": rules.dice.red}


def on_a_die(rules: Rules, name: str) -> bool:
    return name == rules.dice.white or any(name in die for die in faces(rules).values())


def drawn_picture(name: str) -> str:
    """The id of the picture that the rules screen draws for an object."""
    return f"{name[:50]}_drawn"


class UniverseBook(Book[Rules]):
    def chapters(self, rules: Rules) -> list[Chapter]:
        solo: list[Path] = [("solo", name) for name in ("ranks", *_RIVALS)]
        objectives: list[Path] = [("objectives", name) for name in rules.objectives]
        return [
            Chapter(
                "objects",
                tr("Objects"),
                [("objects", name) for name in rules.objects],
                tr("New object"),
                True,
            ),
            Chapter("dice", tr("Dice"), [("dice",)]),
            Chapter("objectives", tr("Objectives"), objectives, tr("New objective")),
            Chapter("game", tr("The game"), [("play",), ("length",), ("variety",), *solo]),
            Chapter("drawing", tr("Drawing"), [("sheet",), ("sizes",), ("paths",), ("curves",)]),
        ]

    def title(self, rules: Rules, entry: Path) -> str:
        if entry[0] == "objects":
            return tr(rules.objects[entry[1]].name)
        if entry[0] == "objectives":
            return tr(rules.objectives[entry[1]].name)
        return words.titles()[entry[-1]]

    def form(self, rules: Rules, entry: Path) -> list[FormSetting]:
        match entry:
            case ("objects", name):
                return _object_form(rules, entry, rules.objects[name])
            case ("objectives", name):
                return _objective_form(rules, entry, rules.objectives[name])
            case ("dice",):
                return _dice_form(rules)
            case ("solo", "ranks"):
                return forms.ranks_form(rules.solo.ranks)
            case ("solo", _):
                return [
                    FormSetting((*entry, name), tr(kind.plural), width=3)
                    for name, kind in rules.objects.items()
                ]
            case ("variety",):
                return [
                    FormSetting((*entry, "by_kinds"), tr("Points for one star"), Scale(tr("Kinds")), WHOLE),
                    FormSetting(
                        (*entry, "category"), tr("Line on the score sheet"), Choice(_lines(rules)), 6
                    ),
                ]
        return _group_form(rules, entry)

    def sentences(self, rules: Rules, entry: Path) -> list[str]:
        match entry:
            case ("objects", name):
                return [_how_it_scores(rules, rules.objects[name])]
            case ("objectives", name):
                return [
                    f"{wording.goal(rules, rules.objectives[name])}.",
                    tr("All who get there first score."),
                ]
            case ("dice",):
                return [wording.about_die(die) for die in ("white d4", "green d6", "blue d6", "red d6")]
            case ("solo", "ranks"):
                return forms.ranks_sentences(rules.solo.ranks)
            case ("solo", "rival_in_all"):
                return [tr("Alone, you contest a majority with a rival who has this many on the sheet.")]
            case ("solo", _):
                return [tr("Alone, your neighbour is a rival who has this many in every quadrant.")]
            case ("variety",):
                return [wording.variety(rules)]
        lines = wording.drawing_rules(rules)
        drawing = {
            "sheet": ("overlap",),
            "sizes": ("size",),
            "paths": ("belt", "comet"),
            "curves": ("planet", "orbit"),
        }
        if entry[0] in drawing:
            return [lines[name] for name in drawing[entry[0]]]
        return [setting.about for setting in _group_form(rules, entry)]

    def added(self, rules: Rules, chapter: str, name: str, like: Path | None) -> Changes:
        if chapter == "objectives":
            objective = Objective(
                name=tr("New objective"), goal="total", of=(rules.dice.white,), count=3, points=5
            )
            if like:
                objective = rules.objectives[like[1]]
                objective = replace(objective, name=forms.copy_name(tr(objective.name)), source="custom")
            return {(chapter, name): rules_file.plain(objective)}
        model = rules.objects[like[1]] if like else rules.objects[rules.dice.white]
        kind = Kind(
            tr("New object"), tr("New objects"), model.picture, 18, _line_of(tr("New objects")), Each(3)
        )
        if like:
            called, plural = forms.copy_name(tr(model.name)), forms.copy_name(tr(model.plural))
            kind = replace(model, name=called, plural=plural, source="custom")
        if kind.picture.endswith(drawn_picture("")):  # Redrawing one must not change the other.
            strokes, kind = rules.pictures[kind.picture], replace(kind, picture=drawn_picture(name))
            return {(chapter, name): rules_file.plain(kind), ("pictures", kind.picture): strokes}
        return {(chapter, name): rules_file.plain(kind)}

    def changed(self, rules: Rules, path: Path, value: object) -> Changes:
        edits: Changes = {path: value}
        match path, value:
            case ("objects", name, "scoring", "kind"), str(tag):
                return {path[:-1]: _scoring(rules, rules.objects[name], tag)}
            case ("objects", name, "form"), _ if FORMS.get(type(rules.objects[name].scoring), value) != value:
                edits["objects", name, "scoring"] = _scoring(rules, rules.objects[name], "each")
            case ("objects", name, "name"), str(text):
                if rules.objects[name].plural == f"{rules.objects[name].name}s"[:80]:
                    edits |= self.changed(rules, ("objects", name, "plural"), f"{text}s"[:80])
            case ("objects", name, "plural"), str(text):
                if rules.objects[name].category == _line_of(rules.objects[name].plural):
                    edits["objects", name, "category"] = _line_of(text)
            case ("objectives", name, "goal"), "around_one_star" | "stars_with":
                planets = [each for each, kind in rules.objects.items() if kind.form == "planet"]
                kept = [each for each in rules.objectives[name].of if each in planets]
                edits["objectives", name, "of"] = kept or planets or rules.objectives[name].of
        return edits

    def deleted(self, rules: Rules, entry: Path) -> Changes:
        """Whatever named a deleted object goes back to what the edition has there."""
        edits: Changes = {entry: None}
        if entry[0] != "objects":
            return edits
        gone, base = entry[1], rulebook.base_of(rules)
        edits["dice", "white"] = white = base.dice.white if rules.dice.white == gone else rules.dice.white
        for die, names in faces(rules).items():
            edits["dice", die] = [old if name == gone else name for name, old in zip(names, faces(base)[die])]
        for name, objective in rules.objectives.items():
            if kept := [each for each in objective.of if each != gone]:
                edits["objectives", name, "of"] = kept
            else:
                standard = base.objectives.get(name)
                edits["objectives", name] = standard and rules_file.plain(standard)
        for name, kind in rules.objects.items():
            if name != gone and rules_file.plain(kind.scoring).get("of") == gone:
                edits["objects", name, "scoring", "of"] = white
        if all(kind.picture != drawn_picture(gone) for name, kind in rules.objects.items() if name != gone):
            edits["pictures", drawn_picture(gone)] = None
        return edits | {("solo", rival, gone): None for rival in _RIVALS}

    def trial(self, rules: Rules) -> Trial:
        cards = {name: tr(objective.name) for name, objective in rules.objectives.items()}
        pieces = {name: tr(kind.plural).lower() for name, kind in rules.objects.items()}
        return Trial(rules, min(3, rules.play.most_players), 16, cards, pieces)

    def reworded(self, key: Key) -> str:
        problems: dict[Key, str] = {
            ("dice", "white"): tr("it needs an object that is drawn as a star."),
            ("objectives",): tr("the deck needs one for each player, so put one back."),
        }
        return problems.get(key, "")

    def remedy(self, rules: Rules, entry: Path) -> tuple[str, Path] | None:
        off = entry[0] == "objects" and not on_a_die(rules, entry[1])
        return (tr("Put it on a die"), ("dice",)) if off else None

    def left_out(self, rules: Rules, entry: Path) -> bool:
        if entry[0] == "objects":
            return not on_a_die(rules, entry[1])
        return entry[0] == "objectives" and rules.objectives[entry[1]].dealt == "never"

    def advice(self, rules: Rules) -> Iterator[Problem]:
        for name in rules.objects:
            if not on_a_die(rules, name):
                yield ("objects", name), tr("it is on no die, so nobody will ever draw it.")
        for name, objective in rules.objectives.items():
            if objective.dealt != "never" and not any(on_a_die(rules, each) for each in objective.of):
                yield ("objectives", name), tr("what it counts is on no die, so nobody can win it.")


def _how_it_scores(rules: Rules, kind: Kind) -> str:
    """Where there is a scale of points, the card shows it as a table."""
    match kind.scoring:
        case Orbit():
            return tr("Each scores by its orbit, counted from the star.")
        case Series(further=further):
            return tr("They score together, and each one past the table adds {points}.", points=further)
    return tr("Scores {rule}.", rule=wording.scoring(rules, kind))


def _group_form(rules: Rules, entry: Path) -> list[FormSetting]:
    """A number to a line, beside the sentence that it makes."""
    values, settings = rules_file.plain(rules)[entry[0]], []
    for key, (name, control, sentence) in words.groups()[entry[0]].items():
        if key not in words.NEEDS or values[words.NEEDS[key]]:
            written = Range(0, 0, False, control.unit if isinstance(control, Number) else "").written(
                values[key]
            )
            settings.append(FormSetting((*entry, key), name, control, WHOLE, sentence.format(written)))
    return settings


def _line_of(plural: str) -> str:
    """The id of a line on the score sheet that is called after an object."""
    line = tidy_id(plural).replace(" ", "_")[:59] or "objects"
    return f"{line}_" if line in ("objectives", "vote") else line


def _lines(rules: Rules) -> dict[str, str]:
    return {name: label(name) for name in rules.all_categories if name not in ("objectives", "vote")}


def _names(rules: Rules, *wanted: str) -> dict[str, str]:
    return {name: tr(kind.name) for name, kind in rules.objects.items() if not wanted or kind.form in wanted}


def _scoring(rules: Rules, kind: Kind, tag: str) -> dict[str, object]:
    """Another kind of scoring, with the numbers that the two have in common."""
    start = {key: value for key, (_, _, value) in words.scoring_keys().items()} | {"of": rules.dice.white}
    values = start | rules_file.plain(kind.scoring)
    return {"kind": tag} | {key: values[key] for key in field_types(_SCORINGS[tag])}


def _object_form(rules: Rules, entry: Path, kind: Kind) -> list[FormSetting]:
    looks = {name: label(name) for name in typing.get_args(field_types(Kind)["looks"])}
    lines = _lines(rules) | {_line_of(kind.plural): label(_line_of(kind.plural))}
    suited = {
        tag: name
        for tag, name in words.scoring_kinds().items()
        if FORMS.get(_SCORINGS[tag], kind.form) == kind.form
    }
    hint = tr("What the likeness hint expects of a sketch. No rule depends on it.")
    settings = [
        FormSetting((*entry, "name"), tr("Name"), "words"),
        FormSetting((*entry, "plural"), tr("Several are called"), "words"),
        FormSetting((*entry, "span"), tr("Size on the key"), Number("mm")),
        FormSetting((*entry, "picture"), tr("Picture"), "picture"),
        FormSetting((*entry, "colour"), tr("Colour"), "colour", 8),
        FormSetting((*entry, "form"), tr("Drawn as"), Choice(words.forms())),
        FormSetting((*entry, "looks"), tr("Should look"), Choice(looks), about=hint),
        FormSetting((*entry, "category"), tr("Line on the score sheet"), Choice(lines)),
        FormSetting((*entry, "scoring", "kind"), tr("How it scores"), Choice(suited), WHOLE),
    ]
    for key in field_types(type(kind.scoring)):
        if key == "of":
            settings.append(FormSetting((*entry, "scoring", key), tr("For each"), Choice(_names(rules))))
        else:
            name, control, _ = words.scoring_keys()[key]
            width = 4 if isinstance(control, Number) else WHOLE
            settings.append(FormSetting((*entry, "scoring", key), name, control, width))
    return settings


def _objective_form(rules: Rules, entry: Path, objective: Objective) -> list[FormSetting]:
    dealt = {"always": tr("In every game"), "sometimes": tr("In the deck"), "never": tr("Left out")}
    unit = "mm" if objective.goal == "span" else ""
    return [
        FormSetting((*entry, "name"), tr("Name"), "words", 8),
        FormSetting((*entry, "points"), tr("Points")),
        FormSetting((*entry, "goal"), tr("Goal"), Choice(words.goals()), 8),
        FormSetting((*entry, "count"), tr("How many"), Number(unit)),
        FormSetting((*entry, "of"), tr("What counts"), Several(_names(rules), least=1), WHOLE),
        FormSetting((*entry, "dealt"), tr("Dealt"), Choice(dealt, "buttons"), WHOLE),
    ]


def _dice_form(rules: Rules) -> list[FormSetting]:
    others = Faces(_names(rules, "star", "comet", "belt", "body"))
    return [
        FormSetting(("dice", "green"), tr("Green die"), Faces(_names(rules, "planet")), WHOLE),
        FormSetting(("dice", "blue"), tr("Blue die"), others, WHOLE),
        FormSetting(("dice", "red"), tr("Red die"), others, WHOLE),
        FormSetting(("dice", "white"), tr("White die"), Choice(_names(rules, "star"))),
    ]
