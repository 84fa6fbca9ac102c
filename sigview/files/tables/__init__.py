"""Reading tables: `read_table`, then `choose_columns`, then `extract`.

Importing this package is cheap. The modules that need polars are loaded by the first read.
"""

from sigview.files.tables.choosing import Selection, choose_columns
from sigview.files.tables.dialect import AmbiguousError, Dialect
from sigview.files.tables.extracting import Extract, extract
from sigview.files.tables.reading import read_pasted, read_table
from sigview.files.tables.table import Table

__all__ = [
    "AmbiguousError",
    "Dialect",
    "Extract",
    "Selection",
    "Table",
    "choose_columns",
    "extract",
    "read_pasted",
    "read_table",
]
