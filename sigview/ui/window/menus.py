"""The menus, and with them every keyboard shortcut."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from sigview.files.documents.lessons import lesson_titles
from sigview.messages import LANGUAGES
from sigview.model.state.view_state import MAX_PANELS, PANEL_NAMES
from sigview.ui.state.store import Store
from sigview.ui.style import preferences
from sigview.ui.style.icons import icon
from sigview.ui.style.language import say, tr, translate
from sigview.ui.views.layouts import VIEWS
from sigview.ui.window import file_menus, help_pages
from sigview.ui.window.central_widget import CentralWidget
from sigview.ui.window.menu_bar import MenuBar
from sigview.ui.window.session import Session


def make_menus(session: Session, central: CentralWidget) -> MenuBar:
    bar = MenuBar()
    file_menus.add_file_menu(bar, session, central.grid)
    file_menus.add_edit_menu(bar, session, central.grid)
    _add_view_menu(bar, session, central)
    file_menus.add_examples_menu(bar, session.opener)
    _add_lessons_menu(bar, session, central)
    add = bar.adding_to(bar.addMenu(tr("&Help")))
    show_keys = partial(help_pages.shortcuts, bar, bar.named.values())
    add("shortcuts", tr("Keyboard shortcuts"), show_keys, "F1")
    add("about", tr("About sigview"), partial(help_pages.about, bar))
    for name in ("open", "undo", "redo", "present"):
        bar.named[name].setIcon(icon(name))
        bar.named[name].setIconVisibleInMenu(False)
    return bar


def _add_view_menu(bar: MenuBar, session: Session, central: CentralWidget) -> None:
    store, playback, look = session.store, session.playback, preferences.appearance()
    menu = bar.addMenu(tr("&View"))
    add = bar.adding_to(menu)
    for number, (view, description) in enumerate(VIEWS.items(), 1):
        show = partial(store.show_view, view)
        add(f"show_view_{view}", say(description.title), show, str(number))
    _add_panel_choices(bar, menu.addMenu(tr("Choose the panels")), central)
    menu.addSeparator()
    add("next_panel", tr("Go to the next panel"), central.focus_next_panel, "F6")
    fill = tr("Fill the window with this panel")
    add("fill_window", fill, lambda: central.grid.toggle_fill(central.current_panel()), "M")
    add("refit_axes", tr("Fit to data"), store.reframe, "0")
    add("toggle_controls", tr("Show or hide the controls"), central.toggle_controls, "C")
    training = bar.adding_to(menu.addMenu(tr("Training")))
    training("toggle_training", tr("Play or pause training"), playback.toggle, "P")
    training("training_back", tr("One training step back"), partial(playback.step_by, -1), ",")
    training("training_on", tr("One training step on"), partial(playback.step_by, 1), ".")
    training("training_exact", tr("Back to the exact fit"), playback.back_to_exact, "E")
    menu.addSeparator()
    add("present", tr("Present"), session.presenter.toggle, "F5")
    size = bar.adding_to(menu.addMenu(tr("Text size")))
    size("larger", tr("Larger text"), partial(look.zoom_by, 1), "Ctrl++", "Ctrl+=")
    size("smaller", tr("Smaller text"), partial(look.zoom_by, -1), "Ctrl+-")
    size("usual_size", tr("Usual text size"), partial(look.zoom_by, 0), "Ctrl+0")
    system = {"system": tr("As the system")}
    schemes = system | {"light": tr("Light"), "dark": tr("Dark")}
    _add_choices(bar, menu.addMenu(tr("Theme")), "scheme", schemes)
    _add_choices(bar, menu.addMenu(tr("Language")), "language", system | LANGUAGES)


def _add_panel_choices(bar: MenuBar, menu: QMenu, central: CentralWidget) -> None:
    """Any panels can stand together, which is how a lesson's step gets its own."""
    store, panels = central.store, central.grid.panels
    actions = {
        name: bar.add(menu, f"panel_{name}", say(panels[name].title), partial(_toggle, store, name))
        for name in PANEL_NAMES
        if name in panels
    }

    def tick() -> None:
        on_show = store.view.on_show
        for name, action in actions.items():
            action.setCheckable(True)
            action.setChecked(name in on_show)
            action.setEnabled(len(on_show) > 1 if name in on_show else len(on_show) < MAX_PANELS)

    menu.aboutToShow.connect(tick)


def _toggle(store: Store, panel: str) -> None:
    on_show = store.view.on_show
    panels = [name for name in on_show if name != panel] if panel in on_show else [*on_show, panel]
    if 1 <= len(panels) <= MAX_PANELS:
        store.look(panels=tuple(panels))


def _add_choices(bar: MenuBar, menu: QMenu, setting: str, options: dict[str, str]) -> None:
    look, group = preferences.appearance(), QActionGroup(menu)
    for value, text in options.items():
        action = bar.add(menu, f"{setting}_{value}", text, partial(look.choose, **{setting: value}))
        action.setCheckable(True)
        action.setChecked(getattr(look, setting) == value)
        group.addAction(action)


def _add_lessons_menu(bar: MenuBar, session: Session, central: CentralWidget) -> None:
    band, authoring = central.lesson, central.authoring
    menu = bar.addMenu(tr("&Lessons"))
    add = bar.adding_to(menu)
    for number, (name, title) in enumerate(lesson_titles().items(), 1):
        show, keys = partial(session.opener.open_lesson, name), [f"Ctrl+{number}"] * (number < 10)
        add(f"open_lesson_{name}", f"{number}. {translate(title)}", show, *keys)
    menu.addSeparator()
    add("lesson_next", tr("Next"), partial(band.turn, 1), "PgDown")
    add("lesson_previous", tr("Back"), partial(band.turn, -1), "PgUp")
    add("lesson_answer", tr("Show or hide the answer"), band.toggle_answer, "A")
    add("lesson_words", tr("Show or hide the words"), band.toggle_words, "W")
    add("lesson_reset", tr("Reset this step"), session.store.reset, "R")
    menu.addSeparator()
    writing = menu.addMenu(tr("Write a lesson"))
    add = bar.adding_to(writing)
    add("lesson_add", tr("Add this scene as a step…"), authoring.add_step, "Ctrl+K")
    add("lesson_add_reveal", tr("Add these layers as a reveal…"), authoring.add_reveal, "Ctrl+L")
    add("lesson_edit", tr("Edit this step…"), authoring.edit_step, "F2")
    add("lesson_keep", tr("Keep this scene in this step"), authoring.keep)
    add("lesson_earlier", tr("Move this step earlier"), partial(authoring.move, -1), "Ctrl+PgUp")
    add("lesson_later", tr("Move this step later"), partial(authoring.move, 1), "Ctrl+PgDown")
    add("lesson_remove_reveal", tr("Remove this reveal"), authoring.remove_reveal)
    add("lesson_remove", tr("Remove this step"), authoring.remove_step)
    band.editing_menu.addActions(writing.actions())
