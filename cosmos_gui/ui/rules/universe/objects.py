"""An object's form: its looks, and how it scores."""

import typing

from cosmos_gui.core.schema import field_types, variants
from cosmos_gui.core.words import label, tidy_id, tr
from cosmos_gui.storage import rules_file
from cosmos_gui.storage.changes import Changes, Path
from cosmos_gui.ui.rules.forms import WHOLE, Choice, FormSetting, Number, Repeatable, Steps, Ticks
from cosmos_gui.ui.rules.universe import things, words
from cosmos_gui.universe.engine.rules import FORMS, PLACES, Counted, Rules, Scoring, Sets

_SCORINGS = variants(Scoring)
_TOGETHER = ("sheet", "quadrant")
_MOST_PARTNERS = 5


def line_of(plural: str) -> str:
    """The id of a line on the score sheet that is called after an object."""
    line = tidy_id(plural).replace(" ", "_")[:59] or "objects"
    return f"{line}_" if line in ("objectives", "vote") else line


def lines(rules: Rules) -> dict[str, str]:
    return {name: label(name) for name in rules.all_categories if name not in ("objectives", "vote")}


def form(rules: Rules, name: str) -> list[FormSetting]:
    entry, kind = ("objects", name), rules.objects[name]
    looks = {each: label(each) for each in typing.get_args(field_types(type(kind))["looks"])}
    own_line = {line_of(kind.plural): label(line_of(kind.plural))}
    suited = {
        tag: text
        for tag, text in words.scoring_kinds().items()
        if FORMS.get(_SCORINGS[tag], kind.form) == kind.form
    }
    others = {other: text for other, text in things.names(rules).items() if other != name}
    hint = tr("What the likeness hint expects of a sketch. No rule depends on it.")
    stands_in = tr("Other rules and objectives count it as these too, as a binary star is a star.")
    return [
        FormSetting((*entry, "name"), tr("Name"), "words"),
        FormSetting((*entry, "plural"), tr("Several are called"), "words"),
        FormSetting((*entry, "span"), tr("Size on the key"), Number("mm")),
        FormSetting((*entry, "picture"), tr("Picture"), "picture"),
        FormSetting((*entry, "colour"), tr("Colour"), "colour", 8),
        FormSetting((*entry, "form"), tr("Drawn as"), Choice(words.forms())),
        FormSetting((*entry, "looks"), tr("Should look"), Choice(looks), about=hint),
        FormSetting((*entry, "category"), tr("Line on the score sheet"), Choice(lines(rules) | own_line)),
        FormSetting((*entry, "scoring", "kind"), tr("How it scores"), Choice(suited), 8),
        FormSetting(
            (*entry, "counts_as"), tr("Also counts as"), Ticks(others, tr("Nothing else")), about=stands_in
        ),
        *_scoring_form(rules, name, (*entry, "scoring")),
    ]


def _scoring_form(rules: Rules, name: str, path: Path) -> list[FormSetting]:
    rule, settings = rules.objects[name].scoring, []
    if isinstance(rule, Counted):
        return _counted_form(rules, name, path, rule)
    if isinstance(rule, Sets):
        about = tr("For pairs, name the object itself. No object is in two sets.")
        partners = Repeatable(things.names(rules), _MOST_PARTNERS, tr("Add an object to the set"))
        return [
            FormSetting((*path, "points"), tr("Points for each"), width=3),
            FormSetting((*path, "bonus"), tr("Bonus for a set"), width=3),
            FormSetting((*path, "where"), tr("A set lies"), Choice(words.set_places()), 6),
            FormSetting((*path, "partners"), tr("A set is one of these, with"), partners, WHOLE, about),
        ]
    for key in field_types(type(rule)):
        if key == "of":
            settings.append(FormSetting((*path, key), tr("For each"), Choice(things.names(rules))))
        else:
            text, control, _ = words.scoring_keys()[key]
            settings.append(
                FormSetting((*path, key), text, control, 4 if isinstance(control, Number | Choice) else WHOLE)
            )
    return settings


def _places(form: str) -> dict[str, str]:
    return {
        where: text
        for where, text in words.count_places().items()
        if PLACES.get(where, form) == form and (where, form) != ("near", "planet")
    }


def _counted_form(rules: Rules, name: str, path: Path, rule: Counted) -> list[FormSetting]:
    counts = {
        "objects": tr("How many"),
        "kinds": tr("Different kinds"),
        "quadrants": tr("Quadrants with one"),
    }
    scores = {"each": tr("Each one scores"), "together": tr("They score once, together")}
    again = tr("Past the last column, the table starts again.")
    settings = [
        FormSetting((*path, "of"), tr("What is counted"), things.ticks(rules)),
        FormSetting((*path, "where"), tr("Where"), Choice(_places(rules.objects[name].form))),
        FormSetting((*path, "counts"), tr("The count is"), Choice(counts)),
        FormSetting((*path, "table"), tr("Table of points"), Steps(tr("Count")), WHOLE),
        FormSetting((*path, "repeats"), tr("The table repeats"), "switch", 5, again),
    ]
    if rule.where == "near":
        settings.append(FormSetting((*path, "within"), tr("Near is within"), Number("mm")))
    if rule.where in _TOGETHER:
        settings.append(FormSetting((*path, "scores"), tr("With several"), Choice(scores), 6))
    return settings


def _scoring(rules: Rules, name: str, tag: str) -> dict[str, object]:
    """Another kind of scoring, with the numbers that the two have in common."""
    now, white = rules_file.plain(rules.objects[name].scoring), rules.dice.white
    if now["kind"] == tag:
        return now
    if tag == "count":
        table = [[0, 2], [1, 3], [2, 5]]
        return rules_file.plain(Counted((white,), "quadrant", ())) | {"table": table}
    values = {key: value for key, (_, _, value) in words.scoring_keys().items()} | now
    values |= {
        "where": "anywhere",
        "partners": [name],
        "of": of if isinstance(of := now.get("of"), str) else white,
    }
    return {"kind": tag} | {key: values[key] for key in field_types(_SCORINGS[tag])}


def changed(rules: Rules, name: str, key: Path, value: object) -> Changes:
    """An edit within an object, and all that must follow from it."""
    entry, kind = ("objects", name), rules.objects[name]
    edits: Changes = {(*entry, *key): value}
    match key, value:
        case ("scoring", "kind"), str(tag):
            return {(*entry, "scoring"): _scoring(rules, name, tag)}
        case ("scoring", "where"), _ if isinstance(kind.scoring, Counted) and value not in _TOGETHER:
            edits[*entry, "scoring", "scores"] = "each"
        case ("form",), _ if FORMS.get(type(kind.scoring), value) != value:
            edits[*entry, "scoring"] = _scoring(rules, name, "each")
        case ("form",), str(new) if isinstance(kind.scoring, Counted) and kind.scoring.where not in _places(
            new
        ):
            edits[*entry, "scoring", "where"] = "quadrant"
        case ("name",), str(text) if kind.plural == f"{kind.name}s"[:80]:
            edits |= changed(rules, name, ("plural",), f"{text}s"[:80])
        case ("plural",), str(text) if kind.category == line_of(kind.plural):
            edits[*entry, "category"] = line_of(text)
    return edits


def without(rules: Rules, gone: str, white: str) -> Changes:
    """The other objects, once one that they may name is deleted."""
    edits: Changes = {}
    for name in things.without(gone, rules.objects):
        kind, path = rules.objects[name], ("objects", name, "scoring")
        edits["objects", name, "counts_as"] = things.without(gone, kind.counts_as)
        if isinstance(kind.scoring, Counted):
            edits[*path, "of"] = things.without(gone, kind.scoring.of) or [white]
        elif isinstance(kind.scoring, Sets):
            edits[*path, "partners"] = things.without(gone, kind.scoring.partners) or [name]
        elif rules_file.plain(kind.scoring).get("of") == gone:
            edits[*path, "of"] = white
    return edits
