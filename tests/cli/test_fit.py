"""The `sigview fit` command."""

import csv
import json
import os
import re
import shlex
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf

from sigview.cli import main
from sigview.files.documents.storage import read_document
from sigview.model.analysis import results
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
    _, out, _ = fit(text_of([header, *rows]), encoding="gbk")
    assert "“考试是否通过”. Other candidates: b, e. To change that, use --label." in out
    assert re.search("left out: b, e. .*--x", out)
    assert re.search("GB.* is a guess.*--encoding", out)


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


def test_libraries_load_late_and_a_pipe_gets_utf_8(tmp_path):
    path = tmp_path / "data.csv"
    path.write_text(text_of([["密度", "Lương", "z"], *ROWS]), encoding="utf-8")
    program = (
        "import sys, sigview.cli.fit\n"
        "assert not {'polars', 'chardet', 'fastexcel'} & set(sys.modules)\n"
        "assert sigview.cli.main(['fit', sys.argv[1]]) == 0\n"
        "assert not {'PySide6', 'fastexcel', 'sigview.model.state.scene'} & set(sys.modules)\n"
    )
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    run = subprocess.run(
        [sys.executable, "-c", program, path], capture_output=True, env=environment
    )
    assert run.returncode == 0, run.stderr
    assert "z ~ 密度 + Lương" in run.stdout.decode("utf-8")


def test_a_document_gives_its_first_steps_points_and_model(pytestconfig, capsys):
    path = pytestconfig.rootpath / "tests" / "files" / "format_1.sigview"
    scene = read_document(path).steps[0].scene
    assert main(["fit", str(path), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["degree"], printed["l2"]) == (2, 0.5)
    np.testing.assert_allclose(printed["coefficients"], results.report(scene).coefficients)
    assert main(["fit", str(path), "--json", "--degree", "1"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["degree"], printed["l2"], len(printed["terms"])) == (1, 0.5, 2)
    assert main(["fit", str(path), "--json", "--model", "lda"]) == 0
    assert main(["fit", str(path), "--where", "a > 1"]) == 2
    assert "“where”" in capsys.readouterr().err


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


@pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full and a POSIX shell.")
@pytest.mark.parametrize("words", ["fit data.csv", "fit --help", "lessons"])
@pytest.mark.parametrize(("redirect", "cause"), [(">/dev/full", "No space"), (">&-", "closed")])
def test_a_full_or_closed_output_is_named(tmp_path, words, redirect, cause):
    (tmp_path / "data.csv").write_text(text_of())
    command = f"{shlex.quote(sys.executable)} -m sigview {words} {redirect}"
    done = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2
    assert re.fullmatch(f"sigview: .*{cause}.*\n", done.stderr)


@pytest.mark.parametrize("options", [[], ["--json"], ["--x", "absent"], ["--positive", "absent"]])
def test_control_characters_never_reach_the_terminal(fit, options):
    rows = [[*row[:2], f"{row[2]}\x1b]0;t\x07"] for row in ROWS]
    _, out, err = fit(text_of([["a\x1b[2J", "b\x9b\u202e", "z"], *rows]), *options)
    assert (out + err).replace("\n", "").isprintable()
    assert r"\u001b" in out + err
    if options == ["--json"]:
        assert json.loads(out)["features"][0] == "a\x1b[2J"


@pytest.fixture
def clinic():
    random = np.random.RandomState(1)
    frame = pd.DataFrame(
        {
            "age": random.normal(50, 10, 300).round(1),
            "site": random.choice(["east", "north", "south"], 300),
            "year": random.randint(2018, 2022, 300),
        }
    )
    z = (frame.age - 50) / 8 + (frame.site == "north")
    return frame.assign(ill=(random.logistic(size=300) < z).astype(int))


def test_the_summary_stands_alone(fit, clinic):
    clinic.loc[[3, 4, 5, 9], "age"] = 999
    options = "--x age --x site --factor site=north --missing 999 --where year>2018 --l2 2"
    status, out, _ = fit(clinic.assign(year=2019).to_csv(index=False), *options.split())
    assert status == 0
    for fact in (
        "Logistic regression, L2 penalty 2: ill ~ age + site",
        "296 rows used",
        "Rows skipped: 4",
        "year > 2018",
        "Positive class: 1",
        "Reference levels: site = north",
        "Skipped lines 5–7, 11: “999” in “age” stands for no value.",
    ):
        assert fact in out


def test_test_rows_are_scored_at_the_threshold(fit, clinic):
    options = "--x age --x site --test year=2021 --threshold 0.3 --json"
    report = json.loads(fit(clinic.to_csv(index=False), *options.split())[1])
    kept, rest = clinic[clinic.year == 2021], clinic[clinic.year != 2021]
    p = smf.logit("ill ~ age + site", rest).fit(disp=False).predict(kept)
    assert report["test"] == {
        "rows": len(kept),
        "accuracy": pytest.approx(np.mean((p > 0.3) == kept.ill)),
        "log_likelihood": pytest.approx(np.log(np.where(kept.ill, p, 1 - p)).sum()),
        "confusion": pd.crosstab(kept.ill, p > 0.3).to_numpy().tolist(),
    }


def test_a_level_with_one_class_is_named(fit, clinic):
    clinic.loc[clinic.site == "east", "ill"] = 0
    status, out, err = fit(clinic.to_csv(index=False), "--x", "age", "--x", "site", "--json")
    assert (status, json.loads(out)["separation"]) == (0, "quasi")
    assert "Every case with site = east is “0”." in err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--tests --l2 1", "without a penalty"),
        ("--tests --model lda", "logistic model"),
        ("--threshold 1", "between 0 and 1"),
        ("--label site --threshold 0.2", "two classes"),
        ("--label site --link probit", "two classes"),
        ("--model qda --link probit", "only to the logistic"),
        ("--predict new.csv", "both --predict"),
        ("--predict new.csv -o lesson.sigview", "end in .csv"),
    ],
)
def test_options_that_cannot_go_together(fit, clinic, options, cause):
    status, out, err = fit(clinic.to_csv(index=False), "--x", "age", *options.split())
    assert (status, out) == (2, "")
    assert cause in err


@pytest.fixture
def predict(fit, clinic, tmp_path):
    def run(text, *options, output="out.csv"):
        (tmp_path / "new.csv").write_text(text, "utf-8")
        files = "--predict", str(tmp_path / "new.csv"), "-o", str(tmp_path / output)
        return fit(clinic.to_csv(index=False), "--x", "age", "--x", "site", *files, *options)

    return run


def rows_in(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


@pytest.mark.parametrize("link", ["logit", "probit", "cloglog"])
@pytest.mark.parametrize("positive", [0, 1])
def test_predictions_keep_the_files_own_columns(predict, clinic, tmp_path, link, positive):
    text = "id,Site,note,age\n007,north,-3,61.50\n008,east,=1+1,\n009,east,NA,35\n"
    status, out, _ = predict(text, "--link", link, "--positive", str(positive))
    header, *rows = rows_in(tmp_path / "out.csv")
    assert status == 0 and "line 3: “age” is missing" in out
    assert header[:5] == ["id", "Site", "note", "age", f"P({positive})"]
    assert rows[1] == ["008", "east", "'=1+1", *[""] * 5]
    assert [rows[0][:4], rows[2][:4]] == [
        ["007", "north", "-3", "61.50"],
        ["009", "east", "NA", "35"],
    ]
    curve = {"logit": "Logit", "probit": "Probit", "cloglog": "CLogLog"}[link]
    family = sm.families.Binomial(getattr(sm.families.links, curve)())
    frame = clinic.assign(ill=(clinic.ill == positive).astype(int))
    peer = smf.glm("ill ~ age + site", frame, family=family).fit(tol=1e-14)
    new = pd.DataFrame({"site": ["north", "east"], "age": [61.5, 35]})
    expected = peer.get_prediction(new).summary_frame()[["mean", "mean_ci_lower", "mean_ci_upper"]]
    np.testing.assert_allclose(np.array([rows[0][4:7], rows[2][4:7]], float), expected, rtol=1e-6)
    assert [rows[0][7], rows[2][7]] == ["1", "0"]


def test_predictions_use_the_files_own_decimal_mark(predict, tmp_path):
    assert predict("age;site\n61,5;north\n35,25;east\n")[0] == 0
    row = rows_in(tmp_path / "out.csv", ";")[1]
    assert row[0] == "61,5" and row[2].startswith("0,")


@pytest.mark.parametrize(
    ("text", "output", "cause"),
    [
        ("age,site\n50,east\n", "new.csv", "never written to"),
        ("age,site\n50,east\n", "data.csv", "never written to"),
        ("age,site\n50,west\n", "out.csv", "west"),
        ("age,town\n50,east\n", "out.csv", "no column “site”"),
    ],
)
def test_a_refused_prediction_writes_nothing(predict, clinic, tmp_path, text, output, cause):
    status, _, err = predict(text, output=output)
    assert status == 2 and cause in err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data.csv", "new.csv"]
    assert (tmp_path / "new.csv").read_text() == text
    assert (tmp_path / "data.csv").read_bytes() == clinic.to_csv(index=False).encode()
