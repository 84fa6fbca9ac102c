import pytest
from PySide6.QtCore import QRectF
from scipy import special

from sigview.model.lessons.derivations import DERIVATIONS
from sigview.model.state.view_state import DerivationLine, Layers
from sigview.ui.style.theme import STAGE_SCALE, set_theme
from sigview.ui.typesetting.derivation_layout import left_of_relation
from sigview.ui.typesetting.derivation_view import DerivationView, live_names_in
from sigview.ui.typesetting.layout import laid_out
from sigview.ui.typesetting.roles import role_colours


def show(app, lines):
    layers = Layers().showing("curve.marker")
    app.store.look(panels=("curve", "derivation"), derivation=lines, layers=layers)
    app.settle()
    return app["derivation"].sheet


def test_lines_keep_their_place_and_the_newest_stands_out(app):
    sheet = show(app, DERIVATIONS["solve_for_p"].lines)
    places = sheet.arrangement.places
    assert len({place.anchor.x() for place in places}) == 1 and sheet.emphasised == 4
    app.store.look(layers=Layers().hiding(*(f"derivation.line_{k}" for k in (3, 4, 5))))
    app.settle()
    assert sheet.showing.lines == {0, 1} and sheet.emphasised == 1
    assert sheet.arrangement.places == places and "sigma" not in sheet.accessibleName()
    app.store.edit_layers(Layers.highlighting, "derivation.line_1")
    app.settle()
    assert sheet.emphasised == 0


def test_it_has_a_column_to_itself_beside_two_plots(app):
    app.store.look(panels=("plane", "curve", "derivation"), derivation=DERIVATIONS["slope"].lines)
    app.settle()
    assert app["derivation"].height() > app["plane"].height() + app["curve"].height()


def test_numbers_follow_a_drag_without_typesetting(app):
    app.store.set(marker=1.0)
    sheet = show(app, (DerivationLine(r"p = \frac{1}{1 + e^{-{{z}}}}", "", "so p is {{p}}"),))
    before, misses = sheet.grab().toImage(), laid_out.cache_info().misses
    app.drag(app["curve"].plot, "marker", (2, 0.5))
    assert sheet.rows[0].value.text == f"so p is {special.expit(2):.3f}"
    assert sheet.grab().toImage() != before and laid_out.cache_info().misses == misses


def test_a_bad_formula_shows_as_typed_and_no_lines_are_explained(app):
    deep = r"\frac{1}{" * 15 + "x" + "}" * 15
    sheet = show(app, (DerivationLine(deep, "w" * 200_000), DerivationLine("$a &= b$")))
    assert sheet.rows[0].reason.text.startswith(deep) and sheet.rows[1].formula.layout.relation
    assert len(sheet.arrangement.places) == 2
    show(app, ())
    assert "no derivation" in app["derivation"].error_label.text()


@pytest.mark.parametrize("name", DERIVATIONS)
def test_each_template_is_readable_beside_a_plot_on_the_stage(qtbot, request, name):
    set_theme(False, STAGE_SCALE, presenting=True)
    request.addfinalizer(lambda: set_theme(False))
    sheet, lines = DerivationView(), DERIVATIONS[name].lines
    qtbot.addWidget(sheet)
    sheet.resize(700, 500)
    sheet.set(lines, dict.fromkeys(live_names_in(lines), "−0.000"), role_colours())
    places, size, _, zoom = sheet.arrangement
    assert zoom == 1 and size >= 22 and sheet.rows[0].reason.size >= 16
    for row, place in zip(sheet.rows, places, strict=True):
        assert "$" not in row.reason.text + row.value.text
        left, top = left_of_relation(row.formula) * size, row.formula.ascent * size
        box = QRectF(-left, -top, row.formula.width * size, row.formula.height * size)
        box.translate(place.anchor)
        assert QRectF(sheet.rect()).contains(place.band) and place.band.contains(box)
        box.adjust(0.01, 0.01, -0.01, -0.01)
        assert not (box.intersects(place.reason) or box.intersects(place.value))
