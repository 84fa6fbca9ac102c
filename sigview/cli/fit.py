"""Fit a classifier to a table and print the result."""

import argparse
import os
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from sigview.cli import options
from sigview.cli.output import say, warn, with_flag
from sigview.files.opening import load_table
from sigview.messages import InputError
from sigview.model.fitting.description import row_notes
from sigview.model.fitting.fit_dataset import METHODS, fit_dataset
from sigview.model.fitting.fit_result import FitResult
from sigview.model.fitting.model_spec import Model
from sigview.model.table.dataset import Dataset
from sigview.model.table.selecting import Selected


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a table or a .sigview document")
    options.add_table_arguments(parser)
    options.add_model_arguments(parser).add_argument("--model", choices=METHODS, default="logistic")
    add = parser.add_argument_group("the result").add_argument
    add("--json", action="store_true", help="print one JSON object")
    add("--tests", action="store_true", help="add a likelihood-ratio test for each term")
    add("--predict", metavar="NEW", type=Path, help="a table of new rows to predict; needs -o")
    add("-o", "--output", metavar="OUT.csv", type=Path, help="where the predictions go")


class _Start(NamedTuple):
    """The points, and the settings that hold unless an option says otherwise."""

    data: Selected | Dataset
    model: Model
    threshold: float
    notes: list[str]


def run(arguments: argparse.Namespace) -> int:
    _check_output(arguments)
    start = _read(arguments)
    notes = list(start.notes)
    try:
        result = _fit(start, arguments)
        if arguments.predict:
            notes += _predict(result, arguments)
    except InputError:
        warn(notes)  # A wrong guess about the table is a likely cause.
        raise
    if arguments.json:
        from sigview.files.exports.json_report import as_json

        rows = [] if result.selected is None else row_notes(result.selected)
        warn([*notes, *rows, *result.why_no_fit])
        say(as_json(result, arguments.tests).split("\n"))
    else:
        say([*result.summary(arguments.tests).split("\n"), *[""] * bool(notes), *notes])
    return 0


def _read(arguments: argparse.Namespace) -> _Start:
    request = options.request_of(arguments)
    if arguments.file.suffix.lower() != ".sigview":
        # Polars would keep freed memory for a second, which is just when the fit needs it.
        os.environ.setdefault("_RJEM_MALLOC_CONF", "dirty_decay_ms:0,muzzy_decay_ms:0")
        opened = load_table(arguments.file, request)
        return _Start(opened.selected, Model(opened.positive), 0.5, [*map(with_flag, opened.notes)])
    from sigview.files.documents.loading import load
    from sigview.files.documents.overriding import overridden
    from sigview.model.analysis.results import rows_of

    scene = overridden(load(arguments.file, request), request, {}).document.steps[0].scene
    model = scene.model if arguments.model == "logistic" else Model(scene.positive)
    threshold = scene.prediction.threshold if len(scene.classes) == 2 else 0.5
    note = "The points, and each setting that was not given, are the document's first step's."
    return _Start(rows_of(scene.data), model, threshold, [note])


def _fit(start: _Start, arguments: argparse.Namespace) -> FitResult:
    settings = options.settings_of(arguments)
    threshold = settings.pop("threshold", start.threshold)
    model = replace(start.model, **settings)
    if arguments.tests and (model.l2 or arguments.model != "logistic"):
        raise InputError("Likelihood-ratio tests need a logistic model without a penalty.")
    return fit_dataset(start.data, model, arguments.model, threshold)


def _check_output(arguments: argparse.Namespace) -> None:
    output: Path | None = arguments.output
    if (output is None) != (arguments.predict is None):
        raise InputError("Give both --predict NEW and -o OUT.csv, or neither.")
    if output is None:
        return
    for own in (arguments.file, arguments.predict):
        if os.path.exists(output) and os.path.exists(own) and output.samefile(own):  # noqa: PTH110
            raise InputError(
                "“{name}” is your own table, which is never written to. Choose another name.",
                name=output.name,
            )
    if output.suffix.lower() != ".csv":
        raise InputError("The name of the file of predictions must end in .csv.")


def _predict(result: FitResult, arguments: argparse.Namespace) -> list[str]:
    from sigview.files.exports.predictions_csv import predictions_for
    from sigview.files.writing import protect_tables, write_file

    protect_tables(arguments.output, [result.dataset.name])
    content, notes = predictions_for(
        result, arguments.predict, options.request_of(arguments).dialect
    )
    write_file(arguments.output, content)
    return [*map(str, notes), f"The predictions are in “{arguments.output}”."]
