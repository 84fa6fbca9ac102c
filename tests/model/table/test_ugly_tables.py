"""Whatever a table holds and whatever is asked of it, there is a sound dataset or a named error."""

import datetime
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sigview.files.opening import Request, load_frame
from sigview.files.tables import read_pasted
from sigview.messages import InputError
from sigview.model.table import offers, reselecting
from sigview.model.table.choosing import choose
from sigview.model.table.selecting import select
from tests.files.samples import text_of

CELLS = [
    ["0", "1"], ["yes", "No", "y", "unknown"], ["0", "3", "7", "12"], ["12", "20", "1e12"],
    ["0.25", "0.5", "1"], ["-1", "999", "2.5", "1e30", "inf"], ["a", "B", "b", "3+", "'1"], [""],
    ["7"], ["2021-01-01", "2021-03-09"], ["1", "2", "NA", "x", "50%"],
]  # fmt: skip
NAMES = ["n", "dead", "count", "label", "a", "b", "id", "no"]


@st.composite
def tables_and_requests(draw):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=5, unique=True))
    random, rows = np.random.RandomState(draw(st.integers(0, 99))), draw(st.integers(1, 30))
    columns = [random.choice(draw(st.sampled_from(CELLS)), rows).tolist() for _ in names]
    name, value = st.sampled_from(names), st.sampled_from(["1", "0", "yes", "b", "999", "7"])
    condition = st.tuples(name, st.sampled_from(["=", "!=", ">="]), value).map(" ".join)
    options = {
        "x": st.lists(name | st.tuples(name, name).map(":".join), max_size=2),
        **dict.fromkeys(("label", "count", "trials", "failures"), name),
        **dict.fromkeys(("where", "test"), st.lists(condition, max_size=1)),
        **dict.fromkeys(("all", "no_count", "against_rest"), st.just(True)),
        "factors": st.lists(name, max_size=1),
        "missing": st.lists(value, max_size=1),
        "positive": value,
    }
    asked = draw(st.lists(st.sampled_from(sorted(options)), max_size=3, unique=True))
    request = Request(**{option: draw(options[option]) for option in asked})
    return text_of([names, *map(list, zip(*columns, strict=True))]), request


@settings(max_examples=60)
@given(tables_and_requests())
def test_there_is_a_sound_dataset_or_a_named_error(case):
    text, request = case
    try:
        source = read_pasted(text).source()
        start = offers.last_resort(source)  # The import dialog shows all this for any table.
        reselecting.with_all(source, start)
        offers.likely_groupings(source)
        for name in offers.listed_columns(source, start):
            offers.levels_of(source, start, name)
        found = select(source, choose(source, request).selection)
    except InputError as error:
        assert str(error).endswith(".")
        return
    dataset = found.dataset
    assert np.isfinite(dataset.x).all() and (dataset.class_counts > 0).sum() > 1
    assert dataset.counts is None or (dataset.counts > 0).all()
    tested = 0 if found.test is None else found.test.rows_used
    assert dataset.rows_used + tested + len(found.skipped) + found.filtered_out == len(source)
    assert len(found.skipped.listed(99)) == len(found.skipped)


@pytest.mark.parametrize("make", [lambda c: pd.DataFrame(c).convert_dtypes(), pl.DataFrame])
def test_a_frames_gaps_and_types(make):
    columns = {
        "whole": [3, None, 8, 1, 9, 4],
        "price": [Decimal(k) / 4 for k in range(6)],
        "flag": [True, False, None, True, False, True],
        "day": [datetime.date(2021, 1, day) for day in range(1, 7)],
        "kind": ["u", "v", "u", "v", "u", None],
    }
    request = Request(x=["whole", "price", "flag"], label="kind", where=["day <= 2021-01-06"])
    found = load_frame(make(columns), request).selected
    assert found.dataset.x.tolist() == [[3, 1, 9], [0, 0.75, 1], [1, 1, 0]]
    assert [line for line, _ in found.skipped.listed(9)] == [2, 3, 6]
