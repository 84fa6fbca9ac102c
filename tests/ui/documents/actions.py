"""Things that a user does with documents."""

from PySide6.QtWidgets import QApplication


def draw_a_point(app):
    app.click("tool_add")
    app.click_at(app.plane, (4, 3))


def save_as(app, path):
    app.pick_file(path)
    app.menu("save_as")
    return path


def start_command(app, name):
    """Choose a menu entry, and do not wait for the job that it starts."""
    app.window.menus.named[name].trigger()
    QApplication.processEvents()


def is_marked(app):
    return app.window.windowTitle().startswith("•")
