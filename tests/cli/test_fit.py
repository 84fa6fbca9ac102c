"""The `sigview fit` command."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
import statsmodels.api as sm

from sigview.cli import main
from sigview.files.documents.storage import read_document
from sigview.model import results
from tests.files.samples import HEADER, ROWS, text_of


@pytest.fixture
def fit(tmp_path, capsys):
    def run(text, *options, encoding="utf-8"):
        path = tmp_path / "data.csv"
        path.write_bytes(text.encode(encoding))
        return main(["fit", str(path), *options]), *capsys.readouterr()

    return run


def test_json_matches_statsmodels(fit):
    x = sm.add_constant(np.array([row[:2] for row in ROWS], dtype=float))
    peer = sm.Logit([row[2] == "yes" for row in ROWS], x).fit(disp=False)
    status, out, err = fit(text_of() + "1,,no\n", "--json")
    report = json.loads(out, parse_constant=pytest.fail)
    assert status == 0
    assert [report["intercept"], *report["coefficients"]] == pytest.approx(peer.params)
    assert report["standard_errors"] == pytest.approx(peer.bse)
    assert report["log_likelihood"] == pytest.approx(peer.llf)
    assert [*report["features"], report["label"]] == HEADER
    assert (report["positive"], report["rows_used"], report["rows_skipped"]) == ("yes", 40, 1)
    assert "line 42: “salary” is missing." in err


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--x 2 --positive NO", {"features": ["salary"], "positive": "no"}),
        ("--x hours --degree 2 --l2 1", {"terms": ["hours", "hours²"], "standard_errors": None}),
        ("--model lda", {"model": "lda", "standard_errors": None}),
        ("--no-header --separator comma", {"features": ["x1", "x2"], "rows_skipped": 1}),
    ],
)
def test_options(fit, options, expected):
    report = json.loads(fit(text_of(), "--json", *options.split())[1])
    assert {key: report[key] for key in expected} == expected


def test_guesses_are_named(fit):
    rows = [[row[2], str(i // 2 % 2), *row[:2], str(i * i % 17)] for i, row in enumerate(ROWS)]
    header = ["考试是否通过", "b", "每天学习时间", "每月工资收入", "e"]
    _, out, err = fit(text_of([header, *rows]), encoding="gbk")
    assert "The label is guessed to be “考试是否通过”. Other candidates, for --label: b, e." in out
    assert "Columns left out, for --x: b, e." in out
    assert "GB" in err
    assert "--encoding" in err


def test_an_ambiguity_names_the_flag_that_settles_it(fit):
    text = "x\tlabel\n1,234\ta\n5,678\tb\n"
    status, out, err = fit(text)
    assert (status, out) == (2, "")
    assert "--decimal" in err
    status, out, _ = fit(text, "--decimal", "comma")
    assert status == 0
    assert "Complete separation" in out


def test_a_bad_separator_is_a_usage_error(fit):
    with pytest.raises(SystemExit, match="2"):
        fit(text_of(), "--separator", "::")


def test_libraries_load_late_and_an_ascii_console_is_enough(tmp_path):
    path = tmp_path / "data.csv"
    path.write_text(text_of([["密度", "Lương", "z"], *ROWS]), encoding="utf-8")
    program = (
        "import sys, sigview.cli.fit\n"
        "assert not {'polars', 'chardet', 'fastexcel'} & set(sys.modules)\n"
        "assert sigview.cli.main(['fit', sys.argv[1]]) == 0\n"
        "assert not {'PySide6', 'fastexcel'} & set(sys.modules)\n"
    )
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    run = subprocess.run(
        [sys.executable, "-c", program, path], capture_output=True, env=environment
    )
    assert run.returncode == 0, run.stderr
    assert rb"\u5bc6\u5ea6" in run.stdout


def test_a_document_gives_its_first_steps_points(pytestconfig, capsys):
    path = pytestconfig.rootpath / "tests" / "files" / "format_1.sigview"
    scene = read_document(path).steps[0].scene
    assert main(["fit", str(path), "--json"]) == 0
    assert "--degree 2 --l2 0.5" in capsys.readouterr().err
    assert main(["fit", str(path), "--json", "--degree", "2", "--l2", "0.5"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["coefficients"] == pytest.approx(results.report(scene).coefficients)


def test_a_reader_that_stops_early_gets_no_traceback(tmp_path):
    path = tmp_path / "data.csv"
    path.write_text(text_of())
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "sigview", "fit", path]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, timeout=60)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_column_of_text_is_named_when_passed_over(fit):
    rows = [[f"4:{i}0", *row] for i, row in enumerate(ROWS)]
    assert "constant or empty): time." in fit(text_of([["time", *HEADER], *rows]))[1]
