"""The File, Edit and Examples menus, which bring things in and take them away."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from sigview.files.examples import EXAMPLES
from sigview.ui.columns.renaming import ask_for_names
from sigview.ui.documents.opener import Opener
from sigview.ui.style import preferences
from sigview.ui.style.language import say, tr
from sigview.ui.views.panel_grid import PanelGrid
from sigview.ui.widgets.basic import without_mnemonic
from sigview.ui.window.menu_bar import MenuBar
from sigview.ui.window.session import Session


def add_file_menu(bar: MenuBar, session: Session, grid: PanelGrid) -> None:
    opener, controller, exporter = session.opener, session.document_controller, session.exporter
    menu = bar.addMenu(tr("&File"))
    add = bar.adding_to(menu)
    add("new", tr("New"), opener.new, "Ctrl+N")
    add("open", tr("Open…"), opener.choose_file, "Ctrl+O")
    recent = menu.addMenu(tr("Open recent"))
    recent.setObjectName("recent_files")
    recent.aboutToShow.connect(partial(_list_recent, recent, opener))
    add("import", tr("Import options…"), opener.reconsider, "Ctrl+I")
    menu.addSeparator()
    add("save", tr("Save"), controller.save, "Ctrl+S")
    add("save_as", tr("Save as…"), controller.save_as, "Ctrl+Shift+S")
    menu.addSeparator()
    add("summary", tr("Fit summary"), exporter.show_summary, "Ctrl+T")
    add("predict", tr("Predict for another file…"), exporter.predict_file)
    _add_exports(bar, menu.addMenu(tr("Export")), session, grid)
    menu.addSeparator()
    add("quit", tr("Close"), lambda: grid.window().close(), "Ctrl+Q", "Ctrl+W")


def _add_exports(bar: MenuBar, menu: QMenu, session: Session, grid: PanelGrid) -> None:
    exporter, pictures, add = session.exporter, session.exporter.pictures, bar.adding_to(menu)
    export_view = partial(pictures.export_figure, grid)
    add("export_view", tr("This view as a figure…"), export_view, "Ctrl+E")
    panels = menu.addMenu(tr("A panel as a figure"))
    _list_panels(panels, "export_panel", grid, pictures.export_figure)
    menu.addSeparator()
    add("export_slides", tr("Slides as a PDF…"), pictures.export_slides)
    add("export_training", tr("The training as a GIF…"), pictures.export_training_animation)
    steps = add("export_steps", tr("The steps as a GIF…"), pictures.export_lesson_animation)
    menu.aboutToShow.connect(lambda: steps.setEnabled(session.store.session.is_lesson))
    menu.addSeparator()
    add("export_points", tr("Points with their scores…"), exporter.export_points)
    add("export_script", tr("A Python script…"), exporter.export_script)


def add_edit_menu(bar: MenuBar, session: Session, grid: PanelGrid) -> None:
    history, exporter = session.store.history, session.exporter
    menu = bar.addMenu(tr("&Edit"))
    add = bar.adding_to(menu)
    undo = add("undo", tr("Undo"), history.undo, "Ctrl+Z")
    redo = add("redo", tr("Redo"), history.redo, "Ctrl+Shift+Z", "Ctrl+Y")
    undo.setEnabled(history.canUndo())
    redo.setEnabled(history.canRedo())
    history.canUndoChanged.connect(undo.setEnabled)
    history.canRedoChanged.connect(redo.setEnabled)
    menu.addSeparator()
    add("paste", tr("Paste cells as points"), session.opener.paste, "Ctrl+V")
    add("rename", tr("Rename axes and classes…"), partial(ask_for_names, bar, session.store))
    menu.addSeparator()
    add(
        "copy_view",
        tr("Copy this view"),
        partial(exporter.pictures.copy_figure, grid),
        "Ctrl+Shift+C",
    )
    _list_panels(
        menu.addMenu(tr("Copy a panel")), "copy_panel", grid, exporter.pictures.copy_figure
    )
    add("copy_coefficients", tr("Copy the coefficients"), exporter.copy_coefficients)
    add("copy_latex", tr("Copy the equation as LaTeX"), exporter.copy_latex)


def add_examples_menu(bar: MenuBar, opener: Opener) -> None:
    add = bar.adding_to(bar.addMenu(tr("E&xamples")))
    for name, example in EXAMPLES.items():
        add(f"example_{name}", say(example.title), partial(opener.open_example, example))


def _list_recent(menu: QMenu, opener: Opener) -> None:
    menu.clear()
    for path in preferences.recent_files():
        text = without_mnemonic(f"{path.name}  ({path.parent})")
        menu.addAction(text, partial(opener.open, path))
    if menu.isEmpty():
        menu.addAction(tr("none")).setEnabled(False)


def _list_panels(menu: QMenu, name: str, grid: PanelGrid, act: Callable[..., object]) -> None:
    def fill() -> None:
        menu.clear()
        for panel in grid.shown:
            menu.addAction(panel.accessibleName(), partial(act, panel))

    menu.setObjectName(name)
    menu.aboutToShow.connect(fill)
