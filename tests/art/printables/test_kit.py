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
from cosmos_gui.table import record, rulebook
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.paper import printed_rules
from tests.photo import sheets
from tests.photo.camera import rgb
from tests.tools import play

EXTRA = "".join(
    f"  thing_{n}: {{source: house, name: Wandering giant number {n}, plural: Giants, picture: cloud, "
    f"span: {span}, category: things_{n}, scoring: {{kind: each, points: 2}}}}\n"
    for n, span in enumerate((8, 20, 45, 70, 12, 33))
)
HOUSE = {
    "extra objects": f"game: universe\nname: <b>Ours & {'long ' * 9}\nobjects:\n{EXTRA}",
    "a large sheet": "game: universe\nsheet: {size: 200}\npaths: {trail_length: 150}\nlength: {rounds: 99}\n",
    "composing": """
game: universe
edition: 3
objects:
  nebula: {scoring: {kind: count, of: [any_planet], counts: kinds, where: quadrant, table: [[0, 2], [2, 5]]}}
  pulsar: {scoring: {second: 2}}
  black_hole: {scoring: {kind: sets, points: 2, bonus: 6, partners: [star, comet], where: one_quadrant}}
objectives:
  expanse: {later: 3}
  bare: {name: Bare, goal: none, of: [comet], points: 4}
""",
    "a small sheet": "game: universe\nsheet: {size: 60}\n",
}
KEYS = {
    "the largest objects": ("nebula", "spiral_galaxy", "supernova", "black_hole"),
    "new objects": ("wormhole", "binary_star", "space_station", "flying_saucer"),
}
needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler is not installed")


def dealt(*names):
    rules = rulebook.standard("universe")
    return next(keyed for deal in range(9999) if set(names) <= set((keyed := rules.with_key(deal)).in_play))


def rules_named(name, folder):
    if name in KEYS:
        return dealt(*KEYS[name])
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
@pytest.mark.parametrize("name", ["universe", "classic", "twinkle", *HOUSE, *KEYS])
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
@pytest.mark.parametrize("name", ["universe", "classic", *KEYS])
def test_one_page_holds_all_that_a_player_needs_at_true_size(qapp, tmp_path, monkeypatch, name, paper):
    rules, size, scales = rules_named(name, tmp_path), export.page_of(paper).size(), {}
    (page,) = parts.parts(rules)[0].pages(size)
    monkeypatch.setattr(
        objects, "paint_picture", lambda _, __, kind, box, scale: scales.update({kind: scale})
    )
    text = " ".join(text for text, _ in watched(page, size)[0])
    assert scales == dict.fromkeys(rules.in_play.values(), UNITS_PER_MM)
    lines = [
        *(line for _, line in printed_rules.drawing(rules)),
        *(wording.scoring(rules, k) for k in rules.in_play.values()),
    ]
    assert all(line in text for line in [*lines, "Bonus", "Total", "Comets", "50 mm"])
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


def printed(tmp_path, *arguments):
    assert main(["sheet", "-o", str(tmp_path / "kit.pdf"), *map(str, arguments)]) == 0
    text = subprocess.run(
        ["pdftotext", "-raw", tmp_path / "kit.pdf", "-"], capture_output=True, text=True
    ).stdout
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def named_in(pages):
    rules = rulebook.standard("universe")
    return {name for name in rules.key.pool if rules.objects[name].name in " ".join(pages)}


@needs_poppler
def test_a_kit_has_one_key_and_says_which(qapp, tmp_path, capsys):
    rules = rulebook.standard("universe")
    pages = printed(tmp_path)
    assert named_in(pages) == set(rules.key.familiar[2:]) and "The familiar key" in pages[1]
    pages = printed(tmp_path, "--key", " Dealt")
    deal = int(capsys.readouterr().out.partition("Deal number ")[2].split()[0])
    assert named_in(pages) == set(rules.with_key(deal).dice.blue[2:])
    assert "DEALT KEY" in pages[0] and "Dealt key: " in pages[1] and "Dealt key: " in pages[-1]
    table = play.table("universe", deal=deal, key="dealt")
    (tmp_path / "game.cosmos").write_bytes(record.encode(table.record))
    assert printed(tmp_path, tmp_path / "game.cosmos") == pages


def test_what_scores_when_drawn_is_not_listed_under_the_finished_sheet():
    def leads(rules):
        sections = printed_rules.on_one_page(rules)
        return [[lead for lead, _ in lines] for title, lines in sections if title.startswith("Scoring")]

    at_once, finished = leads(dealt("flying_saucer"))
    assert at_once == ["Comet.", "Asteroid belt.", "Flying saucer."] and not set(at_once) & set(finished)
    (finished,) = leads(rulebook.edition("universe", 1))
    assert "Comet." in finished


@needs_poppler
def test_rules_that_compose_are_printed_in_full(qapp, tmp_path):
    (tmp_path / "house.yaml").write_text(HOUSE["composing"])
    text = " ".join(printed(tmp_path, "--rules", tmp_path / "house.yaml"))
    said = (
        "8 points, later 3",
        "No comets at the end",
        "for second place",
        "star's quadrant",
        "For 1 or 2 players",
    )
    assert [words for words in said if words not in text] == []


@pytest.mark.parametrize(
    "arguments",
    ["--game twinkle --key dealt", "game.cosmos --key familiar", "--key familiar --deal 3", "--deal x"],
)
def test_a_key_that_cannot_be_had_is_refused(tmp_path, capsys, arguments):
    with pytest.raises(SystemExit):
        main(["sheet", "-o", str(tmp_path / "kit.pdf"), *arguments.split()])
    assert "argument --" in capsys.readouterr().err


def test_the_command_names_what_is_wrong(qapp, tmp_path, capsys):
    (tmp_path / "other.yaml").write_text("game: twinkle\n")
    assert main(["sheet", "-o", str(tmp_path / "kit.png")]) == 2
    assert main(["sheet", "-o", str(tmp_path / "kit.pdf"), "--rules", str(tmp_path / "other.yaml")]) == 2
    errors = capsys.readouterr().err
    assert "must end in .pdf" in errors and "for twinkle, not universe" in errors
    assert not list(tmp_path.glob("kit*"))
