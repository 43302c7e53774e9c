"""The rules of Dice with the Universe, as the rules screen lays them out."""

from collections.abc import Iterator

from msgspec.structs import replace

from cosmos_gui.core.schema import Key, Problem
from cosmos_gui.core.words import listed, tr, tr_count, tr_in
from cosmos_gui.storage import rules_file
from cosmos_gui.storage.changes import Changes, Path
from cosmos_gui.table import rulebook
from cosmos_gui.ui.rules import forms
from cosmos_gui.ui.rules.forms import WHOLE, Book, Chapter, Choice, Faces, FormSetting, Number, Scale, Several
from cosmos_gui.ui.rules.trial import Trial
from cosmos_gui.ui.rules.typed import Range
from cosmos_gui.ui.rules.universe import objectives, objects, things, words
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.rules import Each, Kind, Objective, Orbit, Rules, Series

_RIVALS = ("rival_in_all", "rival_in_each_quadrant")


def faces(rules: Rules) -> dict[str, tuple[str, ...]]:
    return {"green": rules.dice.green, "blue": rules.dice.blue, "red": rules.dice.red}


def dealable(rules: Rules) -> tuple[str, ...]:
    """The objects that a deal may put on the dice."""
    return rules.key.pool if rules.deals_key and set(rules.key.pool) & set(rules.key.familiar) else ()


def is_played(rules: Rules, name: str) -> bool:
    return name in rules.in_play or name in dealable(rules)


def drawn_picture(name: str) -> str:
    """The id of the picture that the rules screen draws for an object."""
    return f"{name[:50]}_drawn"


class UniverseBook(Book[Rules]):
    def chapters(self, rules: Rules) -> list[Chapter]:
        solo: list[Path] = [("solo", name) for name in ("ranks", *_RIVALS)]
        cards: list[Path] = [("objectives", name) for name in rules.objectives]
        dice: list[Path] = [("key",), ("dice",)] if len(rules.key.familiar) == 6 else [("dice",)]
        return [
            Chapter(
                "objects",
                tr("Objects"),
                [("objects", name) for name in rules.objects],
                tr("New object"),
                True,
            ),
            Chapter("dice", tr("Key and dice") if dice[1:] else tr("Dice"), dice),
            Chapter("objectives", tr("Objectives"), cards, tr("New objective")),
            Chapter("game", tr("The game"), [("play",), ("length",), ("variety",), *solo]),
            Chapter(
                "drawing",
                tr_in("heading of rules", "Drawing"),
                [("sheet",), ("sizes",), ("paths",), ("curves",)],
            ),
        ]

    def title(self, rules: Rules, entry: Path) -> str:
        if entry[0] == "objects":
            return rules.objects[entry[1]].title
        if entry[0] == "objectives":
            return rules.objectives[entry[1]].title
        return words.titles()[entry[-1]]

    def form(self, rules: Rules, entry: Path) -> list[FormSetting]:
        match entry:
            case ("objects", name):
                return objects.form(rules, name)
            case ("objectives", name):
                return objectives.form(rules, name)
            case ("dice",):
                return _dice_form(rules)
            case ("key",):
                return _key_form(rules)
            case ("solo", "ranks"):
                return forms.ranks_form(rules.solo.ranks)
            case ("solo", _):
                return [
                    FormSetting((*entry, name), kind.plural_title, width=3)
                    for name, kind in rules.objects.items()
                ]
            case ("variety",):
                return [
                    FormSetting((*entry, "by_kinds"), tr("Points for one star"), Scale(tr("Kinds")), WHOLE),
                    FormSetting(
                        (*entry, "category"), tr("Line on the score sheet"), Choice(objects.lines(rules)), 6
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
                    wording.prizes(rules.objectives[name]),
                ]
            case ("dice",):
                return [wording.about_die(die) for die in ("white d4", "green d6", "blue d6", "red d6")]
            case ("key",):
                return _key_sentences(rules)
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
            "sizes": ("size", "core"),
            "paths": ("belt", "comet"),
            "curves": ("planet", "orbit"),
        }
        if entry[0] in drawing:
            return [lines[name] for name in drawing[entry[0]] if name in lines]
        return [setting.about for setting in _group_form(rules, entry)]

    def added(self, rules: Rules, chapter: str, name: str, like: Path | None) -> Changes:
        if chapter == "objectives":
            objective = Objective(
                name=tr("New objective"), goal="total", of=(rules.dice.white,), count=3, points=5
            )
            if like:
                objective = rules.objectives[like[1]]
                objective = replace(objective, name=forms.copy_name(objective.title), source="custom")
            return {(chapter, name): rules_file.plain(objective)}
        model = rules.objects[like[1]] if like else rules.objects[rules.dice.white]
        kind = Kind(
            tr("New object"),
            tr("New objects"),
            model.picture,
            18,
            objects.line_of(tr("New objects")),
            Each(3),
        )
        if like:
            called, plural = forms.copy_name(model.title), forms.copy_name(model.plural_title)
            kind = replace(model, name=called, plural=plural, source="custom")
        if kind.picture.endswith(drawn_picture("")):  # Redrawing one must not change the other.
            strokes, kind = rules.pictures[kind.picture], replace(kind, picture=drawn_picture(name))
            return {(chapter, name): rules_file.plain(kind), ("pictures", kind.picture): strokes}
        return {(chapter, name): rules_file.plain(kind)}

    def changed(self, rules: Rules, path: Path, value: object) -> Changes:
        match path:
            case ("objects", name, *key):
                return objects.changed(rules, name, tuple(key), value)
            case ("objectives", name, *key):
                return objectives.changed(rules, name, tuple(key), value)
            case ("key", "familiar") if rules.dice.blue == rules.dice.red == rules.key.familiar:
                return {path: value, ("dice", "blue"): value, ("dice", "red"): value}
        return {path: value}

    def deleted(self, rules: Rules, entry: Path) -> Changes:
        """Whatever named a deleted object goes back to what the edition has there."""
        edits: Changes = {entry: None}
        if entry[0] != "objects":
            return edits
        gone, base = entry[1], rulebook.base_of(rules)
        edits["dice", "white"] = white = base.dice.white if rules.dice.white == gone else rules.dice.white
        for die, names in faces(rules).items():
            edits["dice", die] = [old if name == gone else name for name, old in zip(names, faces(base)[die])]
        familiar = zip(rules.key.familiar, base.key.familiar or base.dice.blue)
        edits["key", "familiar"] = [old if name == gone else name for name, old in familiar]
        edits["key", "pool"] = things.without(gone, rules.key.pool)
        edits |= objectives.without(rules, gone) | objects.without(rules, gone, white)
        if all(kind.picture != drawn_picture(gone) for name, kind in rules.objects.items() if name != gone):
            edits["pictures", drawn_picture(gone)] = None
        return edits | {("solo", rival, gone): None for rival in _RIVALS}

    def trial(self, rules: Rules) -> Trial:
        cards = {name: objective.title for name, objective in rules.objectives.items()}
        pieces = {name: kind.several for name, kind in rules.objects.items()}
        return Trial(rules, min(3, rules.play.most_players), 16, cards, pieces)

    def problems(self, rules: Rules) -> Iterator[Problem]:
        reworded: dict[Key, str] = {
            ("dice", "white"): tr("it needs an object that is drawn as a star."),
            ("objectives",): tr("the deck needs one for each player, so put one back."),
        }
        for key, text in rules.problems():
            match key:
                case ("objectives", name, "also", int(number), *rest):
                    yield ("objectives", name, "also", number - 1, *rest), text
                case ("objects", _, "scoring", "table"):
                    yield (
                        key,
                        tr("its counts must rise from left to right, and to repeat it needs one above 0."),
                    )
                case _:
                    yield key, reworded.get(key, text)

    def remedy(self, rules: Rules, entry: Path) -> tuple[str, Path] | None:
        if entry[0] != "objects" or is_played(rules, entry[1]):
            return None
        if dealable(rules) and rules.objects[entry[1]].form != "planet":
            return tr("Put it in the pool"), ("key",)
        return tr("Put it on a die"), ("dice",)

    def left_out(self, rules: Rules, entry: Path) -> bool:
        if entry[0] == "objects":
            return not is_played(rules, entry[1])
        return entry[0] == "objectives" and rules.objectives[entry[1]].dealt == "never"

    def advice(self, rules: Rules) -> Iterator[Problem]:
        if rules.key.pool and not rules.deals_key:
            yield (
                ("dice",),
                tr("they differ from the familiar key, so every game plays them and no key is dealt."),
            )
        # What the edition only deals goes with the dealing, and needs no word of its own.
        dealt_only = set(rulebook.base_of(rules).key.pool) - set(rulebook.base_of(rules).key.familiar)
        for name in rules.objects:
            if not is_played(rules, name) and name not in dealt_only:
                yield ("objects", name), tr("it is on no die, so nobody will ever draw it.")
        for name, card in rules.objectives.items():
            if card.dealt != "never" and not rules.allows(card, (*dealable(rules), *dealt_only)):
                yield ("objectives", name), tr("the dice lack what it counts, so it is never dealt.")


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
            about = sentence.format(n=written) if isinstance(sentence, str) else sentence(values[key])
            settings.append(FormSetting((*entry, key), name, control, WHOLE, about))
    return settings


def _dice_form(rules: Rules) -> list[FormSetting]:
    planets, others = things.names(rules, "planet"), things.names(rules, *things.NOT_PLANETS)
    return [
        FormSetting(("dice", "green"), tr("Green die"), Faces(planets, "green"), WHOLE),
        FormSetting(("dice", "blue"), tr("Blue die"), Faces(others, "blue"), WHOLE),
        FormSetting(("dice", "red"), tr("Red die"), Faces(others, "red"), WHOLE),
        FormSetting(("dice", "white"), tr("White die"), Choice(things.names(rules, "star"))),
    ]


def _key_form(rules: Rules) -> list[FormSetting]:
    others = things.names(rules, *things.NOT_PLANETS)
    about = tr("A familiar object that is not in the pool keeps its face in every game.")
    pool = {name: text for name, text in others.items() if name != rules.dice.white or name in rules.key.pool}
    # One that has since become a planet stays, so that it can be taken out.
    pool |= {name: rules.objects[name].title for name in rules.key.pool}
    return [
        FormSetting(
            ("key", "familiar"),
            tr("The familiar key, on the blue and red dice"),
            Faces(others, "blue"),
            WHOLE,
        ),
        FormSetting(("key", "pool"), tr("The pool that a key is dealt from"), Several(pool), WHOLE, about),
    ]


def _key_sentences(rules: Rules) -> list[str]:
    pool = set(dealable(rules))
    if not pool:
        return [tr("No key is dealt: every game plays the same dice.")]
    dealt = tr_count(
        "Each game deals 1 object from a pool of {pool}.",
        "Each game deals {count} objects from a pool of {pool}.",
        len(pool & set(rules.key.familiar)),
        pool=len(pool),
    )
    fixed = listed(
        rules.objects[name].title for name in dict.fromkeys(rules.key.familiar) if name not in pool
    )
    return [dealt, *[tr("In every key: {objects}.", objects=fixed)] * bool(fixed)]
