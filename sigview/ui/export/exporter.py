"""The window's commands that take numbers away: a summary, points, predictions and a script."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QWidget

from sigview.files.opening import prepare_to_read
from sigview.files.tables.dialect import Dialect
from sigview.files.writing import protect_tables, readable, write_file
from sigview.messages import Message
from sigview.model.analysis import results
from sigview.model.analysis.points import points
from sigview.model.fitting.fit_result import FitResult
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Predictor
from sigview.ui.documents.document_controller import DocumentController
from sigview.ui.documents.file_dialogs import choose_source, choose_target
from sigview.ui.export.destination import Destination
from sigview.ui.export.picture_exporter import PictureExporter
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style.language import say, tr, translate
from sigview.ui.widgets import dialogs
from sigview.ui.widgets.basic import button


class Exporter:
    """Its modules are imported on first use, so that the window opens sooner."""

    def __init__(
        self,
        window: QWidget,
        store: Store,
        controller: DocumentController,
        tasks: Tasks,
        settle: Callable[[], None],
    ) -> None:
        self._window, self._store, self._tasks = window, store, tasks
        self._destination = Destination(window, store, controller, tasks)
        self.pictures = PictureExporter(window, store, self._destination, settle)

    def show_summary(self) -> None:
        def show(text: str) -> None:
            copy = button("copy_summary", tr("Copy"), partial(self._destination.copy, text))
            save = button("save_summary", tr("Save as…"), partial(self._save_summary, text))
            dialogs.show_text(self._window, "summary", tr("Fit summary"), text, copy, save)

        # Each test takes another fit, so they come only from a view that has them on show.
        tests = "coefficients" in self._store.view.on_show
        self._with_report(lambda result: result.summary(tests, translate), show)

    def _save_summary(self, text: str) -> None:
        write = partial(self._destination.write, make=lambda _: f"{text}\n".encode())
        self._destination.choose(tr("Fit summary"), "_summary.txt", {".txt": "TXT"}, write)

    def copy_coefficients(self) -> None:
        from sigview.files.exports.coefficient_table import coefficient_table

        self._with_report(coefficient_table, self._destination.copy)

    def copy_latex(self) -> None:
        from sigview.files.exports.equation import latex

        self._with_report(latex, self._destination.copy)

    def export_points(self) -> None:
        title = tr("Export points")
        self._destination.choose(title, "_scored.csv", {".csv": "CSV"}, self.write_points)

    def write_points(self, path: Path) -> None:
        scene = self._store.scene
        prepare_to_read()
        self._destination.write(path, lambda _: _scored_points(scene))

    def export_script(self) -> None:
        title = tr("Export Python script")
        self._destination.choose(title, "_fit.py", {".py": "Python"}, self.write_script)

    def write_script(self, path: Path) -> None:
        """The points go beside it, in a file that was not there before."""
        from sigview.files.exports.script import python_script

        scene, path = self._store.scene, path.absolute()

        def make(_: object) -> bytes:
            names = (f"{readable(path.stem)}_points{n or ''}.csv" for n in count())
            table = next(table for table in map(path.with_name, names) if not table.exists())
            script = python_script(results.report(scene), table.name)
            write_file(table, _scored_points(scene))
            return script.encode()

        prepare_to_read()
        self._destination.write(path, make)

    def predict_file(self) -> None:
        self._destination.when_as_asked(self._choose_new_rows)

    def _choose_new_rows(self) -> None:
        if new := choose_source(self._window, tr("Predict for another file"), documents=False):
            name, write = new.with_name(f"{new.stem}_predicted.csv"), self.write_predictions
            title = tr("Save the predictions")
            choose_target(self._window, title, name, {".csv": "CSV"}, partial(write, new))

    def write_predictions(self, new: Path, path: Path) -> None:
        from sigview.files.exports.predictions_csv import predictions_for

        scene, notes = self._store.scene, list[Message]()

        def make(_: object) -> bytes:
            protect_tables(path, [new.name, new.resolve().name])
            content, remarks = predictions_for(results.report(scene), new, Dialect())
            notes.extend(remarks)
            if scene.prediction.temperature != 1 or scene.training.hand:
                notes.append(Message("The predictions are the exact fit’s, at temperature 1."))
            return content

        def remark() -> None:
            if notes:
                dialogs.tell(self._window, "\n".join(map(say, notes)))

        prepare_to_read()
        self._destination.write(path, make, remark, long=True)

    def _with_report(
        self, write: Callable[[FitResult], str], then: Callable[[str], object]
    ) -> None:
        def start() -> None:
            scene = self._store.scene
            self._tasks.run(tr("Fitting…"), lambda _: write(results.report(scene)), then)

        self._destination.when_as_asked(start)


def _scored_points(scene: Scene) -> bytes:
    """The scores are the exact fit's, with the scene's temperature and threshold."""
    from sigview.files.exports.points_csv import points_csv

    exact = Predictor(scene.data, scene.model, temperature=scene.prediction.temperature)
    return points_csv(points(scene.data), results.displayed(exact).classifier, scene.decision)
