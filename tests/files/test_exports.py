"""Points, coefficients, the equation and the script, as they are taken away."""

import codecs
import csv
import io
import json
import runpy

import numpy as np
import pytest
import statsmodels.api as sm

from sigview.files.exports.points_csv import points_csv
from sigview.files.exports.report import as_json, coefficient_table, latex, summary
from sigview.files.exports.script import sklearn_script
from sigview.files.tables import choose_columns, extract, read_table
from sigview.model.fitting.fit_result import fit_dataset
from sigview.model.table.dataset import Dataset


def dataset(classes=("no", "yes"), features=("a", "b"), label="z", scale=1, offset=0, gap=0.8):
    y = (np.arange(200) % len(classes)).astype(np.int8)
    x = np.random.RandomState(3).normal(gap * y, 1, (len(features), len(y)))
    return Dataset(np.ascontiguousarray((x.T * scale + offset).T), y, features, classes, label)


def exported(result):
    scores = result.classifier.scores(result.dataset.x)
    return points_csv(result.dataset, scores, result.positive_index, scores.argmax(axis=0))


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize(
    "data",
    [
        dataset(),
        dataset(("-1", "1"), ("id",), "x", scale=1e-9),
        dataset(("=1+1", "@a", "NA"), ("=b", "# rooms"), "-c"),
        dataset(("'q'", "+", "-"), ("2019", "2020"), "3"),
        dataset(("0", "1", "2", "3", "other")),
        dataset(('a "b", c', "có\nkhông"), ("Lương; tháng", "score(yes)"), "predicted"),
        dataset(("<b>x</b>", "age<30", "a{b}"), ("label", "class"), "kind"),
    ],
    ids=range(7),
)
def test_points_load_back_with_no_question(tmp_path, data):
    path = tmp_path / "points.csv"
    path.write_bytes(exported(fit_dataset(data)))
    table = read_table(path)
    selection = choose_columns(table)
    found = extract(table, selection)
    back = found.dataset
    assert (selection.other_labels, found.notes, table.guessed_encoding) == ((), (), None)
    assert (back.features, back.label, back.classes) == (data.features, data.label, data.classes)
    assert np.array_equal(back.x, data.x)
    assert np.array_equal(back.y, data.y)


def test_points_hold_the_score_and_probability_of_the_positive_class():
    result = fit_dataset(dataset(), positive="no")
    header, *rows = rows_of(exported(result))
    assert header == ["a", "b", "z", "score(no)", "P(no)", "predicted(z)"]
    score, probability = np.array([row[3:5] for row in rows], dtype=float).T
    np.testing.assert_allclose(score, result.intercept + result.coefficients @ result.dataset.x)
    np.testing.assert_allclose(probability, 1 / (1 + np.exp(-score)))
    assert [row[5] for row in rows] == ["no" if z > 0 else "yes" for z in score]


def test_a_spreadsheet_finds_no_formula():
    result = fit_dataset(dataset(("=1+1", "@sum"), ("+a", "b\t=2"), "=z"))
    assert exported(result).startswith(codecs.BOM_UTF8)
    pasted = [line.split("\t") for line in coefficient_table(result).splitlines()]
    assert {len(row) for row in pasted} == {8}
    cells = {cell for row in rows_of(exported(result)) + pasted for cell in row}
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]


def test_the_coefficient_table_matches_statsmodels():
    data = dataset()
    peer = sm.Logit(data.y, sm.add_constant(data.x.T)).fit(disp=False)
    header, *rows = (line.split("\t") for line in coefficient_table(fit_dataset(data)).splitlines())
    assert header[3:] == ["Estimate", "Std. Error", "z value", "Pr(>|z|)", "Odds ratio"]
    assert [row[:3] for row in rows] == [["yes", "no", term] for term in ("(Intercept)", "a", "b")]
    expected = [peer.params, peer.bse, peer.tvalues, peer.pvalues, np.exp(peer.params)]
    np.testing.assert_allclose(np.array([row[3:] for row in rows], float).T, expected, rtol=1e-6)
    text = summary(fit_dataset(data))
    assert all(f"{value:.4f}" in text for value in (peer.llf, peer.aic, -2 * peer.llnull))


def test_separation_is_explained_and_no_coefficient_is_given():
    result = fit_dataset(dataset(gap=20))
    for text in (summary(result), coefficient_table(result), latex(result)):
        assert "Complete separation" in text
        assert "Intercept" not in text
    report = json.loads(as_json(result), parse_constant=pytest.fail)
    assert (report["intercept"], report["coefficients"], report["accuracy"]) == (None, None, 1)


def test_latex_escapes_names_and_spells_powers():
    result = fit_dataset(dataset(("a{b}", "x<30%"), ("pay_$",), scale=1e6), degree=2)
    equation = latex(result)
    assert equation.startswith(r"P(\text{z} = \text{x\textless{}30\%} \mid x) = \sigma\left(")
    assert f"{result.intercept:.6g}" in equation.replace("- ", "-")
    assert r"\times 10^{-7} \cdot \text{pay\_\$} " in equation
    assert equation.endswith(r"\cdot \text{pay\_\$}^{2}\right)")


def test_latex_has_a_line_for_each_class_after_the_first():
    assert latex(fit_dataset(dataset(("p", "q", "r")))).count(r"{P(\text{z} = \text{p} \mid") == 2


def run_script(result, folder, name="points.csv"):
    (folder / name).write_bytes(exported(result))
    (folder / "fit.py").write_text(sklearn_script(result, name), encoding="utf-8")
    return runpy.run_path(str(folder / "fit.py"))


@pytest.mark.parametrize("classes", [("no", "yes"), ("p", "q", "r")])
@pytest.mark.parametrize("l2", [0.0, 2.5])
@pytest.mark.parametrize(
    ("degree", "scale", "offset"),
    [(1, 1, 0), (3, 1, 0), (2, (2e4, 10), (5e4, 40)), (1, (1e7, 1e-3), (1.7e9, 0)), (3, 6, 2010)],
)
def test_the_script_reproduces_the_fit(tmp_path, capsys, classes, l2, degree, scale, offset):
    result = fit_dataset(dataset(classes, scale=scale, offset=offset), degree=degree, l2=l2)
    script = run_script(result, tmp_path)
    np.testing.assert_allclose(script["intercept"], result.intercept, rtol=1e-5)
    np.testing.assert_allclose(script["coefficients"], result.coefficients, rtol=1e-5)
    printed = dict(line.split(": ") for line in capsys.readouterr().out.splitlines())
    assert float(printed["log-likelihood"]) == pytest.approx(result.log_likelihood)


@pytest.mark.parametrize("model", ["lda", "qda"])
def test_the_script_reproduces_discriminant_analysis(tmp_path, model):
    result = fit_dataset(dataset(), model)
    expected = result.predict_proba(result.dataset.x.T)
    np.testing.assert_allclose(run_script(result, tmp_path)["probabilities"], expected)


def test_names_stay_text_in_the_script(tmp_path):
    names = ('"""\nraise SystemExit', "{x}\\'")
    result = fit_dataset(dataset(("=1+1", names[0]), names), positive="=1+1")
    script = run_script(result, tmp_path, "it's {mine}.csv")
    assert script["FEATURES"] == list(names)
    np.testing.assert_allclose(script["coefficients"], result.coefficients)
