"""`sigview.fit` against the fastest peer. Each gives coefficients and their standard errors."""

import warnings
from functools import partial

import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from glum import GeneralizedLinearRegressor
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis

import sigview
from tests.benchmarks.timing import (
    gaussian_classes,
    median_ms,
    mixed_table,
    side_by_side,
    wide_table,
)
from tests.oracles import peer_logistic


def with_errors(model, X, y):
    """These peers give no errors, or slow ones, so the textbook formula in NumPy gives them."""
    model.fit(X, y)
    terms = np.column_stack([np.ones(len(y)), X])
    weights = np.column_stack([model.intercept_, np.atleast_2d(model.coef_)])
    if len(weights) == 1:
        p = 1 / (1 + np.exp(-terms @ weights[0]))
        terms *= np.sqrt(p * (1 - p))[:, None]
        return np.sqrt(np.linalg.inv(terms.T @ terms).diagonal())
    p = model.predict_proba(X)[:, 1:]
    scaled = (p[:, :, None] * terms[:, None]).reshape(len(y), -1)
    information, size = -scaled.T @ scaled, terms.shape[1]
    for k, block in enumerate(np.split(scaled.T @ terms, p.shape[1])):
        information[k * size : (k + 1) * size, k * size : (k + 1) * size] += block
    return np.sqrt(np.linalg.inv(information).diagonal())


SOLVERS = {
    f"scikit-learn, {name}": partial(with_errors, peer_logistic(solver=name, tol=1e-8))
    for name in ("lbfgs", "newton-cholesky")
}
TWO_CLASS_PEERS = SOLVERS | {
    "statsmodels": lambda X, y: sm.Logit(y, np.column_stack([np.ones(len(y)), X])).fit(disp=0).bse,
    "glum": partial(
        with_errors, GeneralizedLinearRegressor(family="binomial", alpha=0, gradient_tol=1e-8)
    ),
}


def compare(work, aim, data, ours, peers):
    timed = {name: partial(median_ms, partial(fit, *data)) for name, fit in peers.items()}
    side_by_side(work, aim, partial(median_ms, partial(ours, *data)), timed)


def errors(X, y, **options):
    return sigview.fit(X, y, **options).standard_errors


def run(random, size):
    warnings.simplefilter("ignore")  # A peer that stops early is only the faster for it.
    for rows, width, aim in (
        (200, 2, 2), (500, 9, 2), (10_000, 2, 5), (1_000_000, 2, 8),
        (200_000, 24, 4), (40_000, 90, 4),
    ):  # fmt: skip
        rows = size(rows)
        data = gaussian_classes(random, rows) if width == 2 else wide_table(random, rows, width)
        np.testing.assert_allclose(errors(*data), TWO_CLASS_PEERS["statsmodels"](*data), rtol=1e-6)
        compare(f"`fit`, {rows:,} × {width}", aim, data, errors, TWO_CLASS_PEERS)
    data = gaussian_classes(random, rows := size(100_000), 4)
    compare(f"Softmax, 4 classes, {rows:,}", 8, data, errors, SOLVERS)
    data = gaussian_classes(random, rows := size(1_000_000))
    lda = {f"scikit-learn, {s}": LinearDiscriminantAnalysis(solver=s).fit for s in ("svd", "lsqr")}
    qda = {"scikit-learn": QuadraticDiscriminantAnalysis().fit}
    for model, peers in (("lda", lda), ("qda", qda)):
        compare(f"{model.upper()}, {rows:,}", 8, data, partial(coefficients, model), peers)


def coefficients(model, X, y):
    return sigview.fit(X, y, model=model).coefficients


def whole_tables(random, size):
    """Factors, links and tests of terms, from a pandas frame, against statsmodels' formulas."""
    terms = ["a", "b", "c", "site"]

    def ours(frame, **options):
        return sigview.fit(frame, x=terms, label="y", **options)

    def peer(frame, kept=terms, model=smf.logit):
        return model(f"y ~ {' + '.join(kept)}", frame).fit(disp=0)

    def peer_tests(frame):
        return [peer(frame, [t for t in terms if t != left]).llf for left in (None, *terms)]

    jobs = {
        "A factor of 4 levels": (4, lambda f: ours(f).standard_errors, lambda f: peer(f).bse),
        "A factor of 50 levels": (50, lambda f: ours(f).standard_errors, lambda f: peer(f).bse),
        "Probit": (
            4,
            lambda f: ours(f, link="probit").standard_errors,
            lambda f: peer(f, model=smf.probit).bse,
        ),
        "A test of each term": (4, lambda f: ours(f).term_tests, peer_tests),
    }
    for work, (levels, mine, theirs) in jobs.items():
        for rows in map(size, (100 * levels, 100_000, 1_000_000)):
            frame = pd.DataFrame(mixed_table(random, rows, levels))
            timed = (partial(median_ms, partial(job, frame)) for job in (mine, theirs))
            side_by_side(
                f"{work}, {rows:,}",
                2 if rows < 50_000 else 5,
                next(timed),
                {"statsmodels": next(timed)},
                rounds=5 if rows < 50_000 else 1,
            )
