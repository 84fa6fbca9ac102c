"""Random models with factors, interactions, counts and links, as statsmodels fits them."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.special import expit, logit
from scipy.stats import chi2
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import sigview
from sigview.model.fitting.prediction import estimate

LINKS = {"logit": "Logit", "probit": "Probit", "cloglog": "CLogLog"}
EFFECTS = ["age", "dose", "site", "sex", "age:dose", "age:site", "site:sex", "dose:site:sex"]


def table(seed, rows=250):
    random = np.random.RandomState(seed)
    frame = pd.DataFrame(
        {
            "age": random.normal(50, 12, rows),
            "dose": random.lognormal(0, 0.5, rows) * 10.0 ** random.randint(-2, 3),
            "site": random.choice(["east", "north", "south"], rows),
            "sex": random.choice(["female", "male"], rows),
            "n": random.randint(1, 30, rows),
        }
    )
    p = expit((frame.age - 50) / 25 + 0.4 * (frame.site == "north") - 0.3 * (frame.sex == "male"))
    return frame.assign(ill=random.binomial(1, p), k=random.binomial(frame.n, p))


def columns_of(frame, terms):
    """Build each column from its name, such as `age:site[north]`."""

    def part(name):
        column, _, level = name.removesuffix("]").partition("[")
        return frame[column] == level if level else frame[column]

    products = (np.prod([part(name) for name in term.split(":")], axis=0) for term in terms)
    return np.column_stack([np.ones(len(frame)), *products]).astype(float)


def glm(frame, design, link, layout, positive=1):
    family = sm.families.Binomial(getattr(sm.families.links, LINKS[link])())
    y = np.c_[frame.k, frame.n - frame.k] if layout == "trials" else frame.ill == positive
    weights = frame.n if layout == "count" else None
    model = sm.GLM(np.asarray(y, float), design, family, freq_weights=weights)
    return model.fit(tol_criterion="params", atol=1e-13, rtol=1e-10)


@given(
    st.integers(0, 10**6),
    st.lists(st.sampled_from(EFFECTS), min_size=1, max_size=5, unique=True),
    st.sampled_from([*LINKS]),
    st.sampled_from(["rows", "count", "trials"]),
    st.sampled_from([0, 1]),
)
def test_a_random_model(seed, effects, link, layout, positive):
    frame = table(seed)
    options = {
        "rows": {"label": "ill", "no_count": True, "positive": positive},
        "count": {"label": "ill", "count": "n", "positive": positive},
        "trials": {"label": "k", "trials": "n"},
    }[layout]
    result = sigview.fit(frame, x=effects, link=link, **options)
    assume(result.separation == "none")
    design = columns_of(frame, result.terms)
    peer = glm(frame, design, link, layout, positive)
    errors = np.asarray(peer.bse)
    assert_allclose(result.table[0] / errors, peer.params / errors, rtol=1e-6, atol=1e-8)
    assert_allclose(result.standard_errors, errors, rtol=1e-6)
    assert_allclose(result.confidence_intervals.T / errors, peer.conf_int().T / errors, atol=1e-6)
    assert_allclose([result.deviance, result.aic], [peer.deviance, peer.aic], rtol=1e-9)
    assert result.degrees_of_freedom == len(frame) - design.shape[1]

    # The terms span what the formula does, with none to spare.
    formula = smf.ols(f"ill ~ {' + '.join(effects)}", frame).exog
    both = np.hstack([formula, design])
    assert np.linalg.matrix_rank(both / np.abs(both).max(axis=0)) == design.shape[1]

    test = result.term_tests[seed % len(effects)]
    stems = [":".join(p.partition("[")[0] for p in term.split(":")) for term in result.terms]
    kept = [True, *(stem != test["term"] for stem in stems)]
    rise = glm(frame, design[:, kept], link, layout, positive).deviance - peer.deviance
    assert (test["term"], test["df"]) == (effects[seed % len(effects)], kept.count(False))
    assert_allclose(test["chi_squared"], rise, rtol=1e-6, atol=1e-8)
    assert_allclose(test["p"], chi2.sf(rise, test["df"]), rtol=1e-5)


@pytest.mark.parametrize(
    ("effects", "terms"),
    [
        ("site age", "site[north] site[south] age"),
        ("age age:site", "age age:site[north] age:site[south]"),
        ("age:sex", "age:sex[female] age:sex[male]"),
        ("sex:age age sex", "sex[male]:age age sex[male]"),
    ],
)
def test_terms_are_ordered_and_coded_as_in_r(effects, terms):
    result = sigview.fit(table(0), x=effects.split(), label="ill", no_count=True)
    assert result.terms == tuple(terms.split())


def test_a_features_test_drops_its_powers_too():
    frame = table(1)
    result = sigview.fit(frame[["age", "dose", "sex"]], frame.ill, degree=2)
    assert result.terms == ("age", "dose", "sex[male]", "age²", "age·dose", "dose²")
    reduced = sigview.fit(frame[["dose", "sex"]], frame.ill, degree=2)
    assert [test["df"] for test in result.term_tests] == [3, 3, 1]
    assert_allclose(result.term_tests[0]["chi_squared"], reduced.deviance - result.deviance)


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("positive", [0, 1])
def test_halfway_is_where_the_probability_is_a_half(link, positive):
    frame = table(2)
    result = sigview.fit(frame.age, frame.ill, link=link, positive=positive)
    assert_allclose(result.predict_proba([result.halfway]), [[0.5, 0.5]])
    assert sigview.fit(frame.sex, frame.ill).halfway is None


def test_softmax_has_intervals_and_tests():
    frame = table(3)
    result = sigview.fit(frame[["age", "sex"]], frame.site)
    design = columns_of(frame, result.terms)
    peer = sm.MNLogit(frame.site.astype("category").cat.codes.to_numpy(), design).fit(disp=False)
    assert_allclose(result.confidence_intervals, peer.conf_int(), rtol=1e-6)
    assert_allclose(result.aic, peer.aic)
    assert [test["df"] for test in result.term_tests] == [2, 2]

    def log_odds(weights):
        return logit(peer.model.predict(weights.reshape(2, -1).T, design[:5])[:, 1])

    weights = peer.params.T.ravel()
    slopes = [(log_odds(weights + h) - log_odds(weights - h)) / 2e-6 for h in 1e-6 * np.eye(6)]
    errors = np.sqrt(np.einsum("in,ij,jn->n", slopes, peer.cov_params(), slopes))
    own = estimate(result.classifier, result.dataset.x[:, :5], 1, result.fitted)
    assert_allclose(own.interval[1], expit(log_odds(weights) + 1.959964 * errors), rtol=1e-6)


def test_lda_codes_a_factor_by_its_levels():
    frame = table(4)
    result = sigview.fit(frame[["age", "site"]], frame.ill, model="lda")
    design = columns_of(frame, result.terms)[:, 1:]
    peer = LinearDiscriminantAnalysis(solver="lsqr").fit(design, frame.ill)
    assert_allclose(result.coefficients, peer.coef_[0])
    assert_allclose(result.predict_proba(frame), peer.predict_proba(design))


def test_an_empty_cell_of_an_interaction_is_named():
    frame = table(5).query("not (site == 'north' and sex == 'male')")
    with pytest.raises(sigview.InputError, match=r"No row has “site\[north\]:sex\[male\]”"):
        sigview.fit(frame, x=["site", "sex", "site:sex"], label="ill", no_count=True)
