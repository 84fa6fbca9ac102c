from PySide6.QtGui import QAction
from PySide6.QtTest import QTest

from sigview.model.lessons.derivations import DERIVATIONS
from sigview.model.state.view_state import DerivationLine


def open_editor(app):
    app.menu("lesson_edit")
    editor = app["step_editor"]
    editor.tabs.setCurrentWidget(editor.derivation)
    app.settle()
    return editor


def use(editor, name):
    editor.findChild(QAction, f"template_{name}").trigger()


def test_a_template_brings_its_panel_and_a_reveal_for_each_line(app):
    editor = open_editor(app)
    use(editor, "gradient")
    use(editor, "slope")
    app.click("line_by_line")
    editor.accept()
    app.settle()
    assert app.store.view.derivation == DERIVATIONS["slope"].lines
    for count in range(1, 5):
        assert app["derivation"].sheet.showing.lines == set(range(count))
        app.keys("PgDown")


def test_an_author_writes_lines_and_a_template_never_replaces_them(app, qtbot):
    editor = open_editor(app)
    app.click("add_line")
    QTest.keyClicks(app["line_1_formula"], "a = b")
    QTest.keyClicks(app["line_1_value"], "{{threshold}}")
    preview = editor.derivation.preview
    qtbot.waitUntil(lambda: [row.value.text for row in preview.rows] == ["0.5"])
    assert app.store.draft.steps[0].view.derivation
    use(editor, "odds_ratio")
    app.settle()
    app.click("line_2_remove")
    app.click("line_1_insert")
    editor.accept()
    own = DerivationLine("a = b", "", "{{threshold}}")
    assert app.store.view.derivation == (own, *DERIVATIONS["odds_ratio"].lines[1:])


def test_a_live_number_is_inserted_from_the_menu(app):
    app.menu("lesson_edit")
    app["step_editor"].findChild(QAction, "live_odds_ratio[x₂]").trigger()
    assert app["step_note"].toPlainText() == "{{odds_ratio[x₂]}}"
    app["step_editor"].accept()
