"""Taking things away: figures, points, coefficients and a script."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QApplication, QSpinBox, QWidget

from sigview.files.exports import report
from sigview.files.exports.figure_formats import FIGURE_SUFFIXES, LONGEST_SIDE, SHORTEST_SIDE
from sigview.files.opening import origin_of
from sigview.messages import InputError
from sigview.model import results
from sigview.model.fitting.fit_result import FitResult
from sigview.model.points import points
from sigview.model.scene import Scene, Snapshot
from sigview.ui.documents.document_controller import DocumentController
from sigview.ui.documents.saving import choose_target, write_file
from sigview.ui.export import figures
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style.language import tr, translate
from sigview.ui.widgets import dialogs
from sigview.ui.widgets.basic import column, label, named, row


class Exporter(QObject):
    def __init__(
        self,
        window: QWidget,
        store: Store,
        document_controller: DocumentController,
        tasks: Tasks,
        settle: Callable[[], None],
    ) -> None:
        """`settle` returns once the panels are exact."""
        super().__init__(window)
        self._window, self._store, self._document_controller, self._tasks = (
            window,
            store,
            document_controller,
            tasks,
        )
        self._settle = settle

    def copy_figure(self, widget: QWidget) -> None:
        self._settle()
        QApplication.clipboard().setImage(figures.image_of(widget, widget.size() * 2))
        self._document_controller.said.emit(tr("Copied to the clipboard"))

    def export_figure(self, widget: QWidget) -> None:
        def chosen(path: Path) -> None:
            if path.suffix.lower() == ".png":
                self._ask_size(widget, lambda size: self.write_figure(widget, path, size))
            else:
                self.write_figure(widget, path, widget.size())

        kinds = {suffix: suffix[1:].upper() for suffix in FIGURE_SUFFIXES}
        name = self._store.view if widget.objectName() == "stage" else widget.objectName()
        choose_target(
            self._window,
            tr("Export figure"),
            self._document_controller.suggestion(f"_{name}"),
            kinds,
            chosen,
        )

    def write_figure(self, widget: QWidget, path: Path, size: QSize) -> None:
        self._settle()
        if path.suffix.lower() == ".png":
            image = figures.image_of(widget, size)
            self._write(path, lambda: write_file(path, figures.png_of(image)))
        else:
            content = figures.figure_of(widget, path.suffix.lower(), size)
            self._write(path, lambda: write_file(path, content))

    def _ask_size(self, widget: QWidget, then: Callable[[QSize], object]) -> None:
        made = dialogs.dialog(self._window, "figure_size", tr("Size of the figure"))
        shape = widget.size()
        largest = shape.scaled(LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        width = named(QSpinBox(), "figure_width", tr("Width"))
        height = named(QSpinBox(), "figure_height", tr("Height"))
        width.setRange(SHORTEST_SIDE, largest.width())
        height.setRange(SHORTEST_SIDE, largest.height())

        def follow(box: QSpinBox, value: float) -> None:
            with QSignalBlocker(box):
                box.setValue(round(value))

        width.valueChanged.connect(
            lambda value: follow(height, value * shape.height() / shape.width())
        )
        height.valueChanged.connect(
            lambda value: follow(width, value * shape.width() / shape.height())
        )
        width.setValue(2 * shape.width())
        made.accepted.connect(lambda: then(QSize(width.value(), height.value())))
        dialogs.open_with(
            made, column(row(width, label("×"), height, label(tr("pixels")), spacing=8)), tr("Save")
        )

    def export_points(self) -> None:
        suggestion = self._document_controller.suggestion("_scored.csv")
        choose_target(
            self._window, tr("Export points"), suggestion, {".csv": "CSV"}, self.write_points
        )

    def write_points(self, path: Path) -> None:
        scene = self._store.scene
        self._write(path, lambda: write_file(path, _scored_points(scene)))

    def export_script(self) -> None:
        title, suggestion = (
            tr("Export scikit-learn script"),
            self._document_controller.suggestion("_fit.py"),
        )
        choose_target(self._window, title, suggestion, {".py": "Python"}, self.write_script)

    def write_script(self, path: Path) -> None:
        """With the points beside it, in a file that was not there before."""
        from sigview.files.exports.script import sklearn_script

        scene = self._store.scene

        def write() -> None:
            tables = (path.with_name(f"{path.stem}_points{n or ''}.csv") for n in count())
            table = next(table for table in tables if not table.exists())
            script = sklearn_script(results.report(scene), table.name)
            write_file(table, _scored_points(scene))
            write_file(path, script.encode())

        self._write(path, write)

    def copy_coefficients(self) -> None:
        self._with_report(report.coefficient_table, self._copy)

    def copy_latex(self) -> None:
        self._with_report(report.latex, self._copy)

    def show_summary(self) -> None:
        title = tr("Fit summary")
        self._with_report(
            partial(report.summary, translate=translate),
            lambda text: dialogs.show_text(self._window, "summary", title, text),
        )

    def _with_report(
        self, write: Callable[[FitResult], str], then: Callable[[str], object]
    ) -> None:
        scene = self._store.scene
        self._tasks.run(tr("Fitting…"), lambda _: write(results.report(scene)), then)

    def _copy(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self._document_controller.said.emit(tr("Copied to the clipboard"))

    def _write(self, path: Path, write: Callable[[], None]) -> None:
        origins = filter(None, (origin_of(step.scene) for step in self._store.work.document.steps))
        tables = [origin.source for origin in origins if isinstance(origin.source, Path)]

        def job(_: object) -> None:
            if path.exists() and any(table.exists() and path.samefile(table) for table in tables):
                raise InputError(
                    "“{name}” is your own table, which is never written to. Choose another name.",
                    name=path.name,
                )
            write()

        done = tr("Saved {name}", name=path.name)
        self._tasks.run(
            tr("Saving…"),
            job,
            lambda _: self._document_controller.said.emit(done),
            cancellable=False,
        )


def _scored_points(scene: Scene) -> bytes:
    """From the exact fit, with the scene's temperature and threshold."""
    from sigview.files.exports.points_csv import points_csv

    data = points(scene.data)
    scores = results.shown(Snapshot(replace(scene, hand=None))).classifier.scores(data.x)
    return points_csv(data, scores, scene.positive, scene.decision.predict(scores))
