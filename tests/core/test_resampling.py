import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from sigview.core.resampling import bootstrap, folds, thinned
from sigview.core.sample import Sample


def numbered(y, counts=None):
    """Each point's feature is its row, so that a test can see where the rows went."""
    counts = None if counts is None else np.array(counts, dtype=float)
    return Sample(np.arange(len(y), dtype=float)[None], np.array(y), max(y) + 1, counts)


def cases_by_row(sample, rows):
    return np.bincount(sample.x[0].astype(int), sample.counts, rows)


@pytest.mark.parametrize(
    "sample", [numbered(np.repeat([0, 1, 2], [20, 10, 1])), numbered([0, 0, 1, 2], [13, 7, 10, 1])]
)
def test_folds_share_out_each_class_and_keep_a_lone_case(sample):
    dealt = folds(sample, 5)
    assert [fold.left_out.class_counts.tolist() for fold in dealt] == [[4, 2, 0]] * 5
    assert [fold.kept.class_counts.tolist() for fold in dealt] == [[16, 8, 1]] * 5


def test_lone_cases_give_no_folds():
    assert folds(numbered([0, 1]), 5) == folds(numbered([0, 1], [1, 1]), 5) == []


def test_one_seed_gives_the_same_folds_and_resample_for_ever():
    sample = numbered([0, 1] * 5)
    assert [fold.left_out.x[0].tolist() for fold in folds(sample, 5)] == [
        [2, 9],
        [1, 8],
        [4, 7],
        [3, 6],
        [0, 5],
    ]
    assert bootstrap(sample, 2).x[0].tolist() == [0, 0, 6, 4, 6, 1, 5, 3, 7, 5]


@given(st.lists(st.sampled_from([1, 2, 7, 10**8, 10**9, 10**14]), min_size=4, max_size=12))
def test_every_case_is_left_out_once_however_many_there_are(counts):
    sample = numbered(np.arange(len(counts)) % 2, counts)
    dealt = folds(sample, 5)
    assert sum(cases_by_row(fold.left_out, len(counts)) for fold in dealt).tolist() == counts
    for kept, left_out in dealt:
        assert (kept.class_counts + left_out.class_counts == sample.class_counts).all()
        assert kept.class_counts.all()
    assert (bootstrap(sample, 0).class_counts == sample.class_counts).all()


def test_a_bootstrap_of_counts_varies_as_its_cases_would():
    sample = numbered([0, 0, 1], [300, 700, 5])
    first = [bootstrap(sample, seed).counts[0] for seed in range(400)]
    assert (np.mean(first), np.var(first)) == pytest.approx((300, 210), rel=0.15)


@pytest.mark.parametrize("counted", [False, True])
def test_thinning_keeps_each_class_its_weight_and_place(counted):
    y = np.r_[np.zeros(9997, int), 1, 1, 1]
    sample = numbered(y, np.arange(1, 10_001) if counted else None)
    few = thinned(sample, 200)
    assert len(few) == 103
    assert_allclose(few.class_counts, sample.class_counts)
    means = [np.average(each.x[0], weights=each.counts) for each in (few, sample)]
    assert means[0] == pytest.approx(means[1], rel=0.01)
