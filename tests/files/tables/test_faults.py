"""Rows that are skipped, tables that are refused, and damage."""

import tracemalloc
import zipfile
from functools import partial

import numpy as np
import openpyxl
import pytest

from sigview.files.tables import Dialect, limits, read_pasted, read_table
from sigview.messages import InputError
from sigview.model.table.notes import OptionError
from tests.files.samples import HEADER, ROWS, load, skips, text_of, with_labels, with_numbers


def test_skipped_rows_are_listed_with_line_and_reason():
    faulty = "\n,1,0\n1,abc,0\n1,2,NA\n1,2,oops\n0,435,2,1\n#N/A,2,1\ninf,2,1\nTotal,5,20\n"
    found = load(with_labels("0", "1") + faulty)
    assert skips(found) == [
        (43, "“hours” is missing."),
        (44, "“abc” in “salary” is not a number."),
        (45, "“result” is missing."),
        (46, "“oops” in “result” is not a number."),
        (47, "The row does not have 3 cells."),
        (48, "“hours” is missing."),
        (49, "“inf” in “hours” is not a number."),
        (50, "The row is a total or an average."),
    ]
    assert (len(found.skipped), len(found.skipped.listed(2))) == (8, 2)
    assert found.dataset.lines.tolist() == list(range(2, 42))


@pytest.mark.parametrize("header", [[HEADER], []])
@pytest.mark.parametrize(
    "first", [["abc", "1", "no"], ["NA", "NA", "no"], ["1", "", ""], ["1", "2"]]
)
def test_a_faulty_first_row_is_not_a_header(header, first):
    found = load(text_of([*header, first, *ROWS]))
    assert [line for line, _ in skips(found)] == [len(header) + 1]
    assert found.dataset.names[0] == ("hours" if header else "x1")


def test_a_faulty_first_row_with_a_date_is_not_a_header():
    rows = [[f"2020-01-{day}", str(day * 7 % 11), str(day % 2)] for day in range(10, 30)]
    found = load(text_of([["date", "cold", "broke"], ["2020-01-09", "about 6", "0"], *rows]))
    assert (found.dataset.names, len(found.skipped)) == (("cold",), 1)


def test_a_gap_in_aligned_text_does_not_shift_the_cells():
    found = load(text_of(separator=" ") + "    9000 yes\n")
    assert skips(found) == [(42, "The row does not have 3 cells.")]


def test_a_common_word_among_numbers_is_a_class():
    rows = [[row[0], ("1", "2", "3+")[i % 3]] for i, row in enumerate(ROWS)]
    assert load(text_of(rows)).dataset.classes == ("1", "2", "3+")


def test_a_number_with_the_other_mark_is_skipped_and_not_misread():
    found = load(text_of(separator="\t") + "0,435\t1\tno\n")
    reason = "“0,435” in “hours” is not a number with “.” as the decimal mark."
    assert skips(found) == [(42, reason)]


@pytest.mark.parametrize(
    "gap", ["#NV", "#ERROR!", "#¿NOMBRE?", "#N/D", "#ЗНАЧ!", "#####", "Err:502", "<undefined>", '"']
)
@pytest.mark.parametrize("place", [0, 9])
@pytest.mark.parametrize("column", [0, 2])
def test_a_mark_for_a_gap_is_neither_a_class_nor_a_comment(gap, place, column):
    faulty = [gap if i == column else cell for i, cell in enumerate(ROWS[0])]
    found = load(text_of([HEADER, *ROWS[:place], faulty, *ROWS[place:]]))
    assert [line for line, _ in skips(found)] == [place + 2]
    assert (len(found.dataset), found.dataset.classes) == (len(ROWS), ("no", "yes"))


def test_a_row_whose_name_starts_as_a_comment_does_is_listed():
    rows = [["#12" if i in (0, 5) else f"A{i}", *row] for i, row in enumerate(ROWS)]
    reason = "The row starts with #, as a comment does."
    assert skips(load(text_of([["course", *HEADER], *rows]))) == [(2, reason), (7, reason)]


STATISTICS = {"Mean": np.mean, "SD": partial(np.std, ddof=1), "Min": np.min, "Max": np.max}


@pytest.mark.parametrize(
    "foot",
    [
        STATISTICS,
        {"Max": np.max},
        {"Total (n=40)": np.sum},
        {"Trung vị": np.mean, "": np.median},
        {"": np.sum},
    ],
    ids=" ".join,
)
def test_statistics_at_the_foot_are_no_points(foot):
    cells = np.array([[*row[:2], row[2] == "yes"] for row in ROWS], object).astype(float)
    rows = [[f"s{i}", *(f"{v:g}" for v in row)] for i, row in enumerate(cells)]
    rows += [[name, *(f"{v:.2f}" for v in find(cells, axis=0))] for name, find in foot.items()]
    found = load(text_of([["name", *HEADER], *rows]))
    assert (len(found.dataset), len(found.skipped)) == (len(ROWS), len(foot))
    assert found.dataset.classes == ("0", "1")


def test_a_student_called_max_and_a_last_class_of_one_point_are_points():
    rows = [[f"s{i}", *row[:2], str(i % 2)] for i, row in enumerate(ROWS)]
    found = load(text_of([["name", *HEADER], *rows, ["Max", "1", "9", "1"], ["s", "1", "9", "2"]]))
    assert (len(found.skipped), found.dataset.classes) == (0, ("0", "1", "2"))


def test_a_first_row_of_0_and_1_above_whole_numbers():
    body = "".join(f"{10 + 37 * i % 50},{i % 2}\n" for i in range(20))
    with pytest.raises(OptionError, match="Line 1 could be a point"):
        load("0,1\n" + body)
    counts = [len(load("0,1\n" + body, Dialect(header=said)).dataset) for said in (True, False)]
    assert counts == [20, 21]
    assert len(load("".join(f"{i},{int(i % 3 == 0)}\n" for i in range(20))).dataset) == 20
    assert len(load("0,1,2\n" + body.replace(",", ",7,")).dataset) == 20


def test_thousands_cut_by_the_separator_do_not_shift_the_names():
    with pytest.raises(OptionError, match="names 3 columns"):
        load(with_numbers(lambda number: f"{float(number):,}"))


def test_percentages_and_other_units_are_never_mixed_up():
    with pytest.raises(InputError, match="both 85% and 48"):
        load("rate,label\n48,0\n85%,1\n17%,0\n")
    assert load("rate,label\n0.5,0\n25%,1\n0,0\n").dataset.x.tolist() == [[0.5, 0.25, 0]]
    found = load("height,label\n170 cm,a\n1.8 m,b\n165cm,b\n181 cm,a\n")
    assert found.dataset.x.tolist() == [[170, 165, 181]]
    assert skips(found) == [(3, "“1.8 m” in “height” is not a number.")]
    assert load(with_labels("5 mg", "10 mg")).dataset.classes == ("10 mg", "5 mg")


@pytest.mark.parametrize(("separator", "mark", "other"), [("\t", ",", "."), (";", ".", ",")])
def test_an_ambiguous_mark_is_settled_by_an_option(separator, mark, other):
    text = text_of([["x", "label"], [f"1{mark}234", "a"], [f"5{mark}678", "b"]], separator)
    with pytest.raises(OptionError, match=f"1{mark}234") as caught:
        load(text)
    assert caught.value.option == "decimal"
    assert load(text, Dialect(decimal=mark)).dataset.x.tolist() == [[1.234, 5.678]]
    assert load(text, Dialect(decimal=other)).dataset.x.tolist() == [[1234, 5678]]


def test_a_customary_mark_is_noted():
    found = load('x,label\n"45,000",a\n900,b\n')
    assert found.dataset.x.tolist() == [[45_000, 900]]
    assert "45,000" in str(found.notes[0])


def test_columns_that_disagree_on_the_mark_are_not_guessed():
    text = "a\tb\tlabel\n0.5\t1,250\tp\n0.25\t0,5\tq\n0.75\t2,125\tp\n"
    with pytest.raises(OptionError, match="1,250"):
        load(text)


@pytest.mark.parametrize(
    "text", ["x,label\n7,435,0\n3,5,1\n12,25,0\n", "x label\n1 red fox\n4 red deer\n6 red fox\n"]
)
def test_cells_cut_by_the_separator_are_not_taken_for_row_names(text):
    with pytest.raises(OptionError, match="names 2 columns"):
        load(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("\n \n,,\n", "is empty"),
        ("a,b,label\n", "header but no rows"),
        ("x,y\n1,0\n", "Every label is"),
        ("a\n1\n2\n", "one column"),
        (with_labels("yes", "Yes"), "Every label is"),
        (text_of([row[:2] for row in ROWS]), "continuous"),
        (text_of([[row[0], f"n{i}"] for i, row in enumerate(ROWS)]), "at most 10 classes"),
        (text_of([[f"n{i}", row[2]] for i, row in enumerate(ROWS)]), "No column of numbers"),
        (with_numbers(lambda number: f"{number}e30"), "“hours” is too large"),
        ("a,b,label\n1,,p\n,2,q\n3,,q\n,4,p\n", "No row can be used"),
        (text_of([["1.5"] * 2001] * 2), "2,000 columns"),
    ],
    ids=lambda value: value[:20],
)
def test_each_unusable_table_has_its_own_message(text, cause):
    with pytest.raises(InputError, match=cause):
        load(text)


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"x": ["age"]}, "no column “age”. The columns are: hours, salary, result"),
        ({"label": "4"}, "no column “4”"),
        ({"x": ["hours", "1"]}, "“hours” is chosen twice"),
        ({"x": ["hours"], "label": "salary"}, "“salary” is continuous"),
    ],
)
def test_unusable_columns(columns, cause):
    with pytest.raises(InputError, match=cause):
        load(text_of(), **columns)


@pytest.mark.parametrize(
    ("data", "dialect", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), Dialect(), "binary file"),
        (b"PK\x03\x04 cut short", Dialect(), "not a workbook"),
        (b"", Dialect(), "is empty"),
        (b"caf\xe9,y\n", Dialect(encoding="utf-8"), "encoding “utf-8”"),
        (b"x,y\n", Dialect(encoding="klingon"), "encoding “klingon”"),
        (None, Dialect(), "cannot be opened"),
    ],
    ids=range(6),
)
def test_unusable_files(tmp_path, data, dialect, cause):
    if data is not None:
        (tmp_path / "file").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_table(tmp_path / "file", dialect)


def test_a_file_past_the_limits_is_refused_without_being_held(tmp_path):
    huge, long = tmp_path / "huge.csv", tmp_path / "long.csv"
    with huge.open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    long.write_bytes(b"1.25,0\n2.75,1\n" * 5_100_000)
    read_pasted(text_of())  # so that imports are not counted
    tracemalloc.start()
    try:
        for path, cause in ((huge, "1 GB"), (long, "10,000,000 rows")):
            with pytest.raises(InputError, match=cause):
                read_table(path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
        long.unlink()
    assert peak < 30e6


def test_a_workbook_is_measured_unpacked(tmp_path, monkeypatch):
    path = tmp_path / "book.xlsx"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", " " * 200_000)
    monkeypatch.setattr(limits, "MAX_BYTES", 100_000)
    with pytest.raises(InputError, match="larger than the limit"):
        read_table(path)


def test_one_far_cell_does_not_fill_the_memory(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1000000"] = 1
    book.save(tmp_path / "book.xlsx")
    with pytest.raises(InputError, match="larger than the limit"):
        read_table(tmp_path / "book.xlsx")


def test_progress_rises_and_can_cancel(tmp_path):
    path = tmp_path / "data.csv"
    path.write_text(text_of())
    shares = []
    read_table(path, progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)

    def cancel(share):
        if share > 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        read_table(path, progress=cancel)


def damaged(data, random):
    junk = [b'"', b",", b";", b"\t", b" ", b"\n", b"\r", b"#", b"\0", b"\xff", b"e999", b"-", b"'"]
    for _ in range(random.randint(1, 8)):
        at = int(len(data) * random.rand() ** 2)  # the top of a table decides the most
        cut = random.choice([0, 0, 1, 5, 30, len(data)], p=[0.3, 0.3, 0.15, 0.1, 0.1, 0.05])
        data = data[:at] + junk[random.randint(len(junk))] + data[at + cut :]
    return data


@pytest.mark.parametrize("kind", [",", ";", " ", "xlsx"])
def test_damage_gives_a_result_or_a_named_error(tmp_path, kind):
    path, rows = tmp_path / "data", [HEADER, *ROWS[:8]]
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
    clean = path.read_bytes() if kind == "xlsx" else text_of(rows, kind).encode()
    random = np.random.RandomState(4)
    for _ in range(40):
        path.write_bytes(damaged(clean, random))
        try:
            found = load(path)
        except InputError as error:
            assert str(error).endswith(".")
        else:
            assert np.isfinite(found.dataset.x).all()
            assert found.dataset.class_counts.all()
            assert len(skips(found)) == len(found.skipped)
