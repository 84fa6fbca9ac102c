"""Every ordinary way of writing a table gives the fit of the clean file."""

import csv
import io
import unicodedata

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sigview.files.tables import Dialect, read_table
from sigview.files.tables.read.delimited import HEAD_BYTES
from sigview.messages import InputError
from sigview.model.fitting.fit_dataset import fit_dataset
from sigview.model.fitting.model_spec import Model
from tests.files.samples import (
    HEADER,
    ROWS,
    clean_rows,
    load,
    opened,
    text_of,
    with_labels,
    with_numbers,
)

CLEAN = text_of()
BODY = text_of(ROWS)
X = np.array([row[:2] for row in ROWS], dtype=float).T
FIT = fit_dataset(load(CLEAN).dataset)
SWAP_MARKS = str.maketrans(".,", ",.")
FULL_WIDTH = str.maketrans("0123456789.-", "０１２３４５６７８９．－")


def grouped(number):
    return f"{float(number):,}"


def numbered(template):
    return [[template.format(i), *row] for i, row in enumerate(ROWS, 1)]


def in_the_middle(line):
    return text_of([HEADER, *ROWS[:9]]) + line + text_of(ROWS[9:])


FORMS = {
    "semicolons": text_of(separator=";"),
    "tabs": text_of(separator="\t"),
    "bars": text_of(separator="|"),
    "spaces": text_of(separator=" "),
    "aligned": text_of([[cell.rjust(11) for cell in row] for row in [HEADER, *ROWS]], ""),
    "sep line": "sep=;\n" + text_of(separator=";"),
    "quoted": text_of([[f'"{cell}"' for cell in row] for row in [HEADER, *ROWS]]),
    "padded": text_of(separator=" , "),
    "quoted and padded": text_of([[f' "{cell}" ' for cell in row] for row in [HEADER, *ROWS]]),
    "trailing separator": text_of(end=",\n"),
    "trailing separator below the header": text_of([HEADER]) + text_of(ROWS, end=",\n"),
    "CRLF": text_of(end="\r\n"),
    "CR": text_of(end="\r"),
    "CRCRLF": text_of(end="\r\r\n"),
    "no last line end": CLEAN.rstrip(),
    "blank lines": "\n\n" + in_the_middle("\n  \n") + "\n",
    "bare separators": ",,\n" + in_the_middle(",,\n") + ",,\n",
    "comments": "# made by me, today, here\n" + in_the_middle("# a, b, c\n#1,2,yes\n"),
    "title": "Class of 2020\n\n" + CLEAN,
    "padded title": "Class of 2020,,\n,,\n" + CLEAN,
    "title with commas": "Results, group A, spring\n" + CLEAN,
    "title above spaces": "My own data\n" + text_of(separator=" "),
    "export details": "Exported:,2020-01-01\nRows,40\nAuthor,Lan\n" + CLEAN,
    "units": text_of([HEADER, ["h", "USD", ""], *ROWS]),
    "bracketed units": text_of([HEADER, ["[h]", "[$]", "[-]"], *ROWS]),
    "descriptions": text_of([HEADER, ["time spent", "pay", "verdict"], *ROWS]),
    "grouped header": text_of([["Measured", "", "Seen"], HEADER, *ROWS]),
    "hash header": "# from a script\n# " + text_of(separator=" "),
    "hash header with commas": "# " + CLEAN,
    "hash header with spaces above commas": "# hours salary result\n" + BODY,
    "R's write.csv": text_of([['""', *HEADER], *numbered('"{}"')]),
    "R's write.table": text_of([HEADER, *numbered('"{}"')], " "),
    "R's named rows": text_of([HEADER, *numbered('"Mazda RX {}"')], " "),
    "row numbers": text_of([["k", *HEADER], *numbered("{}")]),
    "hash IDs": text_of([["#", *HEADER], *numbered("#{}")]),
    "spaced hash IDs": text_of([["student", *HEADER], *numbered("# {}")]),
    "many rows put out of use": text_of(
        [["id", *HEADER], *numbered("{}"), *numbered("#{}")[:5], *numbered("# {}")[:9]]
    ),
    "IDs": text_of([["StudentID", *HEADER], *numbered("20{}7")]),
    "notes of two lines": text_of([["note", *HEADER], *numbered('"a, ""b""\n{}"')]),
    "stray quotes": text_of([["screen", *HEADER], *numbered('{}" wide')]),
    "ditto marks": text_of([["who", *HEADER], *numbered('"')]),
    "ditto marks in notes": text_of(
        [[*HEADER, "note"], *([*row, '"'][: 3 + (i % 7 == 0)] for i, row in enumerate(ROWS))]
    ),
    "quotes that pair up by chance": text_of(
        [["who", *HEADER], *([('"a', "b", 'c"')[i % 3], *row] for i, row in enumerate(ROWS))]
    ),
    "addresses among the numbers": text_of(
        [["hours", "home", *HEADER[1:]], *([h, '"1, High St\nBath, 5, UK"', *r] for h, *r in ROWS)]
    ),
    "lines in quotes": "".join(f'"{line}"\n' for line in CLEAN.splitlines()),
    "spare semicolons": text_of(end=";;;\n"),
    "spare commas": text_of(separator=";", end=",,\n"),
    "single quotes": text_of([[f"'{cell}'" for cell in row] for row in [HEADER, *ROWS]]),
    "a title in every column": "Evening class,Spring term,Group B\n" + CLEAN,
    "Weka's ARFF": "% notes\n@RELATION r\n@attribute 'hours' real\n@attribute salary numeric\n"
    + "@attribute result{no,yes}\n\n@data\n% more\n"
    + BODY.replace("no", "'no'"),
    "Python's lists": text_of([HEADER]) + "".join(f"[{', '.join(row)}],\n" for row in ROWS),
    "settings above": "Gain,Rate,Channel\n10,100,1\n\n" + CLEAN,
    "MATLAB's header": "% " + text_of(separator=" "),
    "hash header with commas above spaces": "# hours, salary, result\n" + text_of(ROWS, " "),
    "more tabs than in the header": text_of([HEADER], "\t") + text_of(ROWS, "\t\t"),
    "units in the cells": text_of([HEADER, *([f"{h} h", f"R$ {s}", r] for h, s, r in ROWS)]),
    "initials": text_of(
        [HEADER, *([h, s, r[: 1 if i % 3 else 3]] for i, (h, s, r) in enumerate(ROWS))]
    ),
    "decimal commas": with_numbers(lambda n: n.replace(".", ","), ";"),
    "decimal commas and tabs": with_numbers(lambda n: n.replace(".", ","), "\t"),
    "decimal commas and spaces": with_numbers(lambda n: n.replace(".", ","), " "),
    "quoted decimal commas": with_numbers(lambda n: f'"{n.replace(".", ",")}"'),
    "thousands commas": with_numbers(lambda n: f'"{grouped(n)}"'),
    "thousands points": with_numbers(lambda n: grouped(n).translate(SWAP_MARKS), ";"),
    "thousands spaces": with_numbers(lambda n: grouped(n).replace(",", "\u202f"), "\t"),
    "thousands apostrophes": with_numbers(lambda n: grouped(n).replace(",", "'"), ";"),
    "exponents": with_numbers(lambda n: f"{float(n):+.8E}"),
    "Unicode minus": with_numbers(lambda n: n.replace("-", "−")),
    "full-width digits": with_numbers(lambda n: n.translate(FULL_WIDTH)),
    "brackets for minus": with_numbers(lambda n: f"({n[1:]})" if n[0] == "-" else n),
    "trailing minus": with_numbers(lambda n: f"{n[1:]}-" if n[0] == "-" else n),
    "no-break spaces": text_of(separator="\u00a0 "),
    "aligned with tabs": text_of([HEADER, *ROWS[:20]], "\t\t") + text_of(ROWS[20:], "\t"),
    "currency": with_numbers(lambda n: f"{n} €"),
    "per cent": with_numbers(lambda n: f"{100 * float(n):.1f}%"),
}


def assert_same_fit(found):
    result = fit_dataset(found, Model(found.positive()))
    np.testing.assert_allclose(found.dataset.x, X, rtol=1e-15)
    np.testing.assert_allclose(result.table, FIT.table, rtol=1e-9)
    assert len(found.skipped) == 0


@pytest.mark.parametrize("form", FORMS)
def test_form_gives_the_clean_fit_with_no_question(form):
    whole = opened(FORMS[form])
    found = whole.selected
    assert_same_fit(found)
    assert [*found.dataset.names, found.dataset.label] == HEADER
    assert not whole.questions
    assert not found.notes


@pytest.mark.parametrize(
    "above", ["", "# a comment\n", "A title\n", "Exported,2020-01-31\n", "# type: real matrix\n"]
)
def test_no_header(above):
    found = load(above + BODY)
    assert_same_fit(found)
    assert (*found.dataset.names, found.dataset.label) == ("x1", "x2", "y")


@pytest.mark.parametrize("header", ["0,1,2", "2019,2020,result", "hours,salary,yes"])
def test_header_that_looks_like_data(header):
    found = load(f"{header}\n{BODY}")
    assert_same_fit(found)
    assert ",".join([*found.dataset.names, found.dataset.label]) == header


def test_aligned_names_may_have_spaces():
    found = load("Exam 1   Exam 2   Got in\n" + text_of(ROWS, "   "))
    assert_same_fit(found)
    assert found.dataset.names == ("Exam 1", "Exam 2")


@pytest.mark.parametrize(
    ("no", "yes", "classes"),
    [
        ("0", "1", ("0", "1")),
        ("1", "2", ("1", "2")),
        ("−1", "+1", ("-1", "1")),
        ("0.0", "1.0", ("0", "1")),
        ("2", "10", ("2", "10")),
        ("FALSE", "TRUE", ("FALSE", "TRUE")),
        ("không", "có", ("có", "không")),
        ("否", "是", ("否", "是")),
        ("-", "+", ("+", "-")),
        ("None", "Some", ("None", "Some")),
        ("<b>x</b>", "a{b}", ("<b>x</b>", "a{b}")),
    ],
)
def test_labels(no, yes, classes):
    found = load(with_labels(no, yes))
    assert_same_fit(found)
    assert found.dataset.classes == classes


def test_spellings_of_one_label_are_one_class():
    text = with_labels("không", "có")
    for spelling in ("CÓ", " có ", unicodedata.normalize("NFD", "có"), "có."):
        text = text.replace(",có\n", f",{spelling}\n", 1)
    found = load(text)
    assert_same_fit(found)
    assert found.dataset.classes == ("có", "không")


@pytest.mark.parametrize(("scale", "offset"), [(1e-9, 0), (1e9, 0), (1e4, 1.7e9)])
def test_any_scale_or_offset(scale, offset):
    result = fit_dataset(load(with_numbers(lambda n: repr(float(n) * scale + offset))).dataset)
    np.testing.assert_allclose(result.coefficients * scale, FIT.coefficients, rtol=1e-7)


@pytest.mark.parametrize(
    ("encoding", "header", "is_guess"),
    [
        ("utf-8", ["Số giờ", "Lương", "Kết quả"], False),
        ("utf-8-sig", ["Số giờ", "Lương", "Kết quả"], False),
        ("utf-16", ["学习时间", "工资", "结果"], False),
        ("utf-16-le", HEADER, False),
        ("gbk", ["每天学习时间", "每月工资收入", "考试是否通过"], True),
    ],
)
def test_encodings(tmp_path, encoding, header, is_guess):
    path = tmp_path / "data.csv"
    path.write_bytes(text_of([header, *ROWS]).encode(encoding))
    table = read_table(path)
    assert list(table.columns) == header
    assert (table.guessed_encoding is not None) == is_guess
    assert_same_fit(load(path))


@pytest.mark.parametrize(
    ("encoding", "header"),
    [("cp1258", ("Năm", "Lương", "Đô")), ("cp1252", ("Durée", "Rémunération", "Déjà reçu"))],
)
def test_a_few_accents_are_a_guess_that_an_option_settles(tmp_path, encoding, header):
    path = tmp_path / "data.csv"
    path.write_bytes(text_of([header, *ROWS]).encode(encoding))
    assert read_table(path).guessed_encoding is not None
    assert_same_fit(load(path))
    table = read_table(path, Dialect(encoding=encoding))
    assert (table.columns, table.guessed_encoding) == (header, None)


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_workbook_with_notes_a_title_and_a_margin(tmp_path):
    rows = [[None, float(hours), float(pay), result == "yes"] for hours, pay, result in ROWS]
    data = [[], [None, "Title"], [None, *HEADER], *rows]
    path = workbook(tmp_path / "book.xlsx", Notes=[["Read me"]], Data=data)
    table = read_table(path)
    assert (table.sheets, table.dialect.sheet) == (("Notes", "Data"), "Data")
    assert_same_fit(load(path))
    assert load(path, Dialect(sheet="2")).dataset.lines[0] == 4
    with pytest.raises(InputError, match="Notes, Data"):
        load(path, Dialect(sheet="Other"))


def test_workbook_prefers_a_sheet_on_show(tmp_path):
    path = workbook(tmp_path / "book.xlsx", Old=[HEADER, *ROWS[:9]], Data=[HEADER, *ROWS])
    book = openpyxl.load_workbook(path)
    book["Old"].sheet_state, book.active = "hidden", 1
    book.save(path)
    assert_same_fit(load(path))


@pytest.mark.parametrize("form", ["semicolons", "decimal commas", "title"])
def test_workbook_of_lines_that_were_never_split(form, tmp_path):
    lines = [[line] for line in FORMS[form].splitlines()]
    assert_same_fit(load(workbook(tmp_path / "book.xlsx", Data=lines)))


def test_workbook_keeps_tiny_numbers(tmp_path):
    values = [1.23456789e-12, 2.5e-10, 0.1234567890123, 7.0]
    rows = [["x", "label"], *zip(values, [0, 1, 0, 1], strict=True)]
    assert load(workbook(tmp_path / "book.xlsx", Data=rows)).dataset.x.tolist() == [values]


def test_workbook_tells_true_numbers_from_text_with_decimal_commas(tmp_path):
    rows = [["x", "label"], ["0,5", 0], [1.234, 1], ["1.234", 0], ["2.000,5", 1], [0.25, 0]]
    found = load(workbook(tmp_path / "book.xlsx", Data=rows))
    assert found.dataset.x.tolist() == [[0.5, 1.234, 1234, 2000.5, 0.25]]


LONG = clean_rows(20_000)


@pytest.mark.parametrize(
    ("line", "skipped"),
    [
        ("", []),
        ("\n,,\n", []),
        ("# note\n", []),
        ("NA,1,no\n", [15_002]),
        ("nan,1,no\n", [15_002]),
        ("1,2\n", [15_002]),
        ("0,435,2,no\n", [15_002]),
        ('"two\nlines",1,no\n', [15_002]),
        ('5" x,1,no\n6" y,1,no\n', [15_002, 15_003]),
        ("hours,salary,result\n", [15_002]),
    ],
)
def test_a_long_file_with_a_surprise_far_down(line, skipped):
    above = text_of([HEADER, *LONG[:15_000]])
    assert len(above) > HEAD_BYTES
    whole = opened(above + line + text_of(LONG[15_000:]))
    table, found = whole.table, whole.selected
    assert np.array_equal(found.dataset.x.T, np.array([row[:2] for row in LONG], dtype=float))
    assert found.dataset.classes == ("no", "yes")
    assert [line for line, _ in found.skipped.listed(9)] == skipped
    assert found.dataset.lines[-1] == 20_001 + line.count("\n")
    assert table.row(found.dataset.lines[-1]) == LONG[-1]


def test_a_decimal_comma_far_down_decides():
    rows = [["x", "label"], *([str(i % 97), str(i % 2)] for i in range(3000))]
    rows[1501][0], rows[1502][0] = "0,5", "1,250"
    assert load(text_of(rows, "\t")).dataset.x[0, 1500:1502].tolist() == [0.5, 1.25]


@given(
    seed=st.integers(0, 10**6),
    separator=st.sampled_from(",;\t "),
    decimal=st.sampled_from(".,"),
    spelling=st.sampled_from(["", ",.2f", ".5e", ".4f"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    above=st.sampled_from(["", "# comment\n", "Title\n\n"]),
    has_header=st.booleans(),
    labels=st.sampled_from([("0", "1"), ("a b", "c, d"), ("否", "是"), ('"q"', "r;s")]),
)
def test_random_tables_in_random_dialects(
    seed, separator, decimal, spelling, quoting, end, above, has_header, labels
):
    random = np.random.RandomState(seed)
    features, points = random.randint(1, 5), random.randint(6, 40)
    values = random.normal(size=(points, features)) * 10.0 ** random.randint(-1, 8, features)
    cells = [[format(value, spelling) for value in row] for row in values.tolist()]
    expected = [[float(cell.replace(",", "")) for cell in row] for row in cells]
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, quoting=quoting, lineterminator=end)
    if has_header:
        writer.writerow([*(f"feature {j}" for j in range(features)), "label"])
    for i, row in enumerate(cells):
        row = [cell.translate(SWAP_MARKS) if decimal == "," else cell for cell in row]
        writer.writerow([*row, labels[i % 2]])

    columns = [str(j + 1) for j in range(features)]
    data = load(above + file.getvalue(), x=columns).dataset
    assert data.x.T.tolist() == expected
    assert [data.classes[k] for k in data.y] == [labels[i % 2] for i in range(points)]


@pytest.mark.parametrize("rows", [ROWS, LONG], ids=["short", "long"])
def test_text_that_starts_as_a_zlib_stream_does(rows):
    dataset = load(text_of([["x^2", *HEADER[1:]], *rows])).dataset
    assert (dataset.names, len(dataset)) == (("x^2", "salary"), len(rows))


def test_two_rows_that_could_be_the_header_are_both_named():
    (note,) = opened(FORMS["a title in every column"]).notes
    assert str(note).startswith("Line 2 names the columns. Line 1 (“Evening class, Spring")


def test_libsvm_leaves_zeros_out():
    found = load("+1 1:0.5 3:2\n-1 2:-1.5\n\n+1 1:1e1 2:7 3:3 # note\n-1\n", all=True)
    assert found.dataset.x.T.tolist() == [[0.5, 0, 2], [0, -1.5, 0], [10, 7, 3], [0, 0, 0]]
    assert (found.dataset.classes, found.dataset.lines.tolist()) == (("-1", "1"), [1, 2, 4, 5])


def test_workbook_with_merged_classes_and_a_far_empty_cell(tmp_path):
    rows = sorted(ROWS, key=lambda row: row[2])
    cells = [[None, float(hours), float(pay), result] for hours, pay, result in rows]
    path = workbook(tmp_path / "book.xlsx", Data=[[None, "Title"], [], [None, *HEADER], *cells])
    book = openpyxl.load_workbook(path)
    for merged in ("B1:D2", "D4:D23", "D24:D43"):
        book.active.merge_cells(merged)
    book.active["XFD900000"].font = openpyxl.styles.Font(bold=True)
    book.save(path)
    assert load(path).dataset.y.tolist() == [0] * 20 + [1] * 20


def test_workbook_with_a_newer_error_and_hidden_rows(tmp_path):
    path = workbook(tmp_path / "book.xlsx", Data=[HEADER, *ROWS, ["#CALC!", 1, "no"]])
    book = openpyxl.load_workbook(path)
    book.active["A42"].data_type = "e"
    book.active.row_dimensions[5].hidden = book.active.column_dimensions["B"].hidden = True
    book.save(path)
    found = load(path)
    assert (found.dataset.x.tolist(), len(found.skipped)) == (X.tolist(), 1)
