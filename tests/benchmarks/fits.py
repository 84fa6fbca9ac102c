"""`sigview.fit` against the fastest peer, each at its default tolerance."""

from functools import partial

import statsmodels.api as sm
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis

import sigview
from tests.benchmarks.timing import gaussian_classes, median_ms, side_by_side
from tests.oracles import peer_logistic


def compare(work, target, X, y, peers, **options):
    fits = [lambda X, y: sigview.fit(X, y, **options).coefficients, *peers]
    side_by_side(work, target, *(partial(median_ms, partial(fit, X, y)) for fit in fits))


def run(random, size):
    solvers = [peer_logistic(solver=name).fit for name in ("lbfgs", "newton-cholesky")]

    def logit(X, y):
        return sm.Logit(y, sm.add_constant(X)).fit(disp=0)

    for points, target in ((200, 2), (10_000, 5), (1_000_000, 5)):
        X, y = gaussian_classes(random, size(points))
        compare(f"`fit`, two classes, {len(y):,}", target, X, y, [*solvers, logit])
    lda = [LinearDiscriminantAnalysis(solver=name).fit for name in ("svd", "lsqr")]
    compare(f"LDA, {len(y):,}", 3, X, y, lda, model="lda")
    compare(f"QDA, {len(y):,}", 3, X, y, [QuadraticDiscriminantAnalysis().fit], model="qda")
    X, y = gaussian_classes(random, size(100_000), 4)
    compare(f"Softmax, 4 classes, {len(y):,}", 3, X, y, solvers)
