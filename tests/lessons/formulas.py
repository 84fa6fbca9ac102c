"""Every formula in the lessons that has a constant in it, and the two sides that must agree."""

import numpy as np

from sigview.core.functions import logit, odds, sigmoid, softmax, softplus
from sigview.core.metrics import bernoulli_loss
from sigview.model import results
from sigview.model.points import truth
from sigview.model.scene import GaussianClass, Generated, Scene

z = np.linspace(-6, 6, 13)
p, y = sigmoid(z), np.arange(13) % 2
x = np.random.RandomState(0).standard_normal((2, 13))

_BLOBS = (
    GaussianClass((-1.0, 0.3), (1.4, 0.7), 20.0, 0.3),
    GaussianClass((0.8, 1.1), (0.6, 1.1), -50.0, 0.7),
)
shared, unequal = truth(Generated(_BLOBS)), truth(Generated(_BLOBS, shared=False))
m0, m1 = (np.array(blob.mean) for blob in _BLOBS)
s0, s1 = (gaussian.factor @ gaussian.factor.T for gaussian in unequal.gaussians)
i0, i1 = np.linalg.inv([s0, s1])
priors = np.log(0.7 / 0.3)
a0, a1 = np.exp(unequal.log_joint(x))
linear, quadratic = shared.log_odds(1, 0), unequal.log_odds(1, 0)
penalised = results.exact(Scene(l2=3.0))

IDENTITIES = {
    r"\sigma(z) = 1/(1 + e^{-z})": (p, 1 / (1 + np.exp(-z))),
    r"\sigma({-z}) = 1 - \sigma(z)": (sigmoid(-z), 1 - p),
    r"\sigma' = \sigma (1 - \sigma)": ((sigmoid(z + 1e-5) - sigmoid(z - 1e-5)) / 2e-5, p * (1 - p)),
    r"p/(1 - p)": (odds(z), p / (1 - p)),
    r"z = \log(p/(1 - p))": (logit(p), np.log(p / (1 - p))),
    r"e^z = p/(1 - p)": (np.exp(z), p / (1 - p)),
    r"L = \prod_i p_i^{y_i} (1 - p_i)^{1 - y_i}": (
        np.exp(-bernoulli_loss(z, y == 1).sum()),
        np.prod(p**y * (1 - p) ** (1 - y)),
    ),
    r"-\log(1 - \sigma(z)) = \log(1 + e^z)": (-np.log(1 - p), softplus(z)),
    r"-\log L = \sum_i [\mathrm{softplus}(z_i) - y_i z_i]": (
        bernoulli_loss(z, y == 1).sum(),
        np.sum(softplus(z) - y * z),
    ),
    r"(\lambda/2) \Vert w \Vert^2": (
        penalised.penalty,
        3.0 / 2 * np.square(penalised.classifier.coefficients[1, 1:]).sum(),
    ),
    r"P(C_1 | x) = a_1/(a_0 + a_1)": (softmax(unequal.scores(x))[1], a1 / (a0 + a1)),
    r"z = \log(a_1/a_0)": (logit(a1 / (a0 + a1)), np.log(a1 / a0)),
    r"P(C_1 | x) = \sigma(w^T x + b)": (
        softmax(shared.log_joint(x))[1],
        sigmoid(linear.w @ x + linear.b),
    ),
    r"w = \Sigma^{-1}(\mu_1 - \mu_0)": (linear.w, i0 @ (m1 - m0)),
    r"b = (\mu_0^T \Sigma^{-1} \mu_0 - \mu_1^T \Sigma^{-1} \mu_1)/2 + \log(\pi_1/\pi_0)": (
        linear.b,
        (m0 @ i0 @ m0 - m1 @ i0 @ m1) / 2 + priors,
    ),
    r"z = x^T A x + w^T x + b": (
        np.log(a1 / a0),
        (x * (quadratic.a @ x)).sum(axis=0) + quadratic.w @ x + quadratic.b,
    ),
    r"A = (\Sigma_0^{-1} - \Sigma_1^{-1})/2": (quadratic.a, (i0 - i1) / 2),
    r"w = \Sigma_1^{-1} \mu_1 - \Sigma_0^{-1} \mu_0": (quadratic.w, i1 @ m1 - i0 @ m0),
    r"b = (\mu_0^T \Sigma_0^{-1} \mu_0 - \mu_1^T \Sigma_1^{-1} \mu_1"
    r" + \log(|\Sigma_0|/|\Sigma_1|))/2 + \log(\pi_1/\pi_0)": (
        quadratic.b,
        (m0 @ i0 @ m0 - m1 @ i1 @ m1 + np.log(np.linalg.det(s0) / np.linalg.det(s1))) / 2 + priors,
    ),
    r"P_1 = \sigma(z_1 - z_0)": (softmax(x)[1], sigmoid(x[1] - x[0])),
}
