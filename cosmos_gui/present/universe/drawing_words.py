"""What a player is told while they draw."""

from cosmos_gui.core.words import tr, tr_count
from cosmos_gui.present.screen import Tone
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.reading.lines import Role
from cosmos_gui.universe.drawing.turn import Note, Turn
from cosmos_gui.universe.drawing.verdict import Verdict


def line(turn: Turn, hints: bool = True) -> str:
    """The one line that says what to do next."""
    draft = turn.draft
    if turn.note and not (turn.full and turn.note == "no_place_near"):
        return _note(turn.note)
    if turn.advice:
        return turn.advice
    if turn.tool == "doodle" and not turn.fault:
        return tr("Decorate anywhere on your sheet. It takes no room, and never changes a score.")
    if not turn.picked:
        return tr("{name}: pick one of the four cards.", name=turn.view.players[turn.seat].name)
    if turn.full:
        return no_room(draft, turn.has_room)
    if turn.fault:
        return turn.fault.message
    if turn.seen and turn.seen.placed and turn.kept.empty:  # Still under the pointer.
        return tr_count("It fits here, for 1 point.", "It fits here, for {count} points.", turn.seen.worth)
    if turn.seen and turn.seen.placed:
        return _fitting(turn.seen, bool(hints and turn.unlike))
    if turn.wants_sheet:
        return tr("When it is finished, press Place it.")
    if turn.drawing_big and not turn.big_strokes:
        return draw_big(draft)
    if turn.tool == "drag" and draft.empty:
        return where(draft)
    return _next_stroke(draft)


def tone(turn: Turn) -> Tone:
    return "bad" if turn.fault or turn.full else "good" if turn.ready else ""


def tag(turn: Turn, hints: bool = True, named: bool = False) -> str:
    """The few words beside the drawing."""
    if turn.fault:
        return tr("No room") if turn.full else turn.fault.message
    if not (turn.seen and turn.seen.placed):
        return ""
    worth = f"{tr(turn.draft.kind.name)} " * named + f"{turn.seen.worth:+}"
    return (
        tr("{worth} · not much like the key, but it counts", worth=worth) if hints and turn.unlike else worth
    )


def role_name(draft: Draft, role: Role) -> str:
    body = {"comet": tr("Head"), "planet": tr("Planet")}.get(draft.kind.form, tr(draft.kind.name))
    return {
        "body": body,
        "ring": tr("Ring"),
        "trail": tr("Trail"),
        "belt": tr("Belt"),
        "aside": tr("Set aside"),
    }[role]


def no_room(draft: Draft, other_cards: bool) -> str:
    if draft.kind.form == "planet" and not draft.sheet.systems:
        return tr("A planet needs a star to orbit, and you have none yet.")
    if other_cards:
        return tr("There is no room for the {name}. Pick another card.", name=_name(draft))
    return tr("None of the cards has room. Press Pass.")


def draw_big(draft: Draft) -> str:
    if draft.kind.form == "planet":
        return tr("Draw the {name} big. It is given a ring.", name=_name(draft))
    if draft.kind.form == "comet":
        return tr("Draw the {name}'s head big. It is given a trail.", name=_name(draft))
    return tr("Draw the {name} big. Then you say where it goes.", name=_name(draft))


def where(draft: Draft) -> str:
    name, quadrant = _name(draft), draft.offer.quadrant
    if draft.kind.form == "planet":
        return tr("Tap beside a star: the farther out, the wider the orbit.")
    if draft.kind.form == "comet":
        return tr("Tap where the {name} should cross quadrant {number}.", name=name, number=quadrant)
    if quadrant is None:
        return tr("Tap where the {name} should go, in any quadrant.", name=name)
    return tr("Tap where the {name} should go, in quadrant {number}.", name=name, number=quadrant)


def _name(draft: Draft) -> str:
    return tr(draft.kind.name).lower()


def _note(note: Note) -> str:
    return {
        "not_offered": tr("That card is not on offer."),
        "no_card": tr("Pick a card first: it says what you may draw."),
        "too_much_ink": tr("That is more ink than one drawing can hold. Undo a few strokes."),
        "no_place_near": tr("There is no legal place close by. Move it, or draw it again."),
    }[note]


def _fitting(seen: Verdict, unlike: bool) -> str:
    draft, worth = seen.draft, seen.worth
    if unlike:
        return tr_count(
            "An unusual {name}! It counts all the same: 1 point.",
            "An unusual {name}! It counts all the same: {count} points.",
            worth,
            name=_name(draft),
        )
    if draft.offers_ring:
        return tr("Now draw its ring, or press Done to take the dotted one.")
    if seen.refitted:
        return _refitted(seen)
    if draft.kind.form == "comet" and draft.dragged:
        return tr_count(
            "It fits, for 1 point. Press Done, or aim its trail at the far side.",
            "It fits, for {count} points. Press Done, or aim its trail at the far side.",
            worth,
        )
    if any(drawn.role == "aside" and not drawn.told for drawn in draft.lines):
        return tr_count(
            "It fits, for 1 point. Press Done, or tap a stroke that was misread.",
            "It fits, for {count} points. Press Done, or tap a stroke that was misread.",
            worth,
        )
    return tr_count("It fits, for 1 point. Press Done.", "It fits, for {count} points. Press Done.", worth)


def _refitted(seen: Verdict) -> str:
    if seen.refitted == "larger" and seen.draft.kind.form == "belt":
        return tr_count(
            "A little short. Draw on, or press Done for the longer one: 1 point.",
            "A little short. Draw on, or press Done for the longer one: {count} points.",
            seen.worth,
        )
    if seen.refitted == "larger":
        return tr_count(
            "A little small. Draw on, or press Done for the larger one: 1 point.",
            "A little small. Draw on, or press Done for the larger one: {count} points.",
            seen.worth,
        )
    if seen.refitted == "smaller":
        return tr_count(
            "A little large. Press Done for the smaller one: 1 point.",
            "A little large. Press Done for the smaller one: {count} points.",
            seen.worth,
        )
    return tr_count(
        "Nearly there. Press Done to take it as shown: 1 point.",
        "Nearly there. Press Done to take it as shown: {count} points.",
        seen.worth,
    )


def _next_stroke(draft: Draft) -> str:
    form = draft.kind.form
    if draft.empty:
        return _first_stroke(draft)
    if not draft.outline:
        return (
            tr("Now draw the planet, on its ring.") if form == "planet" else tr("Now draw the comet's head.")
        )
    if not draft.path and form == "comet":
        return tr("Now draw the trail, from the head to the lit strip opposite.")
    if not draft.path and form == "planet":
        return tr("Finish the planet, then draw its ring around a star.")
    return tr("Keep drawing, then press Done.")


def _first_stroke(draft: Draft) -> str:
    form, name, quadrant = draft.kind.form, _name(draft), draft.offer.quadrant
    if form == "planet":
        return tr("Draw the {name} near a star, then its ring.", name=name)
    if form == "comet":
        return tr("Draw the comet's head in a lit strip, then its trail.")
    if form == "belt":
        return tr("Draw a row of rocks, or one long line, in quadrant {number}.", number=quadrant)
    if quadrant is None:
        return tr("{name}: draw your first star, in any quadrant.", name=draft.view.players[draft.seat].name)
    return tr("Draw the {name} in quadrant {number}.", name=name, number=quadrant)
