"""From text to rows of cells, however ragged, padded or carelessly quoted it is."""

import polars as pl

from sigview.files.tables.detect.body import Row
from sigview.files.tables.dialect import SPACES

_QUOTED = '"(?:[^"]|"")*"'


def for_polars(text: bytes) -> bytes:
    """Put a space before text that polars would take for a zlib stream. Cells lose it again."""
    return b" " + text if text.startswith((b"x^", b"x\x01")) else text


def split_records(text: bytes, separator: str) -> pl.DataFrame:
    """Return the `text` and first `line` of each record. A quoted cell may span lines."""
    if b'"' not in text:
        return pl.read_lines(
            for_polars(text), name="text", row_index_name="line", row_index_offset=1
        )
    between = _between(separator)
    cell = f" *{_QUOTED} *|[^{between}\n]*"
    record = f"(?:{cell})(?:[{between}](?:{cell}))*\n"
    whole = pl.Series("text", [text]).cast(pl.String) + "\n"
    lines_spanned = pl.col("text").str.count_matches("\n", literal=True)
    records: pl.Series = whole.str.extract_all(record)[0]
    if len(records) < text.count(b"\n"):
        records = _without_stray_quotes(records, between)
    return records.to_frame("text").select(
        line=lines_spanned.cum_sum() - lines_spanned + 1,
        text=pl.col("text").str.strip_suffix("\n"),
    )


def _without_stray_quotes(records: pl.Series, between: str) -> pl.Series:
    """Part the rows that two stray quotes, such as ditto marks, seem to join into one.

    Then the first line and the last are both whole rows, and not the two halves of one.
    """
    text, gap = pl.col("text"), f"[{between}]" + ("+" if between == _between(SPACES) else "")
    lines = text.str.extract_all("[^\n]*\n")
    gaps = text.str.replace_all(_QUOTED, "q").str.count_matches(gap).clip(1)
    number = f"(?:^|{gap}) *[+-]?[0-9][0-9.,]* *(?:{gap}|\n)"
    ends = (lines.list.first(), lines.list.last())
    whole = ((end.str.count_matches(gap) >= gaps) & end.str.contains(number) for end in ends)
    parted = pl.when(*whole).then(lines).otherwise(pl.concat_list(text))
    return records.to_frame("text").select(parted.explode()).to_series()


def split_cells(records: pl.Series, separator: str) -> pl.Series:
    """Return each record as a list of cells, without their padding and quotes."""
    if separator == SPACES:
        records = records.str.strip_chars()
    cell = pl.element().str.strip_chars()
    if not records.str.contains('"', literal=True).any():
        if separator == SPACES:
            return records.str.extract_all(r"\S+")
        return records.str.split(separator).list.eval(cell)
    between = _between(separator)
    end = f"[{between}]+" if separator == SPACES else f"[{between}]"
    cells = (records + separator).str.extract_all(f"(?: *{_QUOTED} *|[^{between}]*){end}")
    cell = pl.element().str.head(-1).str.strip_chars()
    inside = cell.str.slice(1).str.head(-1).str.replace_all('""', '"', literal=True)
    quoted = cell.str.contains(f"^{_QUOTED}$")
    return cells.list.eval(pl.when(quoted).then(inside.str.strip_chars()).otherwise(cell))


def split_rows(text: bytes, separator: str, count: int) -> list[Row]:
    """The first rows of a short text, for Python to look at."""
    records = split_records(text, separator).head(count)
    cells = split_cells(records["text"], separator).to_list()
    return list(map(Row, records["line"], cells, records["text"]))


def _between(separator: str) -> str:
    """The separator, for use inside [ ]."""
    return " \t\u00a0\u3000" if separator == SPACES else f"\\x{{{ord(separator):x}}}"
