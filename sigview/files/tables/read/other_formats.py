"""Weka's ARFF and LIBSVM's sparse format, rewritten as CSV with every row still on its line."""

import re

from sigview.files.tables.limits import check_bytes, check_columns, check_lines
from sigview.messages import InputError

_ARFF_START = re.compile(rb"(?:\s*%[^\n]*\n)*\s*@relation\s", re.I)
_ARFF_DATA = re.compile(rb"^[ \t]*@data[ \t]*$", re.I | re.M)
_QUOTED = rb"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\""""
_ARFF_NAME = re.compile(rb"^[ \t]*@attribute\s+(" + _QUOTED + rb"|[^\s{]+)", re.I | re.M)
_ARFF_TEXT = re.compile(rb"(?<![^,\s])(?:" + _QUOTED + rb")|^[ \t]*%[^\n]*", re.M)
_LIBSVM_ROW = re.compile(rb"([+-]?[\d.]+)((?:[ \t]+\d{1,9}:[-+.\deE]+)*)\s*(?:#.*)?")


def is_arff(text: bytes) -> bool:
    return _ARFF_START.match(text[: 2**18]) is not None


def arff_as_csv(text: bytes) -> bytes:
    start = _ARFF_DATA.search(text)
    if start is None:
        raise InputError("This ARFF file has no @data line.")
    head, rows = text[: start.start()], text[start.end() :]
    if re.search(rb"^[ \t]*\{", rows, re.M):
        raise InputError("Sparse ARFF files cannot be read. Save the data from Weka as CSV.")
    names = (name if name[:1] in b"'\"" else b"'%b'" % name for name in _ARFF_NAME.findall(head))
    header = b",".join(map(_csv_cell, names))
    rows = _ARFF_TEXT.sub(lambda m: b"" if m[0].lstrip()[:1] == b"%" else _csv_cell(m[0]), rows)
    return b"\n" * head.count(b"\n") + header + rows


def _csv_cell(quoted: bytes) -> bytes:
    return b'"%b"' % re.sub(rb"\\(.)", rb"\1", quoted[1:-1]).replace(b'"', b'""')


def is_libsvm(text: bytes) -> bool:
    """Its rows are a label and then `index:value` pairs. Times of day would not start at 0 or 1."""
    lines = [line for line in text[: 2**16].split(b"\n")[:20] if line.strip()[:1] not in b"#"]
    rows = [_LIBSVM_ROW.fullmatch(line.strip()) for line in lines[:-1] or lines]
    starts = [row[2].split()[0] for row in rows if row and row[2]]
    return all(rows) and any(not re.fullmatch(rb"\d\d:\d\d", start) for start in starts)


def libsvm_as_csv(text: bytes) -> bytes:
    """Write the features in their order, with 0 for each that is left out, and then the label."""
    check_lines(text.count(b"\n"))
    indices = set(map(int, re.findall(rb"[ \t](\d{1,9}):", text)))
    columns = range(min(1, *indices), max(indices) + 1)
    check_columns(len(columns))
    check_bytes(2 * len(columns) * text.count(b"\n"))
    lines = []
    for number, line in enumerate(map(bytes.strip, text.split(b"\n")), 1):
        if row := _LIBSVM_ROW.fullmatch(line):
            given = {int(i): value for i, value in (pair.split(b":") for pair in row[2].split())}
            lines.append(b",".join([*(given.get(index, b"0") for index in columns), row[1]]))
        elif line[:1] in b"#":
            lines.append(b"")
        else:
            raise InputError(
                "Line {line} is not in LIBSVM's format, as the first are.", line=number
            )
    return b"\n".join(lines)
