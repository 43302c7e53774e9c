"""One player's turn: the picked card, the drawing so far with its undo, and the referee's view of it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from cosmos_gui.core.game import Refusal
from cosmos_gui.core.words import points, tr
from cosmos_gui.ink.strokes import Stroke
from cosmos_gui.ui.kit.work import Errand
from cosmos_gui.universe import review
from cosmos_gui.universe.draft import Draft
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.moves import Draw
from cosmos_gui.universe.review import Prospect, Review

# A drawing with more points is judged off the interface thread.
_QUICK_POINTS = 350


class Hand(QObject):
    changed = Signal()
    stirred = Signal()  # The drawing is being moved, and only the sheet need follow.
    finished = Signal(object)
    refereed = True

    def __init__(
        self, parent: QObject, view: Universe, seat: int, tool: str = "sketch", hints: bool = False
    ) -> None:
        super().__init__(parent)
        self.view, self.seat, self.tool = view, seat, tool
        self.favourite = tool  # Sketch or drag, whichever was last in use.
        self.young = view.players[seat].young
        self.draft = Draft(view, seat, view.offers["star"])
        self.picked = len(view.offers) == 1
        self.seen: Review | None = Review(self.draft, self.draft)
        self.prospects: dict[str, Prospect] = {}
        self.shading = self.young
        self.ink = ""
        self.ghost: Draft | None = None
        self.note = ""  # Said in place of the prompt, until the drawing changes.
        self.unlike = False
        self._hints = hints and not self.young
        self._insisted = self._finishing = False
        self._past, self._future = [self.draft], list[Draft]()
        self._judging, self._looking, self.helping = Errand(self), Errand(self), Errand(self)

    def look_for_room(self) -> None:
        def found(option: str, prospect: Prospect) -> None:
            self.prospects[option] = prospect
            self.look_for_room()
            self.changed.emit()

        if offer := next((o for name, o in self.view.offers.items() if name not in self.prospects), None):
            self._looking.run(
                partial(review.prospect, Draft(self.view, self.seat, offer)), partial(found, offer.option)
            )

    @property
    def option(self) -> str | None:
        return self.draft.offer.option if self.picked else None

    @property
    def prospect(self) -> Prospect | None:
        return self.prospects.get(self.option or "")

    @property
    def ready(self) -> bool:
        return bool(self.seen and self.seen.placed)

    @property
    def fault(self) -> Refusal | None:
        """What a sketch still lacks is a fault only once the player has pressed Done."""
        if self.seen is None:
            return None
        fault = self.seen.fault or (self.seen.lack if self._insisted or self.draft.dragged else None)
        forgiven = self.young and fault and fault.reason in ("too_large", "too_small") and not self._insisted
        return None if forgiven else fault

    @property
    def prompt(self) -> str:
        draft, name = self.draft, tr(self.draft.kind.name).lower()
        if self.note or self.fault:
            return self.note or (self.fault.message if self.fault else "")
        if not self.picked:
            return tr("{name}: pick one of the four cards.", name=self.view.players[self.seat].name)
        if self.tool == "doodle":
            return tr("Shade or doodle inside your own objects. It never changes a score.")
        if self.seen and self.seen.placed:
            if self.unlike:
                return tr(
                    "An unusual {name}! It counts all the same: {points}.",
                    name=name,
                    points=points(self.seen.worth),
                )
            if draft.offers_ring:
                return tr("Now draw its ring, or press Done to take the dotted one.")
            return tr("It fits, for {points}. Press Done.", points=points(self.seen.worth))
        if draft.empty:
            return self._first_step(name)
        if draft.outline and not draft.path and draft.kind.form == "comet":
            return tr("Now draw the trail, from the head to the lit strip opposite.")
        if draft.outline and not draft.path and draft.kind.form == "planet":
            return tr("Finish the planet, then draw its ring around a star.")
        return tr("Keep drawing, then press Done.")

    def _first_step(self, name: str) -> str:
        draft = self.draft
        if draft.kind.form == "planet" and not draft.sheet.systems:
            return tr("A planet needs a star to orbit, and you have none yet.")
        if self.tool == "drag":
            return tr("Press where the {name} should go.", name=name)
        if draft.kind.form == "planet":
            return tr("Draw the {name} near a star, then its ring.", name=name)
        if draft.kind.form == "comet":
            return tr("Draw the comet's head in a lit strip, then its trail.")
        if draft.kind.form == "belt":
            return tr("Draw one long line for the belt, in quadrant {number}.", number=draft.offer.quadrant)
        if draft.offer.quadrant is None:
            return tr(
                "{name}: draw your first star, in any quadrant.", name=self.view.players[self.seat].name
            )
        return tr("Draw the {name} in quadrant {number}.", name=name, number=draft.offer.quadrant)

    def pick(self, option: str) -> None:
        """Coming back to a card brings back what was drawn for it."""
        offer, self.picked = self.view.offers[option], True
        self.tool = self.favourite
        earlier = next(
            (d for d in reversed(self._past) if d.offer == offer), Draft(self.view, self.seat, offer)
        )
        if (
            self.draft.offer != offer
            and self.draft.empty
            and len(self._past) > 1
            and self._past[-2].doodles == self.draft.doodles
        ):
            self._past.pop()
        self.keep(replace(earlier, doodles=self.draft.doodles, ink=self.ink))

    def use(self, tool: str) -> None:
        self.tool = tool
        self.favourite = tool if tool in ("sketch", "drag") else self.favourite
        self.keep(self._past[-1])

    def dip(self, ink: str) -> None:
        self.ink = ink
        self.keep(self.draft if self.tool == "doodle" else replace(self.draft, ink=ink))

    def say(self, note: str) -> None:
        self.note = note
        self.changed.emit()

    def sketch(self, stroke: Stroke) -> None:
        self.keep(self.draft.sketched(stroke))

    def try_out(self, draft: Draft) -> None:
        """Show a drawing that is still under the pointer."""
        self._show(draft)
        self.stirred.emit()

    def keep(self, draft: Draft) -> None:
        if draft.move != self._past[-1].move:
            self._past.append(draft)
            self._future.clear()
        self._past[-1], self.ghost = draft, None
        self._settle()

    @property
    def kept(self) -> Draft:
        return self._past[-1]

    def revert(self) -> None:
        self._settle()

    @property
    def can_undo(self) -> bool:
        return len(self._past) > 1 and any(not d.empty or d.doodles for d in self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._future.append(self._past.pop())
        self._settle()

    def redo(self) -> None:
        self._past.append(self._future.pop())
        self._settle()

    def _settle(self) -> None:
        self._show(self._past[-1])
        self._ask_likeness()
        self.changed.emit()

    def _show(self, draft: Draft) -> None:
        self.draft, self.note, self.unlike = draft, "", False
        self._insisted = self._finishing = False
        self.helping.cancel()
        if self.seen and self.seen.draft is draft:
            return
        if draft.stamp or sum(map(len, (*draft.strokes, draft.path))) <= _QUICK_POINTS:
            self._judging.cancel()
            self.seen = self._review(draft)
        else:
            self.seen = None
            self._judging.run(partial(self._review, draft), self._judged)

    def _review(self, draft: Draft) -> Review:
        return review.review(draft)

    def _judged(self, seen: Review) -> None:
        self.seen = seen
        self._ask_likeness()
        if self._finishing:
            self.finish()
        else:
            self.changed.emit()

    def _ask_likeness(self) -> None:
        def answered(unlike: bool) -> None:
            self.unlike = unlike
            if unlike:
                self.changed.emit()

        if self._hints and self.seen and self.seen.placed and self.draft.strokes:
            self.helping.run(partial(review.needs_hint, self.seen), answered)

    def mend(self, then_finish: bool = False) -> None:
        def mended(draft: Draft | None) -> None:
            if draft is None:
                self._insisted = True
                self.say(
                    "" if then_finish else tr("There is no legal place close by. Move it, or draw it again.")
                )
                return
            self.keep(draft)
            if then_finish:
                self.finish()

        self.helping.run(partial(review.mended, self.draft), mended)

    def finish(self) -> None:
        self._finishing = self.seen is None
        if self.seen is None:
            return
        if self.seen.placed:
            self.finished.emit(self.seen.finished.move)
        elif self.young and self.draft.outline:
            self.mend(then_finish=True)
        else:
            self._insisted = True
            self.say("")

    def holding(self, move: Draw) -> Draft:
        offer = self.view.offers[move.option]
        dragged = not move.strokes and (bool(move.stamp) or len(move.path) <= 3)
        return replace(self.draft, offer=offer, dragged=dragged).holding(move)

    def take(self, move: Draw) -> None:
        """Make a whole move the drawing in hand."""
        self.picked = True
        self.keep(
            replace(self.holding(move), ink=move.ink or self.ink, doodles=move.doodles or self.draft.doodles)
        )
