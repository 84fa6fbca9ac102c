"""Which columns are chosen, and what the window is told about them."""

import pytest

from sigview.files.tables import Dialect, choose_columns, read_pasted
from tests.files.samples import ROWS, load, text_of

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
    table = read_pasted(table_text(**columns))
    chosen = choose_columns(table)
    assert [table.columns[i] for i in chosen.features] == features.split()
    assert table.columns[chosen.label] == label
    assert [table.columns[i] for i in chosen.other_labels] == other_labels.split()


def test_candidates_and_columns_left_out():
    table = read_pasted(table_text(n="text", a="real", b="money", c="small", g="sex", z="bit"))
    assert table.feature_candidates == (1, 2, 3, 4, 5)
    assert table.label_candidates == (3, 4, 5)
    assert choose_columns(table).left_out == (3, 4)
    assert choose_columns(table).passed_over == (0,)


def test_a_name_in_any_case_comes_before_a_number():
    table = read_pasted(table_text(**{"Age": "real", "b": "money", "1": "small", "z": "bit"}))
    assert choose_columns(table, [" AGE ", "1", "2"], "Z").features == (0, 2, 1)


def test_two_valued_text_is_a_feature():
    found = load(table_text(g="sex", z="bit"), x=["g"])
    assert found.dataset.x[0, :4].tolist() == [1, 1, 0, 0]
    assert list(map(str, found.notes)) == ["In “g”, “male” is 1 and “female” is 0."]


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
