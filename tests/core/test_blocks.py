from contextvars import copy_context

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from threadpoolctl import threadpool_info, threadpool_limits

import sigview
from sigview.core import blas, blocks

VALUES = np.random.default_rng(0).normal(size=(2, 300_001))


@pytest.mark.parametrize("count", [0, 1, 513, 300_001])
def test_every_point_is_in_exactly_one_block_in_order(count):
    numbers = np.arange(count)
    assert_array_equal(np.concatenate(blocks.each(np.copy, numbers, rows=400)), numbers)
    assert blocks.summed(lambda n: (n.sum(), len(n)), numbers, rows=400) == (numbers.sum(), count)


def test_joined_keeps_the_shape_and_type_of_the_formula():
    flags = blocks.joined(lambda x, first: x > first, VALUES, VALUES[0], rows=4)
    assert flags.dtype == bool
    assert_array_equal(flags, VALUES[0] < VALUES)


def test_joined_can_write_over_its_own_input():
    values = VALUES.copy()
    assert blocks.joined(np.negative, values, rows=4, out=values) is values
    assert_array_equal(values, -VALUES)


def test_absent_counts_reach_the_formula_as_none():
    assert set(blocks.each(lambda _, counts: counts, VALUES, None, rows=4)) == {None}


def test_sums_are_the_same_to_the_last_bit_on_any_number_of_threads(monkeypatch):
    found = set()
    for threads in (1, 2, 4):
        monkeypatch.setattr(blocks, "_THREADS", threads)
        found.add(blocks.summed(lambda x: (x.sum(),), VALUES, rows=9))
    assert len(found) == 1


def test_an_error_in_any_block_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        blocks.each(lambda n: 1 // int(n[-1] < 99_999), np.arange(100_000), rows=50)


def test_numpys_error_settings_reach_every_thread():
    with np.errstate(divide="ignore"):
        assert np.isinf(blocks.joined(np.reciprocal, np.zeros(2_000_000), rows=4)).all()


def test_a_checkpoint_stops_the_work_early():
    done = []

    def stop_soon():
        if len(done) >= 3:
            raise InterruptedError

    context = copy_context()
    context.run(blocks.checkpoint.set, stop_soon)
    with pytest.raises(InterruptedError):
        context.run(blocks.each, done.append, VALUES, rows=300)
    assert 3 <= len(done) < 10


def fewest_blas_threads():
    found = [each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"]
    return min(found) if found else pytest.skip("Apple's BLAS has no count of threads.")


def test_blas_gets_its_threads_back_after_jobs_that_overlap_or_fail():
    with threadpool_limits(2):
        assert set(blocks.each(lambda _: fewest_blas_threads(), VALUES, rows=4)) == {1}
        first, second = blas.on_one_thread(), blas.on_one_thread()
        first.__enter__(), second.__enter__(), first.__exit__(None, None, None)
        assert fewest_blas_threads() == 1
        second.__exit__(None, None, None)
        with pytest.raises(sigview.InputError):
            sigview.fit(VALUES[[0, 0]].T, VALUES[1] > 0)
        assert fewest_blas_threads() == 2
