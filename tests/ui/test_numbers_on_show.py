"""Random mixtures of options: what the window shows and exports is what statsmodels finds."""

import os
import re
import runpy
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy import optimize, special

from sigview.model.analysis.points import identities, points
from sigview.model.editing import drawing, edits
from sigview.model.lessons import live_numbers
from sigview.model.state.data import Add, Erase
from tests.ui.documents.actions import save_as

SEEDS = range(int(os.environ.get("SIGVIEW_MIXTURES", "6")))
LINKS = {"logit": "Logit", "probit": "Probit", "cloglog": "CLogLog"}
LEVELS = ["east", "north", "south"]


def mixture(seed):
    """Return a table, the options to open it with, and the cases that it stands for."""
    random = np.random.RandomState(seed)

    def one_of(*options):
        return options[random.randint(len(options))]

    layout = ["plain", "counts", "trials", "rest", "many"][seed % 5]
    size, (scale, offset) = 400, one_of((1, 0), (1e9, 0), (1e-9, 0), (1, 2010), (1e-3, 1))
    a, b, site = *random.randn(2, size), random.randint(3, size=size)
    p = special.expit(0.8 * a - 0.5 * b + 0.4 * site - 0.4)
    table = pd.DataFrame({"a": a * scale + offset, "b": b, "site": np.take(LEVELS, site)})
    table["part"] = random.randint(4, size=size)
    names = ["no", "yes"] if layout != "many" else list("pqrstu")[: one_of(3, 6)]
    options = {"label": "y", "x": ["a", "b", "site", *one_of([], ["b:site"])], "test": "part = 0"}
    options["factor"] = f"site={(reference := one_of(*LEVELS))}"
    if layout == "trials":
        table["n"] = random.randint(1, 9, size)
        table["y"], names = random.binomial(table.n, p), ["not y", "y"]
        both = table.assign(k=0, w=table.n - table.y), table.assign(k=1, w=table.y)
        cases, options["trials"] = pd.concat(both).query("w > 0").sort_index(kind="stable"), "n"
    else:
        k = np.where(random.rand(size) < p, random.randint(1, len(names), size), 0)
        table["y"] = np.take(names, k)
        if layout == "rest":
            table["y"] = np.where(k, "q", random.choice(["p", "r"], size))
            names, options["against_rest"], options["positive"] = ["not q", "q"], True, "q"
        if layout == "counts" or random.rand() < 0.3:
            table["n"], options["count"] = random.randint(1, 5, size), "n"
        cases = table.assign(k=k, w=table.get("n", 1))
    two = len(names) == 2
    return SimpleNamespace(
        table=table, options=options, cases=cases, names=names, reference=reference,
        scale=scale, offset=offset, positive=random.randint(len(names)),
        link=one_of(*LINKS) if two else "logit", threshold=one_of(0.5, 0.3),
        edited=one_of(True, False), renamed=one_of(True, False),
    )  # fmt: skip


def design(case, rows):
    """The peer gets `a` in standard units, since it could not solve for it in the table's."""
    levels = [rows.site.to_numpy() == level for level in LEVELS if level != case.reference]
    products = [rows.b * level for level in levels] * ("b:site" in case.options["x"])
    a = (rows.a - case.offset) / case.scale
    return np.column_stack([np.ones(len(rows)), a, rows.b, *levels, *products]).astype(float)


def peer_of(case, rows):
    """Return coefficients and errors in the table's units, probabilities and the likelihood."""
    rows = rows.reset_index(drop=True)
    rows = rows.loc[rows.index.repeat(rows.w)]
    x = design(case, rows)
    to_raw = np.eye(x.shape[1])
    to_raw[:2, 1] = -case.offset / case.scale, 1 / case.scale
    if len(case.names) == 2:
        family = sm.families.Binomial(getattr(sm.families.links, LINKS[case.link])())
        fit = sm.GLM((rows.k == case.positive).to_numpy(float), x, family).fit(tol=1e-13)
    else:
        fit = sm.MNLogit(rows.k.to_numpy(), x).fit(disp=0, tol=1e-12)

    def probabilities(new):
        p = fit.predict(design(case, new))
        return p if p.ndim == 2 else np.c_[1 - p, p][:, :: 1 if case.positive else -1]

    size, covariance = x.shape[1], fit.cov_params()
    weights = to_raw @ fit.params.reshape(size, -1)
    blocks = (covariance[j : j + size, j : j + size] for j in range(0, weights.size, size))
    errors = np.array([np.sqrt(np.diag(to_raw @ block @ to_raw.T)) for block in blocks])
    return SimpleNamespace(fit=fit, weights=weights.T, errors=errors, probabilities=probabilities)


def confusion_of(case, peer, rows):
    p, matrix = peer.probabilities(rows), np.zeros((len(case.names),) * 2, int)
    predicted = p.argmax(axis=1)
    if len(case.names) == 2:
        predicted = np.where(p[:, case.positive] > case.threshold, case.positive, 1 - case.positive)
    np.add.at(matrix, (rows.k, predicted), rows.w)
    return matrix


def numbers_in(text):
    found = re.findall(r"-?\d[\d,]*\.?\d*(?:e[-+]?\d+)?", text.replace("−", "-"))
    return [float(number.replace(",", "")) for number in found]


def set_up(app, case):
    """Make the settings and the edits, and return the cases that are then fitted."""
    fitted = case.cases.query("part > 0")
    app.store.set(positive=case.positive, link=case.link, threshold=case.threshold)
    if case.edited:
        data, new = app.scene.data, (case.offset + case.scale, 0.25, 2)
        erased = np.flatnonzero(points(data).x[1] > 1.5)
        app.store.edit(drawing.with_change, Erase(identities(data, erased)))
        app.store.edit(drawing.with_change, Add((new,), 1))
        added = {"a": new[0], "b": new[1], "site": "south", "k": 1, "w": 1}
        fitted = pd.concat([fitted.query("b <= 1.5"), pd.DataFrame([added])])
    if case.renamed:
        app.store.edit(edits.rename_feature, 0, "Âge")
        app.store.edit(edits.rename_class, 0, "zéro")
    app.store.edit(edits.move_probe, {0: case.offset + 0.5 * case.scale, 1: -0.3, 2: 1})
    app.window.resize(1600, 2200)
    app.store.look(panels=("effects", "score", "coefficients", "roc"))
    app.settle()
    return fitted


def check_panels(app, case, peer, fitted):
    two = len(case.names) == 2
    probe = pd.DataFrame([{"a": case.offset + 0.5 * case.scale, "b": -0.3, "site": "north"}])
    p, *ends = numbers_in(app.caption("effects").partition("\n")[0].rpartition(" = ")[2])
    assert p == pytest.approx(peer.probabilities(probe)[0, case.positive], abs=6e-4)
    if two:
        interval = peer.fit.get_prediction(design(case, probe)).conf_int()[0]
        assert_allclose(ends[1:], interval, atol=6e-4)
        z = numbers_in(app.caption("score"))[0]
        assert z == pytest.approx((design(case, probe) @ peer.fit.params)[0], abs=6e-3)
    columns = {c.title: " ".join(c.cells) for c in app["coefficients"].forest.contents.columns}
    for title, values in (("estimate", peer.weights), ("std. error", peer.errors)):
        shown = numbers_in(columns[title])
        assert_allclose(shown, values.T.ravel()[: len(shown)], rtol=6e-3)
    matrix, cells = confusion_of(case, peer, case.cases.query("part == 0")), app["roc"].matrix.marks
    assert all(cells[f"matrix/{i}_{j}"].text == str(n) for (i, j), n in np.ndenumerate(matrix))
    matrix = confusion_of(case, peer, fitted)
    assert f"{matrix.trace() / matrix.sum():.1%}" in app.window.central.status.words.summary
    words = live_numbers.read(app.store.snapshot, ["w", "standard_error", "log_likelihood"])
    row, sign = max(case.positive - 1, 0), 1 if two or case.positive else -1
    assert_allclose(words["w"].values, sign * peer.weights[row, 1:], rtol=1e-5)
    assert_allclose(words["standard_error"].values, peer.errors[row, 1:], rtol=1e-5)
    assert words["log_likelihood"].values == pytest.approx([peer.fit.llf])


def check_exports(app, case, peer, fitted, folder):
    exporter, column = app.window.session.exporter, f"P({app.scene.classes[case.positive]})"
    exporter.write_script(folder / "fit.py")
    exporter.write_predictions(folder / "table.csv", folder / "new.csv")
    app.settle()
    for name, rows in (("fit_points.csv", fitted), ("new.csv", case.table)):
        expected = peer.probabilities(rows)[:, case.positive]
        assert_allclose(pd.read_csv(folder / name)[column], expected, rtol=1e-5)
    assert_allclose(runpy.run_path(str(folder / "fit.py"))["table"], peer.weights, rtol=1e-5)


def summary_of(app):
    app.menu("summary")
    text = app["summary_text"].toPlainText()
    app["summary"].reject()
    return text


@pytest.mark.parametrize("seed", SEEDS)
def test_a_mixture_of_options(start, tmp_path, seed):
    case = mixture(seed)
    case.table.to_csv(tmp_path / "table.csv", index=False)
    app = start(tmp_path / "table.csv", **case.options)
    fitted = set_up(app, case)
    peer = peer_of(case, fitted)
    check_panels(app, case, peer, fitted)
    check_exports(app, case, peer, fitted, tmp_path)
    summary = summary_of(app)
    assert f"Log-likelihood: {peer.fit.llf:.4f}" in summary
    reopened = start(save_as(app, tmp_path / "work.sigview"))
    assert summary_of(reopened) == summary


@pytest.mark.parametrize("link", LINKS)
def test_a_penalty_a_temperature_and_a_threshold_on_trials(start, tmp_path, link):
    case = mixture(2)
    case.table["a"] = (case.table.a - case.offset) / case.scale
    case.cases["a"] = (case.cases.a - case.offset) / case.scale
    case.offset, case.scale, case.positive, case.threshold = 0, 1, 0, 0.3
    case.table.to_csv(tmp_path / "table.csv", index=False)
    app = start(tmp_path / "table.csv", view="calibration", **case.options)
    app.store.set(positive=0, link=link, l2=30.0, temperature=2.5, threshold=0.3)
    fitted, inverse = (
        case.cases.query("part > 0"),
        getattr(sm.families.links, LINKS[link])().inverse,
    )

    def objective(w):
        p = inverse(design(case, fitted) @ w).clip(1e-12, 1 - 1e-12)  # The search may stray far.
        return -fitted.w @ np.log(np.where(fitted.k == 0, p, 1 - p)) + 15 * w[1:] @ w[1:]

    w = optimize.minimize(objective, np.zeros(design(case, fitted).shape[1]), jac="3-point").x

    def probabilities(rows):
        p = inverse(design(case, rows) @ w / 2.5)
        return np.c_[p, 1 - p]

    app.window.session.exporter.write_points(tmp_path / "points.csv")
    app.settle()
    exported = pd.read_csv(tmp_path / "points.csv")["P(not y)"]
    assert_allclose(exported, probabilities(fitted)[:, 0], atol=1e-5)
    peer, cells = SimpleNamespace(probabilities=probabilities), app["roc"].matrix.marks
    matrix = confusion_of(case, peer, case.cases.query("part == 0"))
    assert all(cells[f"matrix/{i}_{j}"].text == str(n) for (i, j), n in np.ndenumerate(matrix))
