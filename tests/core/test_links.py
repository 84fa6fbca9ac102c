import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special, stats

from sigview.core import normal
from sigview.core.links import CLOGLOG, LOGIT, PROBIT
from sigview.core.pointwise import LinkLoss, logistic_loss

NOISES = {
    LOGIT: stats.logistic,
    PROBIT: stats.norm,
    CLOGLOG: stats.gumbel_l,
    CLOGLOG.mirrored(): stats.gumbel_r,
}
Z = np.linspace(-6, 6, 97)
every_link = pytest.mark.parametrize("link", NOISES, ids=lambda link: type(link).__name__)


@every_link
def test_a_link_is_the_distribution_function_of_its_noise(link):
    noise, p = NOISES[link], np.r_[0, 1e-300, 1e-20, np.linspace(0.01, 0.99, 50), 1]
    assert_allclose(link.probability(Z), noise.cdf(Z), rtol=1e-12)
    assert_allclose(link.density(Z), noise.pdf(Z), rtol=1e-12)
    assert_allclose(link.score(p), noise.ppf(p), rtol=1e-12, atol=1e-15)
    assert_allclose(link.log_odds(Z), noise.logcdf(Z) - noise.logsf(Z), rtol=1e-10, atol=1e-14)
    assert_allclose(link.mirrored().probability(Z), noise.sf(-Z), rtol=1e-12)
    assert link.mirrored().mirrored() == link
    information = (noise.pdf(Z) / noise.cdf(Z)) * (noise.pdf(Z) / noise.sf(Z))
    assert_allclose(link.information(Z), information, rtol=1e-10)


@every_link
def test_slope_and_curvature_are_the_derivatives_far_into_the_tails(link):
    z = np.r_[-200, -40, Z, 20]
    here, after, before = (link.surprise(z + shift) for shift in (0, 1e-5, -1e-5))
    assert_allclose(here.slope, (after.value - before.value) / 2e-5, rtol=1e-5)
    assert_allclose(here.curvature, (after.slope - before.slope) / 2e-5, rtol=1e-4, atol=1e-9)


@every_link
def test_a_link_is_finite_and_silent_for_any_score(link):
    z = np.array([-1e300, -1e4, -800, 0, 800, 1e4, 1e300])
    values = [link.probability(z), link.density(z), link.log_odds(z), link.information(z)]
    assert np.isfinite([*values, *link.surprise(z)]).all()
    assert link.log_odds([-np.inf, np.inf]).tolist() == [-np.inf, np.inf]
    assert link.surprise(np.inf).value == pytest.approx(0)


def test_the_normal_tails_match_scipy():
    z = np.r_[-np.logspace(2, 9, 30), np.linspace(-37, 37, 1001)]
    assert_allclose(normal.log_cumulative_and_slope(z)[0], special.log_ndtr(z), rtol=1e-12)
    assert_allclose(normal.cumulative(z), special.ndtr(z), rtol=1e-12)
    assert CLOGLOG.surprise(-5000.0).value == 5000


def test_the_general_loss_through_the_sigmoid_is_the_logistic_loss():
    y = np.arange(len(Z)) % 2
    assert_allclose(LinkLoss(LOGIT)(Z, y), logistic_loss(Z, y), rtol=1e-12)
