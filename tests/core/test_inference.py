import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy import stats

from sigview.core import inference
from sigview.core.logistic import fit_logistic
from sigview.core.terms import polynomial_terms
from tests.oracles import sample_of


@pytest.mark.parametrize("df", [1, 2, 3, 10, 99, 900])
@pytest.mark.parametrize("value", [0, 1e-9, 0.5, 7, 120, 1300])
def test_the_chi_squared_tail_matches_scipy(df, value):
    expected = pytest.approx(stats.chi2.sf(value, df), rel=1e-10, abs=0)
    assert inference.chi_squared_tail(value, df) == expected


def test_grouped_rows_get_the_numbers_of_statsmodels():
    dose, groups = np.arange(5.0), np.array([[20.0, 15, 11, 3, 0], [0, 4, 12, 14, 9]])
    sample = sample_of(np.tile(dose, 2), np.repeat([0, 1], 5), groups.ravel())
    fit = fit_logistic(sample, polynomial_terms(1, 1))
    peer = sm.GLM(groups[::-1].T, sm.add_constant(dose), sm.families.Binomial()).fit(tol=1e-12)
    estimates, errors = fit.classifier.coefficients[1], fit.standard_errors[0]
    z = inference.wald_z(estimates, errors)
    assert_allclose([z, inference.two_sided_p(z)], [peer.tvalues, peer.pvalues], rtol=1e-5)
    assert_allclose(inference.wald_interval(estimates, errors).T, peer.conf_int(), rtol=1e-6)
    saturated = inference.saturated_log_likelihood(groups)
    assert inference.deviance(-fit.loss, saturated) == pytest.approx(peer.deviance)
    assert inference.aic(-fit.loss, 2, inference.log_orderings(groups)) == pytest.approx(peer.aic)
    null = inference.null_log_likelihood(sample.class_counts)
    assert null == pytest.approx(-fit_logistic(sample, [()]).loss)
    gain = peer.null_deviance - peer.deviance
    expected = pytest.approx((1, gain, stats.chi2.sf(gain, 1)), rel=1e-6, abs=0)
    assert inference.likelihood_ratio_test(-fit.loss, null, 1) == expected
