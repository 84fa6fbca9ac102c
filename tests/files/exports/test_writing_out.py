"""Points, coefficients and the equation, as they are taken away."""

import codecs
import csv
import io
import json

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.stats import gumbel_l, norm

from sigview.files.exports.coefficient_table import coefficient_table
from sigview.files.exports.equation import latex
from sigview.files.exports.json_report import as_json
from sigview.files.opening import Request, load_table
from tests.files.exports.fits import dataset, exported, fitted, mixed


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
        dataset(("'no'", "'yes'"), ("'a'", "it's"), "'z'"),
        dataset(("'-1'", "'1'")),
        dataset(("<b>x</b>", "age<30", "a{b}"), ("label", "class"), "kind"),
    ],
    ids=range(9),
)
def test_points_load_back_with_no_question(tmp_path, data):
    path = tmp_path / "points.csv"
    path.write_bytes(exported(fitted(data)))
    opened = load_table(path, Request())
    back = opened.selected.dataset
    assert opened.notes == ()
    assert (back.features, back.label, back.classes) == (data.features, data.label, data.classes)
    assert np.array_equal(back.x, data.x)
    assert np.array_equal(back.y, data.y)


def test_points_hold_the_score_and_probability_of_the_positive_class():
    result = fitted(dataset(), positive=0)
    header, *rows = rows_of(exported(result))
    assert header == ["a", "b", "z", "score(no)", "P(no)", "predicted(z)"]
    score, probability = np.array([row[3:5] for row in rows], dtype=float).T
    np.testing.assert_allclose(score, result.intercept + result.coefficients @ result.dataset.x)
    np.testing.assert_allclose(probability, 1 / (1 + np.exp(-score)))
    assert [row[5] for row in rows] == ["no" if z > 0 else "yes" for z in score]


def test_a_spreadsheet_finds_no_formula():
    result = fitted(dataset(("=1+1", "@sum"), ("+a", "b\t=2"), "=z"))
    assert exported(result).startswith(codecs.BOM_UTF8)
    pasted = [line.split("\t") for line in coefficient_table(result).splitlines()]
    assert {len(row) for row in pasted} == {12}
    cells = {cell for row in rows_of(exported(result)) + pasted for cell in row}
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]


def test_the_coefficient_table_matches_statsmodels():
    data = dataset()
    peer = sm.Logit(data.y, sm.add_constant(data.x.T)).fit(disp=False)
    header, *rows = (line.split("\t") for line in coefficient_table(fitted(data)).splitlines())
    assert header[3:8] == ["Estimate", "Std. Error", "z value", "Pr(>|z|)", "2.5 %"]
    assert header[8:] == ["97.5 %", "Odds ratio", "OR 2.5 %", "OR 97.5 %"]
    assert [row[:3] for row in rows] == [["yes", "no", term] for term in ("(Intercept)", "a", "b")]
    expected = [peer.params, peer.bse, peer.tvalues, peer.pvalues, *peer.conf_int().T]
    expected += [np.exp(peer.params), *np.exp(peer.conf_int().T)]
    np.testing.assert_allclose(np.array([row[3:] for row in rows], float).T, expected, rtol=1e-6)
    text = fitted(data).summary()
    assert all(f"{value:.4f}" in text for value in (peer.llf, peer.aic, -2 * peer.llnull))


def test_separation_is_explained_and_no_coefficient_is_given():
    result = fitted(dataset(gap=20))
    for text in (result.summary(), coefficient_table(result), latex(result)):
        assert "Complete separation" in text
        assert "Intercept" not in text
    report = json.loads(as_json(result), parse_constant=pytest.fail)
    assert (report["intercept"], report["coefficients"], report["accuracy"]) == (None, None, 1)


def test_latex_escapes_names_and_spells_powers():
    result = fitted(dataset(("a{b}", "x<30%"), ("pay_$",), scale=1e6), degree=2)
    equation = latex(result)
    assert equation.startswith(r"P(\text{z} = \text{x\textless{}30\%} \mid x) = \sigma\left(")
    assert f"{result.intercept:.6g}" in equation.replace("- ", "-")
    assert r"\times 10^{-7} \cdot \text{pay\_\$} " in equation
    assert equation.endswith(r"\cdot \text{pay\_\$}^{2}\right)")


def test_latex_has_a_line_for_each_class_after_the_first():
    assert latex(fitted(dataset(("p", "q", "r")))).count(r"{P(\text{z} = \text{p} \mid") == 2


def test_levels_and_counts_load_back(tmp_path):
    result, path = fitted(mixed(counts=True)), tmp_path / "points.csv"
    path.write_bytes(exported(result))
    back = load_table(path, Request()).selected.dataset
    assert (back.features, back.classes) == (result.dataset.features, result.dataset.classes)
    np.testing.assert_array_equal(back.x, result.dataset.x)
    np.testing.assert_array_equal(back.counts, result.dataset.counts)


@pytest.mark.parametrize("link", ["probit", "cloglog"])
@pytest.mark.parametrize("positive", [0, 1])
def test_another_link_has_its_own_score_and_no_odds(link, positive):
    result = fitted(dataset(), link=link, positive=positive)
    score, probability = np.array([row[3:5] for row in rows_of(exported(result))[1:]], float).T
    np.testing.assert_allclose(score, result.intercept + result.coefficients @ result.dataset.x)
    curve = {"probit": norm, "cloglog": gumbel_l}[link]
    np.testing.assert_allclose(probability, curve.cdf(score))
    for text in (result.summary(), coefficient_table(result), result._repr_html_()):
        assert "odds" not in text.lower() and "OR " not in text
    assert {"probit": r"\Phi", "cloglog": r"\exp"}[link] in latex(result)
    assert "sigma" not in latex(result)


def test_latex_writes_a_level_as_an_indicator_and_breaks_a_long_sum():
    equation = latex(fitted(mixed()))
    assert r"\cdot [\text{site} = \text{south}]" in equation
    assert equation.startswith("\\begin{aligned}") and r"&\quad" in equation


def test_names_stay_text_in_a_notebook():
    page = fitted(dataset(("<b>", "a&b"), ("<script>", "x\x1b[2J")))._repr_html_()
    assert "<table>" in page and "&lt;script&gt;" in page
    assert not any(text in page for text in ("<script>", "<b>", "\x1b"))
