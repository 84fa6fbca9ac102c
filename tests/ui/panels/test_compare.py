import numpy as np
import pandas as pd

from sigview.model.analysis import results
from tests.oracles import blobs
from tests.ui.driver import bend, drawn


def rows_of(app):
    return {row.name: row.cells or row.remark for row in app["compare"].sheet.rows}


def test_the_table_has_the_reported_fit_and_resampling_shows_its_spread(app):
    app.keys("4")
    rows, fit = rows_of(app), results.report(app.scene)
    assert rows["Logistic"][1:3] == [f"{w:.2f}" for w in fit.coefficients]
    assert rows["std. error"][1:3] == [f"{e:.3f}" for e in fit.standard_errors[1:]]
    assert rows["odds ratio"][1:3] == [f"{r:.2f}" for r in np.exp(fit.coefficients)]
    assert f"Bayes error {rows['Bayes'][-1]}" in app.caption("compare")
    assert bend(drawn(app.plane, "lda")) < 1e-9 < bend(drawn(app.plane, "qda"))
    app.click("resamples")
    assert drawn(app.plane, "resamples").shape[1] == 20 * drawn(app.plane, "logistic").shape[1]
    wide = bend(drawn(app.plane, "resamples"))
    app.type("samples", 10_000)
    assert bend(drawn(app.plane, "resamples")) < wide / 3


def test_another_link_has_no_odds_ratios(app):
    app.keys("4")
    app.choose("link", "probit (Φ)")
    rows = rows_of(app)
    assert rows["Probit"][1:3] == [f"{w:#.3g}" for w in results.report(app.scene).coefficients]
    assert "odds ratio" not in rows
    assert "not on the log-odds scale" in app.caption("compare")


def test_heavy_tails_have_an_error_and_no_coefficients(app):
    app.keys("4")
    app.click("family_heavy")
    cells = rows_of(app)["Bayes"]
    assert cells[:6] == ["–"] * 6
    assert f"Bayes error {cells[-1]}" in app.caption("compare")


def test_a_factor_has_its_terms_and_the_gaussians_say_why_they_have_none(start):
    X, y = blobs(0)
    frame = pd.DataFrame({"age": X[:, 0], "town": np.resize([*"abc"], len(y)), "y": y})
    app = start(frame, x=["age", "town"], label="y")
    app.keys("4")
    rows = rows_of(app)
    assert rows[""][:4] == ["b", "age", "town[b]", "town[c]"]
    assert all(rows["Logistic"])
    assert "town" in rows["LDA"]
    assert "town" in app["slice"].error_label.text()


def test_a_narrow_table_folds_and_loses_no_number(app):
    app.keys("4")
    app.store.look(panels=("plane", "compare"))
    app.window.resize(1000, 800)
    app.settle()
    sheet = app["compare"].sheet
    folded, whole = (
        sorted(cell for row in rows for cell in row.cells)
        for rows in (sheet.rows_as_set(), sheet.rows)
    )
    assert len(sheet.rows_as_set()) > len(sheet.rows) and folded == whole
