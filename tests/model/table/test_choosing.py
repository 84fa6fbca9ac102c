"""Which columns are chosen, and what the window is told about them."""

import pytest

from sigview.files.tables import Dialect, read_pasted
from sigview.messages import InputError
from sigview.model.table.selection import Condition, Factor
from tests.files.samples import ROWS, load, opened, text_of

KINDS = {
    "count": lambda i: i + 1,
    "code": lambda i: 1000 + 37 * i,
    "real": lambda i: ROWS[i][0],
    "money": lambda i: ROWS[i][1],
    "bit": lambda i: i % 2,
    "flag": lambda i: i // 3 % 2,
    "small": lambda i: i % 4,
    "sex": lambda i: ("male", "female")[i // 2 % 2],
    "port": lambda i: "CQS"[i % 3],
    "text": lambda i: f"Person {i}",
    "same": lambda i: 7,
    "rare": lambda i: "" if i % 9 else f"check {i % 2}",
}


def table_text(**columns):
    rows = [[str(KINDS[kind](i)) for kind in columns.values()] for i in range(len(ROWS))]
    return text_of([list(columns), *rows])


@pytest.mark.parametrize(
    ("columns", "features", "label", "other_labels"),
    [
        ({"k": "count", "a": "real", "z": "bit"}, "a", "z", ""),
        ({"User ID": "code", "a": "real", "b": "money", "z": "bit"}, "a b", "z", ""),
        ({"hours": "count", "z": "bit"}, "hours", "z", ""),
        ({"f": "flag", "c": "same", "a": "real", "b": "money", "z": "bit"}, "a b", "z", "f"),
        ({"Gender": "sex", "a": "real", "z": "bit"}, "a", "z", ""),
        ({"chd": "bit", "a": "real", "sex": "sex"}, "a", "chd", "sex"),
        ({"a": "real", "z": "bit", "Remarks": "rare"}, "a", "z", ""),
        ({"z": "port", "a": "real", "name": "text"}, "a", "z", ""),
        ({"label": "bit", "a": "real", "g": "sex"}, "a", "label", ""),
        ({"x": "real", "y": "small", "z": "bit"}, "x y", "z", ""),
        ({"p": "bit", "q": "flag", "a": "real", "b": "money"}, "a b", "p", "q"),
        ({"Survived": "bit", "n": "small", "a": "real", "e": "port"}, "n a", "Survived", "e"),
        ({"g": "sex", "z": "port"}, "g", "z", "g"),
    ],
)
def test_default_columns(columns, features, label, other_labels):
    found = opened(table_text(**columns))
    assert found.selection.features == tuple(features.split())
    assert found.selection.label == label
    rivals = [note.message.values["others"] for note in found.questions]
    assert rivals == ([", ".join(other_labels.split())] if other_labels else [])


WIDE = table_text(id="count", n="text", a="real", b="money", c="small", g="sex", e="port", z="bit")


def test_columns_left_out_and_passed_over_are_named():
    assert [note.message.values["columns"] for note in opened(WIDE, label="z").notes] == [
        "c, g, e",
        "id, n",
    ]


def test_all_takes_no_id_and_no_label():
    assert opened(WIDE, all=True).selection.features == ("a", "b", "c", "g", "e")
    chosen = opened(WIDE, all=True, x=["a:g"], where=["e = C"], count="c").selection
    assert chosen.effects == (("a",), ("b",), ("g",), ("a", "g"))


def test_a_column_of_codes_that_are_often_words_is_not_a_first_choice():
    rows = [[f"T{i}" if i % 3 == 0 else str(1000 + 7 * i), *row] for i, row in enumerate(ROWS)]
    assert load(text_of([["ticket", "a", "b", "z"], *rows])).dataset.names == ("a", "b")


@pytest.mark.parametrize(
    ("first", "features"),
    [(lambda i: 1_000_003 + 7919 * i, ("x2", "x3")), (lambda i: 150_000 + 2500 * i, ("x1", "x2"))],
    ids=["serial numbers", "prices"],
)
def test_an_id_with_no_name(first, features):
    found = opened(text_of([[str(first(i)), *row] for i, row in enumerate(ROWS)]))
    assert found.selection.features == features
    assert bool(found.questions) == (features[0] == "x2")


def test_a_name_in_any_case_comes_before_a_number():
    text = table_text(**{"Age": "real", "b": "money", "1": "small", "z": "bit"})
    assert load(text, x=[" AGE ", "1", "2"], label="Z").dataset.names == ("Age", "1", "b")


def test_signs_in_names_do_not_confuse_the_options():
    text = table_text(**{"a": "real", "b": "money", "a:b": "small", "age>=18": "flag", "z": "bit"})
    chosen = opened(
        text, x=["a:b", "b:a", "age>=18:a"], factors=["age>=18=1"], test=["age>=18 ≥ 0", "a<0"]
    ).selection
    assert chosen.effects == (("a:b",), ("b", "a"), ("age>=18", "a"))
    assert chosen.factors == (Factor("age>=18", "1"),)
    assert chosen.test == (Condition("age>=18", ">=", "0"), Condition("a", "<", "0"))


def test_two_valued_text_is_a_feature():
    dataset = load(table_text(g="sex", z="bit"), x=["g"]).dataset
    assert dataset.x[0, :4].tolist() == [1, 1, 0, 0]
    assert (dataset.features[0].levels, dataset.features[0].reference) == (("female", "male"), 0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"where": ["a"]}, "“a” is no condition"),
        ({"where": ["year > 1"]}, "no column “year”"),
        ({"x": ["a:nope"]}, "no column “nope”"),
        ({"x": ["a"], "factors": ["c"]}, "“c” is to be a category, but"),
        ({"against_rest": True}, "which class"),
        ({"count": "c", "no_count": True}, "both be one case"),
    ],
)
def test_options_that_make_no_sense(options, cause):
    with pytest.raises(InputError, match=cause):
        opened(WIDE, **options)


def test_names_are_unique():
    assert read_pasted("a,a,,z\n1,2,3,p\n4,5,6,q\n").columns == ("a", "a (2)", "x3", "z")


def test_preview_rows_and_dialect():
    table = read_pasted('Title\na;z\n0,50;"p\nq"\n\n;r\n1,5;r\n')
    assert table.dialect == Dialect(separator=";", decimal=",", header=True)
    assert table.preview(2) == [["0,50", "p\nq"], ["", "r"]]
    assert [table.row(line) for line in (7, 5, 0, 99)] == [["1,5", "r"], [], [], []]


def test_overrides():
    text = "10:20:0\n1.5:2:0\n2.5:3:1\n"
    assert read_pasted(text, Dialect(":")).columns == ("x1", "x2", "y")
    assert read_pasted(text, Dialect(":", header=True)).columns == ("10", "20", "0")
    assert len(read_pasted(text_of(), Dialect(header=False))) == len(ROWS) + 1
