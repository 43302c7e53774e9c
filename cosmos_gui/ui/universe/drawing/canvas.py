"""The sheet under the pen."""

from functools import partial

import shapely
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QImage, QPaintEvent, QTransform

from cosmos_gui.art.board import about_object, painter_of
from cosmos_gui.art.easel import Easel, square
from cosmos_gui.art.paint.layers import is_slow
from cosmos_gui.art.universe import hand as hand_art
from cosmos_gui.art.universe import objects
from cosmos_gui.art.universe import sheet as sheet_art
from cosmos_gui.art.universe.cutout import Cutout
from cosmos_gui.core.words import tr
from cosmos_gui.ink.strokes import Point, Stroke, ellipse_through, joined
from cosmos_gui.paint.named_inks import NAMED_INKS
from cosmos_gui.present.universe.drawing_commands import ShowSheet
from cosmos_gui.ui.painting.live_stroke import LiveStroke
from cosmos_gui.ui.universe.drawing import camera, keys, marks
from cosmos_gui.ui.universe.drawing.hand import Hand
from cosmos_gui.ui.universe.drawing.ink_surface import ERASER, InkSurface
from cosmos_gui.ui.widgets.image_cache import IMAGE_CACHE, painted
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.universe.drawing import guides, handles, placing

_HOLD = 550  # Milliseconds of rest that turn a rough loop into an ellipse.
_TREMOR = 4  # Pixels.
_ON_INK = 4  # Design units beyond a line's edge within which a tap is on it.


class Canvas(InkSurface):
    def __init__(self, panel: Panel, hand: Hand) -> None:
        super().__init__(panel, hand)
        self.camera = camera.SheetCamera(self, hand.view.rules.sheet.size, self.redraw)
        # By whether it shows the whole sheet: what a ground was painted for, and the ground.
        self._grounds: dict[bool, tuple[object, QImage]] = {}
        self._awaiting = False
        IMAGE_CACHE.finished.connect(self._image_finished)
        self._pills, self._cutout = marks.Pills(), Cutout()
        self._option: str | None = None
        self._pen_at: QPointF | None = None
        # The key's picture: as it follows the pen, and where it was when the pen came down.
        self._ghost: tuple[Stroke, ...] = ()
        self._traced: tuple[Stroke, ...] = ()
        self.holds_still = False  # While a card is being dragged.
        # What the pointer is doing when it is not inking.
        self._pull: handles.Pull | None = None
        self._tap: Point | None = None  # Where a press that places the drawing began, until it moves.
        self._erasing: Point | None = None
        self._anchor = QPointF()
        self._ellipse: Stroke | None = None
        self._hold = QTimer(self, singleShot=True, interval=_HOLD)
        self._hold.timeout.connect(self._held)
        self.setAccessibleName(tr("Your sheet"))
        self.setAccessibleDescription(keys.help_text())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        hand.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        turn = self.hand.turn
        if turn.option != self._option or turn.tool != "sketch" or turn.full or not turn.kept.empty:
            self._show_ghost(())
        if turn.option != self._option or turn.ready or (not self.inking and (turn.kept.empty or turn.fault)):
            self._traced = ()
        if turn.option == self._option:
            return
        self._option, area = turn.option, camera.working_area(turn.draft)
        if not self.holds_still:
            self.look_at(area)
            return
        self.camera.stop()
        if not self.camera.shown.contains(area.center()):
            self.camera.glide_to(self.camera.whole, 0)

    def look_at(self, area: QRectF) -> None:
        self._show_ghost(())
        self.camera.glide_to(area, self.shell.lasting(260))

    def _uncover(self) -> None:
        if self.hand.turn.drawing_big:
            self.hand.do(ShowSheet())

    def show_all(self) -> None:
        self._uncover()
        self.look_at(self.camera.whole)

    def zoom(self, factor: float) -> None:
        self._uncover()
        draft, shown = self.hand.draft, self.camera.shown
        middle = shown.center() if draft.empty or factor < 1 else QPointF(*draft.disc[0])
        self.look_at(square(middle, shown.width() / factor))

    @property
    def _unit(self) -> float:
        """A design unit in millimetres."""
        return self.shell.unit / self.camera.frame.m11()

    @property
    def _to_design(self) -> QTransform:
        return self.camera.frame * QTransform.fromScale(1 / self.shell.unit, 1 / self.shell.unit)

    def shift(self, at: QPointF, by: QPointF, zoom: float) -> None:
        if not self.inking:
            self.camera.shift(at, by, zoom)

    def carry(self, on_screen: QPointF, dropped: bool) -> bool:
        """A picture pulled from a card. Returns whether it is over the sheet."""
        hand, at = self.hand, self.mapFromGlobal(on_screen)
        over = QRectF(self.rect()).contains(at)
        if over:
            hand.try_out(placing.moved(hand.kept, hand.turn.near_sheet(self.camera.on_sheet(at))))
            if dropped:
                hand.become(hand.turn.dropped())
        elif hand.draft is not hand.kept:
            hand.revert()
        return over

    def hover(self, at: QPointF | None, pen: bool) -> None:
        hand, turn = self.hand, self.hand.turn
        self._explain(at)
        if turn.tool == "drag" and turn.picked and turn.kept.empty and self._pull is None:
            if at is not None:
                hand.try_out(placing.moved(turn.kept, turn.near_sheet(self.camera.on_sheet(at))))
            elif turn.draft is not turn.kept:
                hand.revert()
            return
        if pen or self._pen_at is not None:
            self._move_crosshair(at if pen else None)
        self._show_ghost(
            () if at is None or not turn.kept.empty else guides.tracing(turn, self.camera.on_sheet(at))
        )

    def _explain(self, at: QPointF | None) -> None:
        if at is not None and self._label_at(at):
            self.shell.explain(tr("How these strokes were read. Tap this, or any one stroke, to change it."))
        elif self.hasFocus():
            self.shell.explain(keys.help_text())
        elif at is None:
            self.shell.explain("")
        else:
            spot = QPointF(*self.camera.on_sheet(at))
            self.shell.explain(about_object(self.hand.view, self.hand.seat, spot))

    def _label_at(self, at: QPointF) -> guides.ReadingLabel | None:
        return next((label for label, _, pill in self._pills if pill.contains(at / self.shell.unit)), None)

    def _move_crosshair(self, at: QPointF | None) -> None:
        side = 20 * self.shell.unit + 8
        for spot in (self._pen_at, at):
            if spot is not None:
                self.update(square(spot, side).toAlignedRect())
        self._pen_at = at

    def _show_ghost(self, ghost: tuple[Stroke, ...]) -> None:
        for strokes in filter(None, (self._ghost, ghost)):
            covered = self.camera.frame.mapRect(sheet_art.rect_of(joined(strokes).bounds))
            self.update(covered.adjusted(-4, -4, 4, 4).toAlignedRect())
        self._ghost = ghost

    def begin(self, at: QPointF, pressure: float, erasing: bool) -> None:
        if self.camera.moving:
            self.camera.stop()
            self.redraw()
        self._move_crosshair(None)
        hand, turn, point = self.hand, self.hand.turn, self.camera.on_sheet(at)
        self._before = kept = turn.kept
        if self._ghost:
            self._traced, self._ghost = self._ghost, ()
            self.redraw()
        if erasing or turn.tool == "erase":
            self._erasing = point
            hand.try_out(kept.erased(point, point, ERASER * self._unit))
        elif turn.tool == "drag" and (label := self._label_at(at)):
            hand.become(turn.retag_all(label.lines))
        elif pull := handles.pull_from(turn, point, self._unit):
            self._pull = pull
        elif turn.tool != "drag":
            colour = NAMED_INKS["silver"] if self._decorating else kept.kind.colour
            width = sheet_art.DOODLE_PEN if self._decorating else kept.rules.sheet.pen
            self._anchor = at
            self.start_ink(at, pressure, self.camera.frame, self.nib(colour, width))
        elif turn.picked:
            self._pull, self._tap, self._anchor = partial(placing.moved, kept), point, at
            hand.try_out(self._pull(turn.near_sheet(point)))
        else:
            hand.become(turn.put(point))

    @property
    def _decorating(self) -> bool:
        return self.hand.turn.tool == "doodle"

    def extend(self, at: QPointF, pressure: float) -> None:
        if self._live_stroke:
            if (at - self._anchor).manhattanLength() > _TREMOR:
                self._anchor = at
                self._hold.start()
                if self._ellipse:
                    self._ellipse = None
                    self.update()
            self._live_stroke.add(at, pressure)
            return
        point = self.camera.on_sheet(at)
        if self._pull:
            if (at - self._anchor).manhattanLength() > _TREMOR:
                self._tap = None
            self.hand.try_out(self._pull(self.hand.turn.near_sheet(point)))
        elif self._erasing:
            self.hand.try_out(self.hand.draft.erased(self._erasing, point, ERASER * self._unit))
            self._erasing = point

    def _held(self) -> None:
        if self._live_stroke and not self._decorating and self.hand.draft.kind.looks in ("round", "ringed"):
            self._ellipse = ellipse_through(self._live_stroke.points)
            self.update()

    def end(self) -> None:
        hand, turn, stroke, ellipse = self.hand, self.hand.turn, self._live_stroke, self._ellipse
        tap, pulled, erased = self._tap, self._pull, self._erasing
        self.rest()
        if tap:
            hand.become(turn.put(tap))
        elif pulled:
            hand.become(turn.dropped())
        elif erased:
            hand.become(turn.keep(turn.draft))
        elif stroke and self._decorating:
            hand.become(turn.doodle(stroke.stroke))
        elif stroke and not (stroke.is_tap and self._tapped(stroke)):
            hand.become(turn.sketch(ellipse or stroke.stroke))

    def _tapped(self, stroke: LiveStroke) -> bool:
        """Whether a tap was on something, and so is no dot."""
        turn, draft, at = self.hand.turn, self.hand.draft, stroke.points[0][:2]
        index = turn.line_at(at, draft.rules.sheet.pen / 2 + _ON_INK * self._unit)
        label = self._label_at(stroke.start)
        if lines := label.lines if label else () if index is None else (index,):
            self.hand.become(turn.retag_all(lines))
            return True
        stars = [s for s in draft.sheet.systems if shapely.dwithin(s.body, shapely.Point(at), 0.5)]
        if stars and draft.kind.form == "planet":
            self.look_at(camera.around(draft, stars[:1]))
            return True
        return False

    def rest(self) -> None:
        self._pull = self._tap = self._erasing = self._ellipse = None
        self._hold.stop()
        super().rest()

    def focusInEvent(self, event: QEvent) -> None:
        self.shell.explain(keys.help_text())
        self.redraw()

    def focusOutEvent(self, event: QEvent) -> None:
        self.redraw()

    def _ground(self, shown: QRectF) -> QImage:
        """The costly part of the picture, which stays the same while the player draws."""
        turn, whole = self.hand.turn, shown == self.camera.whole
        wanted = self.look, shown, guides.shows_room(turn) and turn.option, self.hand.paint
        if whole not in self._grounds or self._grounds[whole][0] != wanted:
            image = self.blank()
            with Easel(image, self.shell.settings.theme) as easel:
                easel.setTransform(self.camera.frame_of(shown))
                sheet_art.paint_paper(easel, turn.draft.rules)
                hand_art.paint_room(easel, turn)
                self._paint_contents(easel)
            self._grounds[whole] = wanted, image
        return self._grounds[whole][1]

    def _paint_contents(self, easel: Easel) -> None:
        """A sheet with very much ink is painted once, off this thread, and from then on only scaled."""
        draft = self.hand.turn.draft
        rules, sheet, theme, whole = (
            draft.rules,
            draft.sheet,
            easel.theme,
            sheet_art.quadrant_rect(draft.rules, None),
        )
        paint, inky = self.hand.paint, painter_of(draft.view).is_slow(draft.view, draft.seat)
        if not (inky or is_slow(paint.strokes)):
            sheet_art.paint_contents(easel, rules, sheet, paint=paint)
            return
        side = min(round(2 * self.height() * self.devicePixelRatioF()), 2400)

        def painting(inner: Easel, box: QRectF) -> None:
            sheet_art.paint_contents(inner, rules, sheet, paint=paint)

        make = partial(painted, painting, whole, QSize(side, side), theme)
        if (image := IMAGE_CACHE.image(("canvas", sheet, paint, side, theme), make, slow=True)) is not None:
            easel.drawImage(whole, image)
        elif not inky:  # The objects never wait for their paint.
            sheet_art.paint_contents(easel, rules, sheet)
        self._awaiting = image is None

    def _image_finished(self) -> None:
        if self._awaiting:
            self._grounds.clear()
            self.redraw()

    def scene(self) -> QImage:
        """While the camera moves, the picture of the whole sheet is only scaled."""
        view, turn, settings = self.camera, self.hand.turn, self.shell.settings
        image = self.blank() if view.moving else self._ground(view.shown).copy()
        with Easel(image, settings.theme, settings.text_scale) as easel:
            if view.moving:
                easel.setTransform(view.frame_of(view.whole).inverted()[0] * view.frame)
                easel.drawImage(0, 0, self._ground(view.whole))
            easel.setTransform(view.frame)
            hand_art.paint_guides(easel, turn, self._unit)
            hand_art.paint_tracing(easel, self._traced, self._unit)
            hand_art.paint_hand(easel, turn, self._unit, None if turn.draft is turn.kept else self._cutout)
            easel.setTransform(QTransform.fromScale(self.shell.unit, self.shell.unit))
            self._pills = marks.pills_of(turn, self._to_design, self.box, settings.text_scale)
            marks.paint_notes(easel, turn, self._pills, self._to_design, self.box, settings.hints)
            self.paint_frame(easel)
        return image

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._pen_at is None and not (self._ellipse or self._ghost):
            return
        turn = self.hand.turn
        with Easel(self, self.shell.settings.theme) as easel:
            easel.setTransform(self.camera.frame)
            if self._ellipse:
                objects.paint_strokes(easel, [self._ellipse], easel.theme.accent, turn.draft.rules.sheet.pen)
            elif self._pen_at is not None:
                marks.paint_crosshair(easel, QPointF(*self.camera.on_sheet(self._pen_at)), 9 * self._unit)
            hand_art.paint_tracing(easel, self._ghost, self._unit)
