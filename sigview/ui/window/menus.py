"""The menus, and with them every keyboard shortcut."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from sigview.files.documents.lessons import lesson_paths, read_lesson
from sigview.files.examples import EXAMPLES
from sigview.messages import LANGUAGES
from sigview.model.document import EditSession
from sigview.ui.lessons import step_editor
from sigview.ui.style import preferences
from sigview.ui.style.icons import icon
from sigview.ui.style.language import say, tr, translate
from sigview.ui.views.panel_grid import VIEWS
from sigview.ui.widgets.basic import without_mnemonic
from sigview.ui.window import help_pages

if TYPE_CHECKING:
    from sigview.ui.window.main_window import Window


class Menus(QMenuBar):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._central, self._session = window, window.central, window.session
        self.named: dict[str, QAction] = {}
        self._file_menu(self.addMenu(tr("&File")))
        self._edit_menu(self.addMenu(tr("&Edit")))
        self._view_menu(self.addMenu(tr("&View")))
        self._examples_menu(self.addMenu(tr("E&xamples")))
        self._lessons_menu(self.addMenu(tr("&Lessons")))
        menu = self.addMenu(tr("&Help"))
        self._add(
            menu,
            "shortcuts",
            tr("Keyboard shortcuts"),
            lambda: help_pages.shortcuts(window, self.named.values()),
            "F1",
        )
        self._add(menu, "about", tr("About sigview"), lambda: help_pages.about(window))
        # The window has the actions too, so that their keys work while the menu bar is hidden.
        window.addActions(list(self.named.values()))
        for name in ("open", "undo", "redo", "present"):
            self.named[name].setIcon(icon(name))
            self.named[name].setIconVisibleInMenu(False)

    def _add(
        self, menu: QMenu, name: str, text: str, act: Callable[[], object], *keys: str
    ) -> QAction:
        action = QAction(without_mnemonic(text), self)
        action.setObjectName(name)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: act())
        menu.addAction(action)
        self.named[name] = action
        return action

    def _file_menu(self, menu: QMenu) -> None:
        opener, document_controller, exporter = (
            self._session.opener,
            self._session.document_controller,
            self._session.exporter,
        )
        add = partial(self._add, menu)
        add("new", tr("New"), opener.new, "Ctrl+N")
        add("open", tr("Open…"), opener.choose_file, "Ctrl+O")
        recent = menu.addMenu(tr("Open recent"))
        recent.setObjectName("recent_files")
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        add("import", tr("Import options…"), opener.reconsider, "Ctrl+I")
        menu.addSeparator()
        add("save", tr("Save"), document_controller.save, "Ctrl+S")
        add("save_as", tr("Save as…"), document_controller.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        add("summary", tr("Fit summary"), exporter.show_summary, "Ctrl+T")
        add(
            "export_view",
            tr("Export this view as a figure…"),
            lambda: exporter.export_figure(self._central.stage),
            "Ctrl+E",
        )
        self._panel_menu(
            menu.addMenu(tr("Export a panel as a figure")), "export_panel", exporter.export_figure
        )
        add("export_points", tr("Export points with their scores…"), exporter.export_points)
        add("export_script", tr("Export a scikit-learn script…"), exporter.export_script)
        menu.addSeparator()
        add("quit", tr("Close"), self._window.close, "Ctrl+Q", "Ctrl+W")

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in preferences.recent_files():
            text = without_mnemonic(f"{path.name}  ({path.parent})")
            menu.addAction(text, partial(self._session.opener.open, path))
        if menu.isEmpty():
            menu.addAction(tr("none")).setEnabled(False)

    def _panel_menu(self, menu: QMenu, name: str, act: Callable[..., object]) -> None:
        def fill() -> None:
            menu.clear()
            for panel in self._central.stage.shown:
                menu.addAction(panel.accessibleName(), partial(act, panel))

        menu.setObjectName(name)
        menu.aboutToShow.connect(fill)

    def _edit_menu(self, menu: QMenu) -> None:
        history, exporter = self._session.store.history, self._session.exporter
        add = partial(self._add, menu)
        undo, redo = (
            add("undo", tr("Undo"), history.undo, "Ctrl+Z"),
            add("redo", tr("Redo"), history.redo, "Ctrl+Shift+Z", "Ctrl+Y"),
        )
        undo.setEnabled(history.canUndo())
        redo.setEnabled(history.canRedo())
        history.canUndoChanged.connect(undo.setEnabled)
        history.canRedoChanged.connect(redo.setEnabled)
        menu.addSeparator()
        add("paste", tr("Paste cells as points"), self._session.opener.paste, "Ctrl+V")
        menu.addSeparator()
        add(
            "copy_view",
            tr("Copy this view"),
            lambda: exporter.copy_figure(self._central.stage),
            "Ctrl+Shift+C",
        )
        self._panel_menu(menu.addMenu(tr("Copy a panel")), "copy_panel", exporter.copy_figure)
        add("copy_coefficients", tr("Copy the coefficients"), exporter.copy_coefficients)
        add("copy_latex", tr("Copy the equation as LaTeX"), exporter.copy_latex)

    def _view_menu(self, menu: QMenu) -> None:
        desk, playback, look = self._central, self._session.playback, preferences.appearance()
        add = partial(self._add, menu)
        for number, (view, layout) in enumerate(VIEWS.items(), 1):
            add(f"show_view_{view}", say(layout.title), partial(desk.show_view, view), str(number))
        menu.addSeparator()
        add("next_panel", tr("Go to the next panel"), desk.focus_next_panel, "F6")
        add(
            "fill_window",
            tr("Fill the window with this panel"),
            lambda: desk.current_panel().toggle_fill(),
            "M",
        )
        add("refit_axes", tr("Fit to data"), self._session.store.reframe, "0")
        add(
            "toggle_controls",
            tr("Show or hide the controls"),
            desk.toggle_controls,
            "C",
        )
        training = partial(self._add, menu.addMenu(tr("Training")))
        training("toggle_training", tr("Play or pause training"), playback.toggle, "P")
        training("training_back", tr("One training step back"), partial(playback.step_by, -1), ",")
        training("training_on", tr("One training step on"), partial(playback.step_by, 1), ".")
        training("training_exact", tr("Back to the exact fit"), playback.back_to_exact, "E")
        menu.addSeparator()
        add("present", tr("Present"), self._window.toggle_presenting, "F5")
        add("larger", tr("Larger text"), partial(look.zoom_by, 1), "Ctrl++", "Ctrl+=")
        add("smaller", tr("Smaller text"), partial(look.zoom_by, -1), "Ctrl+-")
        add("usual_size", tr("Usual text size"), partial(look.zoom_by, 0), "Ctrl+0")
        system = {"system": tr("As the system")}
        self._choices(
            menu.addMenu(tr("Theme")), "scheme", system | {"light": tr("Light"), "dark": tr("Dark")}
        )
        self._choices(menu.addMenu(tr("Language")), "language", system | LANGUAGES)

    def _choices(self, menu: QMenu, setting: str, options: dict[str, str]) -> None:
        look, group = preferences.appearance(), QActionGroup(menu)
        for value, text in options.items():
            action = self._add(
                menu, f"{setting}_{value}", text, partial(look.choose, **{setting: value})
            )
            action.setCheckable(True)
            action.setChecked(getattr(look, setting) == value)
            group.addAction(action)

    def _examples_menu(self, menu: QMenu) -> None:
        for name, example in EXAMPLES.items():
            self._add(
                menu,
                f"example_{name}",
                say(example.title),
                partial(self._session.opener.open_example, example),
            )

    def _lessons_menu(self, menu: QMenu) -> None:
        window, band, store = self._window, self._central.lesson, self._session.store
        add = partial(self._add, menu)
        for number, name in enumerate(lesson_paths(), 1):
            keys = [f"Ctrl+{number}"] if number < 10 else []
            add(
                f"open_lesson_{name}",
                translate(read_lesson(name).title),
                partial(self._session.opener.open_lesson, name),
                *keys,
            )
        menu.addSeparator()
        add("lesson_next", tr("Next step"), partial(band.turn, 1), "PgDown")
        add("lesson_previous", tr("Previous step"), partial(band.turn, -1), "PgUp")
        add("lesson_answer", tr("Show or hide the answer"), band.toggle_answer, "A")
        add("lesson_reset", tr("Reset this step"), store.reset, "R")
        menu.addSeparator()

        def revise(change: Callable[[EditSession], EditSession]) -> Callable[[], None]:
            return lambda: store.commit(change(store.as_seen()))

        add(
            "lesson_add",
            tr("Add this scene as a step…"),
            partial(step_editor.add_step, window, store),
            "Ctrl+K",
        )
        add(
            "lesson_edit",
            tr("Edit this step…"),
            partial(step_editor.edit_step, window, store),
            "F2",
        )
        add("lesson_keep", tr("Keep this scene in this step"), revise(EditSession.keep))
        add(
            "lesson_earlier",
            tr("Move this step earlier"),
            revise(lambda work: work.move(-1)),
            "Ctrl+PgUp",
        )
        add(
            "lesson_later",
            tr("Move this step later"),
            revise(lambda work: work.move(1)),
            "Ctrl+PgDown",
        )
        add("lesson_remove", tr("Remove this step"), revise(EditSession.remove))
