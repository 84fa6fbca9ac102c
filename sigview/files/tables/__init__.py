"""Reading tables. Importing this package is cheap: the first read loads polars."""

from sigview.files.tables.dialect import Dialect
from sigview.files.tables.read.reading import prepare_to_read, read_pasted, read_table
from sigview.files.tables.table import Table

__all__ = ["Dialect", "Table", "prepare_to_read", "read_pasted", "read_table"]
