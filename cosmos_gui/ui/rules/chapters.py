"""One rule set's chapters: a list of entries, the chosen one's form, and its card."""

from functools import partial
from typing import Generic

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.easel import Easel, grid, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.schema import dotted
from cosmos_gui.core.words import tr, tr_count
from cosmos_gui.storage.changes import Path
from cosmos_gui.table import rulebook
from cosmos_gui.ui.rules import forms
from cosmos_gui.ui.rules.art import Art, paint_card, paint_listed
from cosmos_gui.ui.rules.controls import Controls
from cosmos_gui.ui.rules.draft import Note, RulesDraft
from cosmos_gui.ui.rules.forms import Chapter, R
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Action

_PER_PAGE = 22  # Entries to a page.


class Chapters(Generic[R]):
    def __init__(self, panel: Panel, draft: RulesDraft[R], art: Art[R]) -> None:
        self._panel, self.draft, self._art = panel, draft, art
        self._drawing: Path | None = None

    @property
    def chapters(self) -> list[Chapter]:
        return self.draft.book.chapters(self.draft.rules)

    @property
    def chapter(self) -> Chapter:
        return next(chapter for chapter in self.chapters if self.draft.entry in chapter.entries)

    @property
    def drawing(self) -> bool:
        return self._drawing == self.draft.entry

    def turn_to(self, entry: Path, drawing: bool = False) -> None:
        self.draft.entry, self._drawing = entry, entry if drawing else None
        self._panel.refresh()

    def _doing(self, action: Action) -> Action:
        def act() -> None:
            action()
            self.turn_to(self.draft.entry)

        return act

    def lay_out(self, box: QRectF) -> None:
        panel, draft, notes = self._panel, self.draft, self.draft.notes()
        if len(self.chapter.entries) > 1:
            listing, box = columns(box, 296, 0, gap=12)
            self._entry_list(listing, {note.entry for note in notes})
        form, card = columns(box, 0, 296, gap=12)
        panel.card("form", form)
        top, settings, below = rows(inset(form, 18, 12), 36, 0, 46, gap=8)
        self._entry_bar(top)
        if self.drawing:
            self._art.studio(panel, settings, draft, partial(self.turn_to, draft.entry))
        else:
            Controls(panel, draft, self._art, partial(self.turn_to, draft.entry, True)).lay_out(settings)
        if notes:
            self._note(below, notes)
        said = " ".join(draft.book.sentences(draft.rules, draft.entry))
        painting = partial(paint_card, self._art, draft)
        panel.picture("card", centred(card, card.width(), 620), painting, said, (draft.rules, draft.entry))

    def _entry_list(self, box: QRectF, warned: set[Path]) -> None:
        panel, draft, chapter = self._panel, self.draft, self.chapter
        first = chapter.entries.index(draft.entry) // _PER_PAGE * _PER_PAGE
        shown, paged = chapter.entries[first : first + _PER_PAGE], len(chapter.entries) > _PER_PAGE
        if chapter.adding:
            box, foot = rows(box, 0, 40, gap=6)
            add, *more = columns(foot, 0, *[90] * paged, gap=6)
            panel.button(
                "add", add, chapter.adding, self._doing(partial(draft.add, chapter.name)), icon="plus"
            )
            if paged:
                following = (chapter.entries[first + _PER_PAGE :] or chapter.entries)[0]
                panel.button("page", more[0], tr("More"), partial(self.turn_to, following))
        if not chapter.adding:
            cells = stack(box, len(shown), 72, 6)
        else:
            across = 3 if chapter.pictured else 2
            cells = grid(box, across, max(-(-len(shown) // across), 5 if chapter.pictured else 7), 6)
        for entry, cell in zip(shown, cells):
            painting = partial(paint_listed, self._art, draft, entry, entry in warned)
            look = draft.rules if entry == draft.entry else (draft.at(entry), entry in warned)
            title = draft.book.title(draft.rules, entry)
            panel.tile(
                f"entry:{dotted(entry)}", cell, painting, title, press=partial(self.turn_to, entry), look=look
            )

    def _entry_bar(self, box: QRectF) -> None:
        panel, draft, entry = self._panel, self.draft, self.draft.entry
        title, source, *copy, undo = columns(box, 0, 200, *[72] * bool(self.chapter.adding), 84, gap=6)
        panel.text("entry", title, draft.book.title(draft.rules, entry), 22, bold=True)
        place, names = draft.source_of(entry), forms.sources()
        entries = [(text, self._doing(partial(draft.set, place, name))) for name, text in names.items()]
        about = tr("Where this rule comes from. If you copied it from your box, call it published.")
        panel.menu("source", source, names[str(draft.at(place))], entries, about=about)
        if copy:
            panel.button(
                "copy", copy[0], tr("Copy"), self._doing(partial(draft.add, self.chapter.name, entry))
            )
        if draft.is_own(entry):
            about = tr("Undo brings it back.")
            panel.button("delete", undo, tr("Delete"), self._doing(partial(draft.delete, entry)), about=about)
        else:
            about = tr("Back to how {name} has it.", name=rulebook.base_of(draft.rules).title)
            resetting = self._doing(partial(draft.reset, entry))
            panel.button("reset", undo, tr("Reset"), resetting, about=about, enabled=draft.is_changed(entry))

    def _note(self, box: QRectF, notes: list[Note]) -> None:
        draft = self.draft
        note = min(notes, key=lambda note: (not note.blocks, note.entry != draft.entry))
        way = draft.book.remedy(draft.rules, note.entry) if not note.blocks else None
        way = (tr("Show me"), note.entry) if note.entry != draft.entry and not way else way
        words, *button = columns(box, 0, *[140] * bool(way and way[1] != draft.entry))
        more = tr_count("(And 1 more.)", "(And {count} more.)", len(notes) - 1)
        text = f"{note.text} {more}" if len(notes) > 1 else note.text
        self._panel.picture("note", words, partial(_paint_note, text, note.blocks), text, (text, note.blocks))
        if way and button:
            self._panel.button("remedy", button[0], way[0], partial(self.turn_to, way[1]))


def _paint_note(text: str, blocks: bool, easel: Easel, box: QRectF) -> None:
    ink = easel.theme.bad if blocks else easel.theme.accent
    easel.box(box, faded(ink, 0.1), ink, 1, 10)
    paint_icon(easel, "warning", QPointF(box.left() + 22, box.center().y()), 20, ink)
    easel.text(box.adjusted(42, 2, -8, -2), text, 14, wrap=True)
