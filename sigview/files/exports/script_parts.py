"""The pieces of Python from which `script.py` puts a script together."""

READ = '''\
"""Reproduces a sigview fit. Keep the CSV file beside this script or notebook."""

import csv
{standard_imports}from pathlib import Path

import numpy as np
{imports}

FILE = Path(globals().get("__file__", ".")).parent / {file!r}
FEATURES = {features!r}
CLASSES = {classes!r}  # The others are compared with the first.
# A term is a product. Its parts are (feature, None) for a number, or (feature, level).
TERMS = [
    (),
{terms}]

with open(FILE, encoding="utf-8-sig", newline="") as file:
    cells = np.array(list(csv.reader(file))[1:], dtype=object).T
y = np.array([CLASSES.index(cell) for cell in cells[{label}]])
counts = {counts}


def values(feature, level):
    column = cells[FEATURES.index(feature)]
    return (column if level is None else column == level).astype(float)


parts = {{part: values(*part) for term in TERMS for part in term}}
'''
COUNTS, NO_COUNTS = "cells[len(FEATURES)].astype(float)", "np.ones(len(y))"

DESIGN = """\
design = np.ones((len(y), len(TERMS)))
for j, term in enumerate(TERMS):
    for part in term:
        design[:, j] *= parts[part]
"""

CENTRE = """
# In the file's units the terms are too nearly parallel to solve for. So the parts are centred
# before they are multiplied, and `to_raw` multiplies the centred products out again.
centre = dict.fromkeys(parts, 0.0)
for part in {centred!r}:
    centre[part] = np.median(parts[part])
    parts[part] = parts[part] - centre[part]
place = {{tuple(sorted(term, key=str)): j for j, term in enumerate(TERMS)}}
to_raw = np.zeros((len(TERMS), len(TERMS)))
for j, term in enumerate(TERMS):
    for kept in product((True, False), repeat=len(term)):
        share = np.prod([-centre[part] for part, keep in zip(term, kept) if not keep])
        if share:
            to_raw[place[tuple(sorted(compress(term, kept), key=str))], j] += share
"""

ORTHONORMAL = """
# Any invertible mixing of the terms gives the same fit, and an orthonormal one is the easiest.
weight = np.sqrt(counts / counts.sum())[:, None]
q, r = np.linalg.qr(design * weight)
design = q / weight
"""
UNMIX = "to_raw = to_raw @ np.linalg.inv(r)\n"

ORTHONORMAL_WITH_PENALTY = """
# Any invertible mixing of the terms gives the same fit. This one makes the points and the penalty
# orthonormal together. They differ vastly in size, and QR copes if the largest come first.
l2 = {l2!r}
weight = np.sqrt(counts)[:, None]
rows = np.vstack([np.sqrt(l2) * to_raw[1:], design * weight])
order = np.argsort(-np.abs(rows).max(axis=1))
q, r = np.linalg.qr(rows[order, ::-1])
penalty, design = np.split(q[np.argsort(order)], [len(TERMS) - 1])
design = design / weight
to_raw = np.vstack([to_raw[0, ::-1] @ np.linalg.inv(r), penalty / np.sqrt(l2)])
"""

STATSMODELS = """
family = sm.families.Binomial(sm.families.links.{link}())
model = sm.GLM(y, design, family, freq_weights=counts)
fit = model.fit(maxiter=200, tol_criterion="params", atol=1e-13, rtol=1e-11)
probabilities = np.column_stack([1 - fit.mu, fit.mu])
"""
STATSMODELS_PLAIN = """\
table, errors = fit.params[None], fit.bse
"""
STATSMODELS_MIXED = """\
table, errors = (to_raw @ fit.params)[None], np.sqrt(np.diag(to_raw @ fit.cov_params() @ to_raw.T))
"""
STATSMODELS_LINKS = {"logit": "Logit", "probit": "Probit", "cloglog": "CLogLog"}

SCIKIT_LEARN = """
# Before scikit-learn 1.6, newton-cholesky fits each class against the rest, which is not softmax.
# Its stand-in may warn that it cannot gain the last digits, which the check below allows for.
l2 = {l2!r}
version = tuple(int(number) for number in sklearn.__version__.split(".")[:2])
solver = "newton-cholesky" if len(CLASSES) == 2 or version >= (1, 6) else "newton-cg"
model = LogisticRegression(solver=solver, tol={tolerance}, max_iter=1000)
model.set_params(**({{"alpha": l2}} if "alpha" in model.get_params() else {{"C": {inverse}}}))
mean = design[:, 1:].mean(axis=0)  # Centring moves only the intercept, which has no penalty.
model.fit(design[:, 1:] - mean, y, sample_weight=counts)
probabilities = model.predict_proba(design[:, 1:] - mean)
table = np.column_stack([model.intercept_ - model.coef_ @ mean, model.coef_])
"""
AGAINST_THE_FIRST = "table = table[1:] - table[0]\n"

SOFTMAX_LOSS = '''

def log_p_and_slopes(z):
    """Return each point's log-probabilities, and the slope of its loss in each score."""
    log_p = log_softmax(np.column_stack([np.zeros(len(z)), z]), axis=1)
    is_label = y[:, None] == np.arange(len(CLASSES))
    return log_p, (np.exp(log_p) - is_label)[:, 1:]
'''

LINK_LOSS = '''

def log_p_and_slopes(z):
    """Return each point's log-probabilities, and the slope of its loss in its score."""
    log_p = np.hstack([{noise}.logsf(z), {noise}.logcdf(z)])
    own = log_p[np.arange(len(y)), y][:, None]
    return log_p, (1 - 2 * y[:, None]) * np.exp({noise}.logpdf(z) - own)
'''
NOISES = {"probit": "norm", "cloglog": "gumbel_l"}

SCIPY = """

def objective(weights):
    weights = weights.reshape(-1, len(CLASSES) - 1)
    log_p, slopes = log_p_and_slopes(design @ weights)
    value = -counts @ log_p[np.arange(len(y)), y]
    gradient = design.T @ (counts[:, None] * slopes)
{penalty}    return value, gradient.ravel()


weights = minimize(objective, np.zeros(design.shape[1] * (len(CLASSES) - 1)), jac=True).x
{polish}weights = weights.reshape(-1, len(CLASSES) - 1)
probabilities = np.exp(log_p_and_slopes(design @ weights)[0])
"""
POLISH = """\
weights = root(lambda w: objective(w)[1], weights, tol=1e-13).x  # This adds the last digits.
"""
SCIPY_TABLE = "table = (to_raw @ weights).T\n"
PENALTY = """\
    pull = penalty @ weights
    value, gradient = value + np.sum(pull**2) / 2, gradient + penalty.T @ pull
"""
SOFTMAX_PENALTY = """\
    # Every class's coefficients are penalised about their mean, the first class's zeros included.
    sizes = penalty @ weights
    pull = sizes - sizes.sum(axis=1, keepdims=True) / len(CLASSES)
    value, gradient = value + np.sum(sizes * pull) / 2, gradient + penalty.T @ pull
"""

SEPARATED = """
# These classes are separated, so no finite fit exists. The search stops somewhere on the way: its
# predictions mean something, but its coefficients do not.
print("separation:", {separation!r})
"""

GAUSSIANS = """
# The covariances are divided by n. Scaling the terms changes no probability.
x = (design[:, 1:] - design[:, 1:].mean(axis=0)) / design[:, 1:].std(axis=0)
groups = [(x[y == k], counts[y == k]) for k in range(len(CLASSES))]
priors = np.array([n.sum() for _, n in groups]) / counts.sum()
means = [np.average(points, axis=0, weights=n) for points, n in groups]
covariances = np.array([np.cov(points.T, aweights=n, bias=True) for points, n in groups])
{pool}densities = [multivariate_normal(*both).logpdf(x) for both in zip(means, covariances)]
probabilities = softmax(np.transpose(densities) + np.log(priors), axis=1)
"""
POOL = "covariances[:] = np.average(covariances, axis=0, weights=priors)\n"

CHECK = """
# A solver can stop short in silence. Remove this check if you change the data or the model.
SIGVIEW = np.array({table})
sizes = [np.prod([np.abs(values(*part)).max() for part in term]) for term in TERMS]
if not np.allclose(table * sizes, SIGVIEW * sizes, rtol=1e-5, atol=1e-7):
    raise RuntimeError(
        "These coefficients differ from sigview's. Either the points have changed, or the solver "
        "cannot reach this fit: the library may be too old, or the terms too nearly dependent."
    )
intercept, coefficients = {split}
print("intercept:", intercept.tolist())
print("coefficients:", coefficients.tolist())
"""
ERRORS = 'print("standard errors:", errors.tolist())\n'
ONE_ROW, MANY_ROWS = "table[0, 0], table[0, 1:]", "table[:, 0], table[:, 1:]"

GOODNESS = """\
print("log-likelihood:", counts @ np.log(probabilities[np.arange(len(y)), y]))
print("accuracy:", np.average(({predicted}) == y, weights=counts))
"""
