import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from sigview.core.basis import raw_basis, standard_basis
from sigview.core.terms import Part, in_order
from tests.oracles import sample_of

RANDOM = np.random.default_rng(0)
X = np.c_[RANDOM.normal(3, 2, (50, 2)), np.arange(50) % 3]
products = st.lists(st.sampled_from([Part(0), Part(1), Part(2, 1)]), min_size=1, max_size=3)
term_lists = st.lists(products.map(tuple), min_size=1, max_size=7, unique_by=in_order)


@given(term_lists)
def test_scaled_terms_lead_back_to_exactly_the_listed_ones(listed):
    terms, counts = ((), *listed), np.arange(1.0, 51)
    values = {Part(0): X[:, 0], Part(1): X[:, 1], Part(2, 1): X[:, 2] == 1}
    plain = np.array([np.prod([np.ones(50), *map(values.get, term)], axis=0) for term in terms])
    assert_allclose(raw_basis(terms, 3).expand(X.T), plain)
    basis = standard_basis(sample_of(X, np.arange(50) % 2, counts), terms)
    scaled = basis.expand(X.T)
    assert_allclose(scaled, basis.to_raw.T @ plain, atol=1e-9)
    assert_allclose(np.average(scaled[1:], 1, counts), 0, atol=1e-9)
    assert_allclose(np.average(scaled[1:] ** 2, 1, counts), 1)
