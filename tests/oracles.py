"""Independent answers to compare with."""

from decimal import Decimal, localcontext
from itertools import combinations_with_replacement

import numpy as np
from scipy.optimize import linprog
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import PolynomialFeatures

from sigview.core.sample import Sample


def peer_logistic(l2=0, **options):
    """scikit-learn's model. From version 1.10 it calls the penalty alpha."""
    model = LogisticRegression(**options or {"solver": "newton-cholesky", "tol": 1e-12})
    if "alpha" in model.get_params():
        return model.set_params(alpha=l2)
    return model.set_params(C=1 / l2 if l2 else np.inf)


def separation_by_linear_programme(X, y, degree=1):
    """Count the (point, other class) pairs that some direction can win while losing none."""
    terms = PolynomialFeatures(degree).fit_transform((X - X.mean(0)) / X.std(0))
    eye = np.eye(y.max() + 1)
    pairs = [(i, k) for i in range(len(y)) for k in range(len(eye)) if k != y[i]]
    margins = np.array([np.kron((eye[y[i]] - eye[k])[1:], terms[i]) for i, k in pairs])
    rows, size = margins.shape
    best = linprog(
        np.r_[np.zeros(size), -np.ones(rows)],
        A_ub=np.c_[-margins, np.eye(rows)],
        b_ub=np.zeros(rows),
        bounds=[(None, None)] * size + [(0, 1)] * rows,
    )
    won = round(-best.fun)
    return "none" if won == 0 else "complete" if won == rows else "quasi"


def blobs(seed, points=300, features=2, classes=2, gap=1.0):
    random = np.random.default_rng(seed)
    y = np.arange(points) % classes
    shapes = np.eye(features) + 0.25 * random.normal(size=(classes, features, features))
    noise = np.einsum("nij,nj->ni", shapes[y], random.normal(size=(points, features)))
    return noise + gap * random.normal(size=(classes, features))[y], y


def sample_of(X, y, counts=None):
    """Turn a table with a row for each point into the core's sample."""
    x = np.asarray(X, float).reshape(len(y), -1).T.copy()
    return Sample(x, np.asarray(y, np.int8), int(max(y)) + 1, counts)


HOSTILE = ("residue", "period", "heavy tail", "far value", "rare flag", "mixed scales", "offset")


def hostile_column(kind, random, points):
    """Return a column of a kind that has fooled solvers, and the score that it should give."""
    normal, some = random.normal(size=points), random.random(points) < random.uniform(0.05, 0.3)
    some[:4] = True
    if kind == "residue":
        return np.where(some, 50 * normal, random.integers(-1, 2, points) * 2.0**-54), some * normal
    if kind == "period":
        wave = np.sin(2 * np.pi * np.arange(points) / random.choice([8, 12, 24]))
        return wave, 1.5 * wave
    if kind == "heavy tail":
        return np.exp(3 * normal) * random.choice([-1, 1], points), normal
    if kind == "far value":
        far = random.choice([-1, 1]) * 10.0 ** random.integers(3, 10) - 1
        return np.r_[normal[1:], far], np.r_[normal[1:], random.normal()]
    if kind == "rare flag":
        flag = np.arange(points) < random.integers(2, 8)
        return 1.0 * flag, 0.5 * flag
    if kind == "mixed scales":
        return normal * np.where(some, 1e3, 1e-3), normal
    return 1.7e9 + np.round(1e3 * normal), normal


def exact_logistic(X, y, degree=1):
    """Fit by plain Newton steps in 150-digit arithmetic, with no scaling at all.

    Return the coefficients, their errors and the loss, or None if the steps never settle.
    """
    with localcontext(prec=150, Emax=10**17, Emin=-(10**17)):
        x = np.array([[Decimal(value) for value in row] for row in X.tolist()]).T
        terms = [np.full(len(y), Decimal(1))]
        for power in range(1, degree + 1):
            terms += [np.prod(parts, axis=0) for parts in combinations_with_replacement(x, power)]
        signed = np.array(terms) * (1 - 2 * y).astype(object)
        w = np.full(len(terms), Decimal(0))
        loss, wrong = _exact_loss(w @ signed)
        for _ in range(250):
            inverse = _exact_inverse(signed * (wrong * (1 - wrong)) @ signed.T)
            if inverse is None or loss < 0.5:
                return None
            step = -inverse @ (signed @ wrong)
            if (abs(step @ signed) < (1 + abs(w @ signed)) / 10**12).all():
                return w.astype(float), inverse.diagonal().astype(float) ** 0.5, float(loss)
            while (there := _exact_loss((w + step) @ signed))[0] > loss + Decimal("1e-45"):
                step = step / 2
            w, (loss, wrong) = w + step, there
    return None


def _exact_loss(z):
    """The exponentials need fewer digits than the sums, whose terms differ so much in size."""
    with localcontext(prec=55):
        small = np.array([(-min(abs(value), Decimal(10**6))).exp() for value in z])
        loss = np.prod(1 + small).ln()
    return loss + z[z > 0].sum(), np.where(z > 0, 1, small) / (1 + small)


def _exact_inverse(matrix):
    size = len(matrix)
    work = np.hstack([matrix, np.eye(size, dtype=int).astype(object)])
    for j in range(size):
        if work[j, j] <= matrix[j, j] / 10**110:
            return None
        work[j] = work[j] / work[j, j]
        others = np.arange(size) != j
        work[others] -= np.outer(work[others, j], work[j])
    return work[:, size:]
