"""Independent answers to compare with."""

import numpy as np
from scipy.optimize import linprog
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import PolynomialFeatures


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
