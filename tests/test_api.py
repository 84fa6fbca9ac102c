import io
import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose
from PIL import Image

import sigview
from tests.oracles import blobs

X, Y = blobs(0, 80)
WORDS = np.array(["no", "yes"])[Y]


@pytest.mark.parametrize(
    ("features", "labels"),
    [
        (X.tolist(), Y.tolist()),
        (X, Y.astype(bool)),
        (np.asfortranarray(X), Y[:, None] * 2.0 - 1),
        (pd.DataFrame(X), pd.Series(WORDS)),
        (pd.DataFrame(X), pd.Series(WORDS, dtype="category")),
        (pl.DataFrame(X, schema=["a", "b"]), pl.Series(WORDS)),
        (X, [word.upper() if i % 3 else f" {word}" for i, word in enumerate(WORDS)]),
    ],
)
def test_arrays_lists_and_frames_give_one_fit(features, labels):
    assert_allclose(sigview.fit(features, labels).table, sigview.fit(X, Y).table)


def test_the_positive_class_sets_the_sign_and_not_the_columns():
    usual, swapped = sigview.fit(X, WORDS), sigview.fit(X, WORDS, positive="no")
    assert (usual.positive, swapped.positive, swapped.classes) == ("yes", "no", ["no", "yes"])
    assert swapped.intercept == -usual.intercept
    assert_allclose(swapped.standard_errors, usual.standard_errors)
    assert_allclose(swapped.predict_proba(X), usual.predict_proba(X))


def test_a_frames_columns_are_matched_by_name():
    frame = pd.DataFrame(X, columns=["a", "b"])
    result = sigview.fit(frame, Y)
    assert_allclose(result.predict_proba(frame[["b", "a"]]), result.predict_proba(X))
    assert_allclose(result.predict_proba(X[0]), result.predict_proba(X[:1]))
    a, b = X[0]
    for point in (
        pd.Series({"b": b, "a": a}),
        pd.DataFrame({"B": [b], "A ": [a]}),
        pl.DataFrame({"b": [b], "c": ["text"], "a": [a]}),
        pd.DataFrame(X[:1]),
    ):
        assert_allclose(result.predict_proba(point), result.predict_proba(X[:1]))
    assert_allclose(sigview.fit(X, Y).predict_proba(frame), result.predict_proba(X))
    with pytest.raises(sigview.InputError, match="no column “a”"):
        result.predict_proba(frame[["b", "a"]].rename(columns={"a": "aa"}))


def test_a_series_is_a_feature_or_a_row():
    frame = pd.DataFrame(X, columns=["a", "b"])
    result = sigview.fit(frame["b"], Y)
    assert_allclose(result.predict_proba(frame["b"]), result.predict_proba(X[:, 1]))
    assert_allclose(result.predict_proba(frame.iloc[3]), result.predict_proba(X[3:4, 1]))
    with pytest.raises(sigview.InputError, match="no column “b”"):
        result.predict_proba(frame["a"])


def test_labels_as_python_has_them():
    assert sigview.fit(X, WORDS.astype(bytes)).classes == ["no", "yes"]
    assert sigview.fit(X, Y.astype(bool), positive=0).positive == "False"
    assert sigview.fit(X, Y, positive=False).positive == "0"


def test_changing_the_input_later_does_not_change_the_result():
    own = X[:, :1].copy()
    result = sigview.fit(own, Y)
    own[:] = 0
    assert result.accuracy == sigview.fit(X[:, :1], Y).accuracy


@pytest.mark.parametrize(
    ("features", "labels", "options", "cause"),
    [
        (np.c_[X, np.ones(80)], Y, {}, "“x₃” has the same value"),
        (np.c_[X, 2 * X[:, 0] + 1], Y, {}, "“x₃” repeats"),
        (np.c_[X[:, 0], np.arange(80) % 3], Y, {"degree": 3}, "“x₂³” repeats"),
        (np.c_[X, X[:, 0]], Y, {"model": "lda"}, "singular.*“x₃”"),
        (np.c_[X[:, 0], X[:, 1] * Y], WORDS, {"model": "qda"}, "class “no” is singular: “x₂”"),
        (X, np.arange(80) == 0, {"model": "qda"}, "“True” has too few points"),
        (np.where(np.arange(80)[:, None] == 7, np.nan, X), Y, {}, "nan in row 7"),
        (X, [None, *WORDS[1:]], {}, "row 0 .* is missing"),
        (X, pd.Series([*WORDS[1:], pd.NA], dtype="string"), {}, "row 79 .* is missing"),
        (X, np.r_[np.nan, Y[1:]], {}, "is missing"),
        (X, [*WORDS[1:].tolist(), np.nan], {}, "row 79 .* is missing"),
        (X, ["", *WORDS[1:]], {}, "row 0 .* is missing"),
        (X, np.ma.masked_array(Y, np.arange(80) == 3), {}, "row 3 .* is missing"),
        (np.ma.masked_equal(X, X[5, 1]), Y, {}, "“x₂” is nan in row 5"),
        (pd.DataFrame(X, dtype="Float64").mask(X[5, 1] == X), Y, {}, "“1” is nan in row 5"),
        (pd.to_timedelta(X[:, 0], unit="h"), Y, {}, "table of numbers: timedelta"),
        (X, X[:, 0], {}, "80 different values"),
        (X, 0 * Y, {}, "at least two classes"),
        (X, Y[1:], {}, "80 rows"),
        ([], [], {}, "no labelled points"),
        ([["a", "b"]] * 80, Y, {}, "table of numbers"),
        (np.ones((80, 101)), Y, {}, "1 to 100 columns"),
        (np.tile(X, 30), Y, {"degree": 6}, "The limit is 1,000"),
        (X, Y, {"degree": 0}, "degree"),
        (X, Y, {"l2": float("nan")}, "penalty"),
        (X, Y, {"model": "svm"}, "no model “svm”"),
        (X, Y, {"model": "lda", "l2": 1}, "only to the logistic"),
        (X, Y, {"link": "cauchit"}, "no link “cauchit”"),
        (X, Y, {"threshold": 0}, "between 0 and 1"),
        (X, Y, {"counts": -np.ones(80)}, "-1"),
        (X, Y, {"where": "a > 1"}, "“where”"),
        (X, None, {}, "labels y"),
        (X, Y, {"positive": "maybe"}, "no class “maybe”"),
    ],
)
def test_bad_input_is_refused_by_name(features, labels, options, cause):
    with pytest.raises(sigview.InputError, match=cause):
        sigview.fit(features, labels, **options)


def test_fitting_loads_no_qt_and_no_peer():
    code = (
        "import sys, sigview; sigview.fit([1, 2, 3, 4], [0, 1, 0, 1]);"
        "print({'PySide6', 'scipy', 'sklearn', 'polars'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_degree_passes_over_a_feature_with_two_values():
    assert sigview.fit(np.c_[X[:, 0], X[:, 1] > 0], Y, degree=2).terms == ("x₁", "x₂", "x₁²")


FRAME = pd.DataFrame({"a": X[:, 0], "g": np.array(["p", "q", "r"])[np.arange(80) // 2 % 3]})


@pytest.mark.parametrize(
    "frame", [FRAME, FRAME.astype({"g": "category"}), pl.DataFrame(dict(FRAME))]
)
def test_a_frames_text_is_a_factor(frame):
    result = sigview.fit(frame, WORDS)
    coded = np.c_[FRAME.a, FRAME.g == "q", FRAME.g == "r"]
    assert (result.terms, result.reference_levels) == (("a", "g[q]", "g[r]"), {"g": "p"})
    assert_allclose(result.table, sigview.fit(coded, WORDS).table)
    assert (result.predict(frame) == WORDS).mean() == result.accuracy
    with pytest.raises(sigview.InputError, match="never"):
        result.predict(FRAME.assign(g="s"))


def test_a_frame_takes_the_options_of_the_command():
    frame = FRAME.assign(z=WORDS)
    result = sigview.fit(frame, x=["a", "a:g"], label="z", factor="g=r", where="g != q")
    kept = (frame.g != "q").to_numpy()
    coded = np.c_[frame.a, frame.a * (frame.g == "p")][kept]
    assert result.terms == ("a", "a:g[p]")
    assert_allclose(result.table, sigview.fit(coded, WORDS[kept]).table)
    with pytest.raises(TypeError, match="wehre"):
        sigview.fit(frame, wehre="g != q")


def test_counts_are_the_rows_written_out():
    counts = np.arange(80) % 4
    counted = sigview.fit(X, Y, counts=counts)
    written = sigview.fit(X.repeat(counts, axis=0), Y.repeat(counts))
    for name in ("table", "confidence_intervals", "log_likelihood", "confusion", "cases"):
        assert_allclose(getattr(counted, name), getattr(written, name))
    assert sigview.fit(X, Y, counts=counts * 10**9).cases == 120 * 10**9


def test_the_threshold_moves_the_predictions():
    result = sigview.fit(X, WORDS, positive="no", threshold=0.2)
    assert_allclose(result.predict(X) == "no", result.predict_proba(X)[:, 0] > 0.2)


def test_the_summary_shows_as_it_prints():
    summary = sigview.fit(X, WORDS).summary()
    assert repr(summary) == summary and "on 77 degrees of freedom" in summary


def test_a_figure_is_a_picture_that_a_notebook_shows(tmp_path):
    picture = sigview.figure(FRAME.assign(z=WORDS), x=["a", "g"], label="z", panel="effects")
    assert Image.open(io.BytesIO(picture._repr_png_())).size == (800, 600)
    picture.save(tmp_path / "effects.svg")
    assert "g = p" in (tmp_path / "effects.svg").read_text("utf-8")
