"""The form at the end. What can be counted is counted, and shown with its score. The rest is added up."""

from msgspec.structs import replace

from cosmos_gui.core.words import label, listed, tr, tr_count
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.screen import Action, Picture, Prefs, Screen, ScreenPart
from cosmos_gui.present.universe.paper.commands import CountCommand, HandInCommand
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import QUADRANTS
from cosmos_gui.universe.paper.end_form import EndForm


class FormBox(ScreenPart, frozen=True):
    name: str
    command: CountCommand  # With the number that is in the box.


class FormLine(ScreenPart, frozen=True):
    key: str
    name: str
    how: str
    picture: Picture | None
    boxes: tuple[FormBox, ...]  # One, or one for each quadrant.
    after: str  # What a count scores, or the unit of a sum.


class PaperForm(ScreenPart, frozen=True):
    counts_title: str
    counts: tuple[FormLine, ...]
    quadrants: tuple[str, ...]
    in_all: str
    points_title: str
    points: tuple[FormLine, ...]
    total: str


def form_of(state: Universe, form: EndForm) -> PaperForm:
    rules, move, (scored, total) = state.rules, form.move, form.scored(state)
    by_boxes = sorted(move.counts.items(), key=lambda item: -len(item[1]))
    if set(state.waiting) - {move.player}:
        said = tr_count(
            "1 point so far. Sheets still to come may change that.",
            "{count} points so far. Sheets still to come may change that.",
            total,
        )
    else:
        said = tr_count("This sheet scores 1 point.", "This sheet scores {count} points.", total)
    return PaperForm(
        tr("How many did you draw?"),
        tuple(_counted(rules, name, counts, scored.get(name)) for name, counts in by_boxes),
        tuple(tr("Quadrant {number}", number=quadrant) for quadrant in QUADRANTS),
        tr("In all"),
        tr("Add up the points for these"),
        tuple(_added(rules, name, points, set(scored)) for name, points in move.points.items()),
        said,
    )


def _counted(rules: Rules, name: str, counts: tuple[int, ...], points: int | None) -> FormLine:
    kind = rules.objects[name]
    plural = kind.plural_title
    names = [tr("{name} in quadrant {quadrant}", name=plural, quadrant=q) for q in QUADRANTS]
    if len(counts) == 1:
        names = [tr("{name} in all", name=plural)]
    boxes = (FormBox(names[at], CountCommand(True, name, at, count)) for at, count in enumerate(counts))
    after = tr("Just a count") if points is None else tr_count("= 1 point", "= {count} points", points)
    return FormLine(name, plural, wording.scoring(rules, kind), Picture("object", name), tuple(boxes), after)


def _added(rules: Rules, category: str, points: int, scored: set[str]) -> FormLine:
    sharing = {name: kind for name, kind in rules.in_play.items() if kind.category == category}
    kinds = [kind for name, kind in sharing.items() if name not in scored]
    name = listed(kind.plural_title for kind in kinds) if 0 < len(kinds) < len(sharing) else label(category)
    how = [f"{wording.scoring(rules, kinds[0])}." if len(kinds) == 1 else tr("Each as on the key.")] * bool(
        kinds
    )
    how += [wording.variety(rules)] * (category == rules.variety.category)
    box = FormBox(tr("{name}: points", name=name), CountCommand(False, category, 0, points))
    return FormLine(category, name, " ".join(how), None, (box,), tr("points"))


def scene(screen: Screen, snapshot: Snapshot[Universe], form: EndForm, prefs: Prefs) -> Screen:
    name = snapshot.players[form.move.player].name
    if prefs.at_laptop:
        line, done = tr("{name}: what is on your paper sheet?", name=name), tr("Score this sheet")
    else:
        line, done = tr("What is on your paper sheet?"), tr("Done")
    hand_in = Action("tallied", done, HandInCommand(), primary=True)
    body = form_of(snapshot.state, form)
    return replace(screen, line=line, actions=(hand_in,), body=body)
