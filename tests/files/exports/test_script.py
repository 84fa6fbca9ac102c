"""The exported script reproduces the fit, or stops and says why."""

import runpy
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from sigview.files.exports.script import python_script
from tests.files.exports.fits import dataset, exported, fitted, mixed

TWO, THREE = ("no", "yes"), ("p", "q", "r")


@pytest.fixture
def run(tmp_path, capsys):
    def run_script(result, name="points.csv"):
        (tmp_path / name).write_bytes(exported(result))
        (tmp_path / "fit.py").write_text(python_script(result, name), encoding="utf-8")
        script = runpy.run_path(str(tmp_path / "fit.py"))
        printed = dict(line.split(": ") for line in capsys.readouterr().out.splitlines())
        assert float(printed["log-likelihood"]) == pytest.approx(result.log_likelihood, abs=1e-3)
        assert float(printed["accuracy"]) == pytest.approx(result.accuracy)
        if result.model == "logistic" and result.table is not None:
            assert float(printed["log-likelihood"]) == pytest.approx(result.log_likelihood)
            assert_allclose(script["intercept"], result.intercept, rtol=1e-5)
            assert_allclose(script["coefficients"], result.coefficients, rtol=1e-5)
        return script

    return run_script


@pytest.mark.parametrize("classes", [TWO, THREE])
@pytest.mark.parametrize("l2", [0.0, 2.5])
@pytest.mark.parametrize(
    ("degree", "scale", "offset"),
    [
        (1, 1, 0),
        (3, 1, 0),
        (2, (2e4, 10), (5e4, 40)),
        (1, (1e7, 1e-3), (1.7e9, 0)),
        (3, 6, 2010),
        (6, 2e4, 5e4),
        (4, 1e7, 1.7e9),
    ],
)
def test_polynomials_in_any_units(run, classes, l2, degree, scale, offset):
    features = ("a", "b") if degree < 4 else ("a",)
    run(fitted(dataset(classes, features, scale=scale, offset=offset), degree=degree, l2=l2))


@pytest.mark.parametrize("l2", [0.0, 2.5])
@pytest.mark.parametrize("offset", [0, 2010])
@pytest.mark.parametrize("effects", [(), ((2,), (0,), (1,), (0, 2), (1, 0)), ((0, 2), (1,))])
@pytest.mark.parametrize(
    ("classes", "link", "positive"),
    [(TWO, "logit", 1), (TWO, "probit", 1), (TWO, "cloglog", 0), (THREE, "logit", 2)],
)
def test_factors_interactions_counts_and_links(run, classes, link, positive, effects, offset, l2):
    data = mixed(classes, effects, counts=True, offset=offset)
    result = fitted(data, link=link, positive=positive, l2=l2)
    script = run(result)
    if len(classes) == 2 and not l2:
        assert_allclose(script["errors"], result.standard_errors, rtol=1e-5)


@pytest.mark.parametrize("method", ["lda", "qda"])
@pytest.mark.parametrize("data", [dataset(), dataset(features=("a",)), mixed(THREE, counts=True)])
def test_discriminant_analysis(run, method, data):
    result = fitted(data, method)
    scores = result.classifier.scores(data.x)
    expected = np.exp(scores - scores.max(axis=0))
    assert_allclose(run(result)["probabilities"], (expected / expected.sum(axis=0)).T, atol=1e-12)


@pytest.mark.parametrize("link", ["logit", "probit", "cloglog"])
def test_separated_classes_get_no_coefficients(run, link):
    data = mixed()
    few = data.rows(np.arange(4))  # It has fewer points than terms.
    for separated in (dataset(gap=20), few, replace(data, y=np.where(data.x[2] == 1, 0, data.y))):
        assert "coefficients" not in run(fitted(separated, link=link))


def test_names_stay_text(run):
    names = ('"""\nraise SystemExit', "{x}\\'")
    script = run(fitted(dataset(("=1+1", names[0]), names), positive=0), "it's {mine}.csv")
    assert script["FEATURES"] == list(names)


def test_it_runs_when_pasted_into_a_notebook(tmp_path, monkeypatch):
    result, cell = fitted(mixed()), {}
    (tmp_path / "points.csv").write_bytes(exported(result))
    monkeypatch.chdir(tmp_path)
    exec(python_script(result, "points.csv"), cell)
    assert_allclose(cell["coefficients"], result.coefficients)


def test_it_stops_rather_than_print_other_numbers(tmp_path, monkeypatch, capsys):
    (tmp_path / "points.csv").write_bytes(exported(fitted(dataset(gap=0.81))))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(RuntimeError, match="differ from sigview's"):
        exec(python_script(fitted(dataset()), "points.csv"), {})
    assert capsys.readouterr().out == ""
