"""The kit, judged by what is painted: every word's box, and every dot of ink."""

import itertools
import shutil
import subprocess

import numpy as np
import pytest
from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QFontMetricsF, QImage, QPageLayout, QPageSize, QPdfWriter

from cosmos_gui.art import export
from cosmos_gui.art.easel import Easel
from cosmos_gui.art.poster import UNITS_PER_MM
from cosmos_gui.art.printables import blocks, parts
from cosmos_gui.art.universe import objects
from cosmos_gui.cli import main
from cosmos_gui.photo import scan
from cosmos_gui.table import rulebook
from cosmos_gui.universe.engine import wording
from tests.photo import sheets
from tests.photo.camera import rgb

EXTRA = "".join(
    f"  thing_{n}: {{source: house, name: Wandering giant number {n}, plural: Giants, picture: cloud, "
    f"span: {span}, category: things_{n}, scoring: {{kind: each, points: 2}}}}\n"
    for n, span in enumerate((8, 20, 45, 70, 12, 33))
)
HOUSE = {
    "extra objects": f"game: universe\nname: <b>Ours & {'long ' * 9}\nobjects:\n{EXTRA}",
    "a large sheet": "game: universe\nsheet: {size: 200}\npaths: {trail_length: 150}\nlength: {rounds: 99}\n",
    "a small sheet": "game: universe\nsheet: {size: 60}\n",
}
needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler is not installed")


def rules_named(name, folder):
    if name not in HOUSE:
        return rulebook.edition("universe", 1) if name == "classic" else rulebook.standard(name)
    (folder / "house.yaml").write_text(HOUSE[name])
    return rulebook.load(folder / "house.yaml")


class Witness(Easel):
    """Notes the ink of each line of text, and each of the key's pictures."""

    def __init__(self, device):
        super().__init__(device, blocks.PRINT)
        self.marks = []

    def drawText(self, where, *rest):
        text, metrics = rest[-1], QFontMetricsF(self.font())
        if not isinstance(where, QPointF):
            corner = metrics.boundingRect(where, rest[0], text).topLeft()
            where = corner + QPointF(0, metrics.ascent())
        if text.strip():
            self.marks.append(
                (text, self.transform().mapRect(metrics.tightBoundingRect(text).translated(where)))
            )


def watched(page, size):
    image = QImage(size.toSize(), QImage.Format.Format_RGB32)
    with Witness(image) as easel:
        page.paint(easel, QRectF(image.rect()))
    return easel.marks, rgb(image).min(axis=2) < 235


@pytest.mark.parametrize("paper", export.PAPERS)
@pytest.mark.parametrize("name", ["universe", "classic", "twinkle", *HOUSE])
def test_nothing_overlaps_is_cut_short_or_leaves_the_page(qapp, tmp_path, name, paper):
    size = export.page_of(paper).size()
    for page in (page for part in parts.parts(rules_named(name, tmp_path)) for page in part.pages(size)):
        words, ink = watched(page, size)
        assert words and not [text for text, _ in words if "…" in text and "Ours" not in text]
        for (first, a), (second, b) in itertools.combinations(words, 2):
            assert not a.adjusted(0.6, 0.6, -0.6, -0.6).intersects(b), (first, second)
        for text, box in words:  # No word lies on a picture, a die's face or a code.
            left, top, right, bottom = (round(edge) for edge in box.getCoords())
            assert ink[top + 1 : bottom, left + 1 : right].mean() < 0.12, text
        for (a, _), (b, _) in itertools.combinations(page.placed, 2):
            assert not a.adjusted(0.1, 0.1, -0.1, -0.1).intersects(b)
        edge = 3 * UNITS_PER_MM
        assert ink.sum() == ink[edge:-edge, edge:-edge].sum()
        assert all(
            QRectF(edge, edge, size.width() - 2 * edge, size.height() - 2 * edge).contains(b)
            for _, b in words
        )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["universe", "classic"])
def test_one_page_holds_all_that_a_player_needs_at_true_size(qapp, tmp_path, monkeypatch, name, paper):
    rules, size, scales = rules_named(name, tmp_path), export.page_of(paper).size(), {}
    (page,) = parts.parts(rules)[0].pages(size)
    monkeypatch.setattr(
        objects, "paint_picture", lambda _, __, kind, box, scale: scales.update({kind: scale})
    )
    text = " ".join(text for text, _ in watched(page, size)[0])
    assert scales == dict.fromkeys(rules.objects.values(), UNITS_PER_MM)
    lines = [
        *wording.drawing_rules(rules).values(),
        *(wording.scoring(rules, k) for k in rules.objects.values()),
    ]
    assert all(line in text for line in [*lines, "Bonus", "Total", "Galaxies", "50 mm"])
    image, square = sheets.blank(rules, paper)
    black = rgb(image).max(axis=2)[round(square.top()) + 99] < 60
    assert np.flatnonzero(black[round(square.left()) :])[0] == pytest.approx(square.width(), abs=2)


@pytest.mark.parametrize("name", ["universe", "twinkle"])
def test_it_is_thrifty_with_ink_and_the_rules_take_one_page_even_of_a5(qapp, name):
    rules = rulebook.standard(name)
    for page in parts.whole(rules)(export.page_of("a4").size()):
        assert 1 - rgb(export.image(page, "a4", 60)).mean() / 255 < 0.07
    size = export.page_of("a5").size()
    assert watched(parts.parts(rules)[1].pages(size)[-1], size)[0][0][0] == "How to play"


def first_page(pdf):
    return subprocess.run(
        ["pdftoppm", "-r", "130", "-l", "1", "-gray", "-png", pdf], capture_output=True
    ).stdout


@needs_poppler
def test_the_command_writes_a_players_page_first(qapp, tmp_path):
    (tmp_path / "house.yaml").write_text(HOUSE["extra objects"])
    pdf = tmp_path / "kit.PDF"
    assert main(["sheet", "-o", str(pdf), "--paper", "Letter", "--rules", str(tmp_path / "house.yaml")]) == 0
    assert (rgb(scan.scan(first_page(pdf))) < 235).mean() < 0.0005
    text = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True).stdout
    assert all(words in text for words in ("Wandering giant", "Dice aid", "Stellar Nursery", "<b>Ours &"))


@needs_poppler
def test_sideways_paper_gets_the_same_page_turned(qapp, tmp_path):
    pages = []
    for way in QPageLayout.Orientation:
        writer = QPdfWriter(str(tmp_path / f"{way.name}.pdf"))
        writer.setPageLayout(QPageLayout(QPageSize(QPageSize.PageSizeId.A5), way, QMarginsF()))
        assert export.print_on(writer, parts.document(parts.parts(rulebook.standard("universe"))[:1]))
        pages.append(rgb(QImage.fromData(first_page(tmp_path / f"{way.name}.pdf")))[..., 0].astype(int))
    upright, turned = pages[0], np.rot90(pages[1], -1)
    assert QSizeF(*upright.shape) == QSizeF(*turned.shape)
    assert np.corrcoef(upright.mean(axis=1), turned.mean(axis=1))[0, 1] > 0.7


def test_the_command_names_what_is_wrong(qapp, tmp_path, capsys):
    (tmp_path / "other.yaml").write_text("game: twinkle\n")
    assert main(["sheet", "-o", str(tmp_path / "kit.png")]) == 2
    assert main(["sheet", "-o", str(tmp_path / "kit.pdf"), "--rules", str(tmp_path / "other.yaml")]) == 2
    errors = capsys.readouterr().err
    assert "must end in .pdf" in errors and "for twinkle, not universe" in errors
    assert not list(tmp_path.glob("kit*"))
