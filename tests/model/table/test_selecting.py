"""Selections give the points, and so the fits, that statsmodels makes of the same table."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from sigview.files.opening import Request, load_frame, load_new_rows
from sigview.messages import InputError
from sigview.model.fitting.fit_dataset import fit_dataset
from sigview.model.table.arrays import dataset_from, feature_matrix
from sigview.model.table.dataset import Dataset, Feature
from sigview.model.table.selecting import select
from sigview.model.table.source import Source
from tests.files.samples import ROWS, load, opened, patients, skips, text_of, with_labels

FRAME = patients()
TEXT = FRAME.to_csv(index=False)
MODEL = {"label": "ill", "x": ["age", "ward", "stage"], "factors": ["stage=5"]}


def assert_same(a, b):
    for name in ("x", "y", "counts"):
        assert np.array_equal(getattr(a, name), getattr(b, name)), name
    for name in ("features", "classes", "label", "effects", "grouped"):
        assert getattr(a, name) == getattr(b, name), name


@settings(max_examples=12)
@given(seed=st.integers(0, 10**6), layout=st.sampled_from(["plain", "count", "trials"]))
def test_random_models_match_statsmodels(seed, layout):
    frame = patients(seed)
    options = MODEL | {"x": [*MODEL["x"], "age:ward"], "where": ["year != 2020"]}
    used, left, weights = frame[frame.year != 2020], "ill", None
    if layout == "count":
        options, weights = options | {"count": "w"}, used.w
    if layout == "trials":
        options, left = options | {"label": "k", "trials": "w"}, "k + I(w - k)"
    formula = f"{left} ~ ward + C(stage, Treatment(5)) + age + age:ward"
    peer = smf.glm(formula, used, family=sm.families.Binomial(), freq_weights=weights)
    peer = peer.fit(tol=1e-13)
    result = fit_dataset(load(frame.to_csv(index=False), **options))
    order = [0, 5, 1, 2, 3, 4, 6, 7]
    assert_allclose([result.intercept, *result.coefficients], peer.params.iloc[order], 1e-6, 1e-9)
    assert_allclose(result.standard_errors, peer.bse.iloc[order], 1e-6)
    assert_allclose([result.deviance, result.aic], [peer.deviance, peer.aic], 1e-8)


@pytest.mark.parametrize(
    "options",
    [
        MODEL | {"x": [*MODEL["x"], "stage:age"], "count": "w", "test": ["year >= 2021"]},
        {"x": ["age", "ill"], "label": "k", "trials": "w", "where": ["ward != east"]},
        {"x": ["age"], "label": "ward", "positive": "North", "against_rest": True},
    ],
)
def test_files_frames_and_kept_columns_select_alike(options):
    found = opened(TEXT, **options)
    kept = found.source.keeping(found.selection.columns)
    others = [
        select(kept, found.selection),
        load_frame(FRAME, Request(**options)).selected,
        load_frame(FRAME.astype({"ward": "category"}), Request(**options)).selected,
        load_frame(pl.DataFrame(FRAME.to_dict("list")), Request(**options)).selected,
        select(*Source.of(found.selected.dataset)),
    ]
    assert set(kept.names) == set(found.selection.columns)
    for other in others:
        assert_same(other.dataset, found.selected.dataset)


@pytest.mark.parametrize("points", [0, 2])
def test_drawn_points_keep_their_empty_classes(points):
    features = (Feature("b"), Feature("a"))
    x = np.arange(2.0 * points).reshape(2, points)
    dataset = Dataset(x, np.zeros(points, np.int8), features, ("z", "a", "m"))
    assert_same(select(*Source.of(dataset)).dataset, dataset)


def test_levels_sort_by_value_and_the_word_for_yes_is_the_one():
    assert load(TEXT, **MODEL).dataset.features[1:] == (
        Feature("ward", ("east", "north", "west")),
        Feature("stage", ("2", "5", "10"), reference=1),
    )
    text = TEXT.replace("east", "có").replace("north", "Có").replace("west", "không")
    assert load(text, **MODEL).dataset.features[1].reference == 1


def test_a_word_among_numbers_is_a_slip_unless_the_column_is_a_category():
    rows = [[("0", "1", "2")[i % 3] if i % 9 else "3+", row[2]] for i, row in enumerate(ROWS)]
    text = text_of([["children", "result"], *rows])
    assert skips(load(text))[0] == (2, "“3+” in “children” is not a number.")
    assert load(text, factors=["children"]).dataset.features[0].levels == ("0", "1", "2", "3+")


def test_test_rows_are_coded_with_the_levels_of_the_fit():
    found = load(TEXT + "50,WEST,10,2030,1,1,1\n", **MODEL, test=["year = 2030"])
    assert (len(found.dataset), found.test.lines.tolist()) == (200, [202])
    assert (found.test.x.T.tolist(), found.test.y.tolist()) == ([[50, 2, 2]], [1])


def test_against_the_rest_is_two_classes():
    found = load(TEXT, x=["age"], label="ward", positive="east", against_rest=True, test=["w = 1"])
    assert (found.dataset.classes, found.positive()) == (("not east", "east"), 1)
    assert found.dataset.y.tolist() == (FRAME.ward == "east")[FRAME.w != 1].tolist()
    assert found.test.y.tolist() == (FRAME.ward == "east")[FRAME.w == 1].tolist()


def test_rows_that_a_filter_leaves_out_are_not_skipped_ones():
    found = load(TEXT + ",east,2,2019,1,1,1\n1,east,2,,1,1,1\n", **MODEL, where=["year > 2019"])
    assert skips(found) == [(203, "“year” is missing.")]
    assert found.filtered_out == (FRAME.year == 2019).sum() + 1


def test_dates_are_compared_as_dates():
    text = text_of([[f"2021-{1 + i // 4:02}-15 09:30", *row] for i, row in enumerate(ROWS)])
    assert len(load(text, where=["1 <= 2021-03-15"]).dataset) == 12


def test_a_code_for_no_value_is_pointed_out_and_can_be_declared():
    text = TEXT + "999,east,2,2019,999,1,1\n40,east,2,2019,999,1,1\n"
    (note,) = load(text, **MODEL).notes
    assert (note.option, note.suggestion, note.in_doubt) == ("missing", "age=999", True)
    options = {"label": "ill", "x": ["age", "w"]}
    one, both = (load(text, **options, missing=[code]) for code in ("AGE=999.0", "999"))
    assert skips(one) == [(202, "“999” in “age” stands for no value.")]
    assert (len(both.skipped), both.notes) == (2, ())


def test_an_ordinary_99_is_no_code():
    assert not load(TEXT + "99,east,2,2019,1,1,1\n", **MODEL).notes


def test_words_for_no_answer_are_no_classes_and_other_strays_are_asked_about():
    found = load(text_of() + "1,2,Unknown\n1,2,don't know\n")
    assert (found.dataset.classes, len(found.skipped)) == (("no", "yes"), 2)
    assert load(with_labels("known", "unknown")).dataset.classes == ("known", "unknown")
    assert [note.suggestion for note in load(text_of() + "1,2,yse\n").notes] == ["result=yse"]


@pytest.mark.parametrize(
    ("more", "options", "cause"),
    [
        ("9,south,2,2030,1,1,1", {"test": ["year > 2021"]}, "Line 202: .* never saw “south”"),
        ("9,east,2,2030,1,1,7", {"test": ["year > 2021"]}, "never saw “7” in “ill”"),
        ("", {"factors": ["age"]}, "“age” has 1.. different values.*at most 100 levels"),
        ("", {"factors": ["stage=3"]}, "no level “3”.*2, 5, 10"),
        ("", {"where": ["ill = 1"]}, "“ill = 1” leaves only the class “1”"),
        ("", {"test": ["ill = 1"]}, "leaves only the class “0”"),
        ("", {"where": ["ward = east"]}, "“ward” is “east” in every row"),
        ("", {"where": ["ward = eats"]}, "no value “eats”. Its values are: east, north, west"),
        ("", {"where": ["ward > east"]}, "have an order"),
        ("", {"where": ["age > old"]}, "“old” is not one"),
        ("", {"where": ["age > 200"]}, "No row meets “age > 200”"),
        ("", {"test": ["age > 200"]}, "No row meets"),
        ("", {"test": ["age > 0"]}, "none is left to fit"),
        ("", {"x": ["age:stage", "stage:age"]}, "chosen twice"),
        ("", {"count": "stage"}, "“stage” is chosen twice"),
    ],
)
def test_bad_input_is_refused_by_its_cause(more, options, cause):
    with pytest.raises(InputError, match=cause):
        load(TEXT + more, **MODEL | options)


def test_a_feature_that_is_missing_for_a_whole_class_is_named():
    text = FRAME.assign(w=FRAME.w.where(FRAME.ill == 0)).to_csv(index=False)
    with pytest.raises(InputError, match="because “w” has no usable value"):
        load(text, label="ill", x=["age", "w"])


def test_new_rows_keep_their_cells_and_are_coded_like_the_fit(tmp_path):
    found, path = load(TEXT, **MODEL, missing=["age=-1"]), tmp_path / "new.csv"
    path.write_text("code,STAGE,Ward,Age\n007,10,West,40\n008,2,east,-1\n009,2.0,east,1e1\n")
    new = load_new_rows(path, found.selection, found.dataset.features)
    assert (new.x.T.tolist(), new.used.tolist()) == ([[40, 2, 2], [10, 0, 0]], [True, False, True])
    assert new.table.preview(1) == [["007", "10", "West", "40"]]
    path.write_text("stage,ward,age\n3,east,40\n")
    with pytest.raises(InputError, match="Line 2: the fit never saw “3” in “stage”"):
        load_new_rows(path, found.selection, found.dataset.features)


@pytest.mark.parametrize("text", ["age\n31\n45.5\n", "31\n45.5\n", "name,age\nAn,31\nBo,45.5\n"])
def test_new_rows_may_have_one_column(tmp_path, text):
    found, path = load(TEXT, label="ill", x=["age"]), tmp_path / "new.csv"
    path.write_text(text)
    assert load_new_rows(path, found.selection, found.dataset.features).x.tolist() == [[31, 45.5]]


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame])
def test_a_frames_text_is_a_factor_in_python_too(make):
    X = make(FRAME[["age", "ward"]].to_dict("list"))
    dataset = dataset_from(X, FRAME.ill, counts=FRAME.w)
    assert_same(dataset, load(TEXT, label="ill", x=["age", "ward"], count="w").dataset)
    new = make({"ward": ["west"], "age": [3]})
    assert feature_matrix(new, dataset.features).tolist() == [[3], [2]]
    assert feature_matrix([3, "north"], dataset.features).tolist() == [[3], [1]]
    with pytest.raises(InputError, match="never saw “south”"):
        feature_matrix([[3, "south"]], dataset.features)
