from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from sigview.model.lessons.markup import MAX_CHARACTERS
from sigview.ui.style.theme import theme
from sigview.ui.typesetting.formula import typeset
from sigview.ui.typesetting.layout import laid_out
from sigview.ui.typesetting.notes import NoteView
from sigview.ui.typesetting.prose import Prose

pytestmark = pytest.mark.usefixtures("qapp")


def pixels(prose, width=400):
    image = QImage(width, 200, QImage.Format.Format_RGB32)
    image.fill(0xFFFFFF)
    with QPainter(image) as painter:
        prose.paint(painter, 0, 0, width)
    return np.frombuffer(image.constBits(), np.uint32).reshape(200, width) & 0xFFFFFF


def svg(prose):
    generator, buffer = QSvgGenerator(), QBuffer()
    generator.setOutputDevice(buffer)
    with QPainter(generator) as painter:
        prose.paint(painter, 0, 0, 400)
    return ElementTree.fromstring(buffer.data().data())


def nested(depth, core="x"):
    return "$" + r"\frac{1}{" * depth + core + "}" * depth + "$"


@pytest.mark.parametrize(
    "text",
    [
        nested(15),
        "$" + r"\left(" * 30 + "x" + r"\right)" * 30 + "$",
        "$" + r"\sqrt" * 150 + " x$",
        r"$\def\a{\a\a}\a$",
        r"$\left(\rule{1em}{99999999em}\right)$",
        r"$\frac{$",
        "$" + "x" * 1001 + "$",
        "<b>age<30</b> &amp; {{nothing}}",
    ],
    ids=range(8),
)
def test_what_cannot_be_typeset_shows_as_typed(text):
    assert Prose([text], 14).text == text


def test_many_hard_formulas_share_one_allowance():
    formulas = [nested(6, str(k)) for k in range(90)]
    shown = Prose([" ".join(formulas)], 14).text
    assert formulas[0] not in shown and shown.endswith(" ".join(formulas[20:]))


def test_an_endless_word_is_broken_into_lines_and_cut_at_the_limit():
    prose = Prose(["w" * 200_000], 14)
    assert prose.text == "w" * MAX_CHARACTERS + "…"
    assert 300 < prose.widest_line(400) <= 400


def test_a_figure_holds_real_text_and_vector_formulas():
    text = "The odds\x1b are {{odds}}: " + r"$\frac{p}{\text{几率 tỉ số <&}} = {{odds}}$"
    root = svg(Prose([("Try:", text)], 14, words={"odds": "3.00"}))
    found = [element.text.strip() for element in root.iterfind(".//{*}text")]
    assert " ".join(found).split() == [
        "Try:",
        "The",
        "odds",
        "are",
        "3.00:",
        "几率",
        "tỉ",
        "số",
        "<&",
        "3.00",
    ]
    assert "The odds  are 3.00:" in found
    assert root.findall(".//{*}path") and not root.findall(".//{*}image")


def test_a_display_formula_is_centred_on_a_line_of_its_own():
    inked = np.flatnonzero((pixels(Prose(["$$a = b$$"], 20)) != 0xFFFFFF).any(axis=0))
    assert (inked[0] + inked[-1]) / 2 == pytest.approx(200, abs=3)
    assert Prose(["so $$a$$ then"], 20).height(400) > 2.5 * Prose(["so $a$ then"], 20).height(400)


def test_a_term_takes_the_colour_of_its_role():
    painted = pixels(Prose([r"$\textcolor{class1}{M} \textcolor{model}{M} M$"], 60))
    for colour in (theme().classes[1], theme().accent, theme().ink):
        assert (painted == int(colour[1:], 16)).any()


def test_a_live_word_in_a_formula_changes_without_typesetting():
    prose = Prose([r"$\frac{{{p}}}{2}$"], 20, words={"p": "0.125"})
    before, misses = pixels(prose), laid_out.cache_info().misses
    assert prose.set_words({"p": "0.871", "z": "1"}) and not prose.set_words({"p": "0.871"})
    assert (pixels(prose) != before).any() and laid_out.cache_info().misses == misses


def test_a_formula_knows_where_its_equals_sign_is():
    short, long, bare = (typeset(f"{left} = c", 20, "black") for left in ("a", "a + b", ""))
    assert bare.layout.relation < short.layout.relation < long.layout.relation
    assert typeset(r"\sum_{i=1}^n x", 20, "black").layout.relation is None


@given(st.lists(st.sampled_from([*"$$$\\{}^_& \nx中😀", r"\frac", r"\text", "{{p}}", r"\left("])))
def test_no_text_fails_or_overflows(parts):
    prose = Prose(["".join(parts)], 14, words={"p": "0.5"})
    svg(prose)
    assert prose.widest_line(120) < 200  # spaces may hang past the end of a line


def test_the_widget_follows_live_words_and_scrolls_when_it_must(qtbot):
    view = NoteView()
    qtbot.addWidget(view)
    view.resize(300, 60)
    view.show()
    view.set_paragraphs("w is {{w}}.", ("Answer:", ""))
    view.set_words({"w": "1.42"})
    assert view.accessibleName() == "w is 1.42." and not view.verticalScrollBar().maximum()
    view.set_paragraphs("w is {{w}}. " * 40, size=24)
    assert view.prose.text.startswith("w is 1.42.") and view.verticalScrollBar().maximum()
