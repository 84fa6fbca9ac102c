"""One clean table, and ways to write it down and read it back."""

import numpy as np
import pandas as pd

from sigview.files.opening import Request, load_table
from sigview.files.tables import Dialect

AS_IT_COMES = Dialect()
HEADER = ["hours", "salary", "result"]


def clean_rows(count=40):
    random = np.random.RandomState(7)
    y = np.arange(count) % 2
    hours = random.normal(0.4 * y, 1).round(3)
    salary = random.normal(9000 + 900 * y, 2500).round(2)
    return [[str(h), str(s), ("no", "yes")[k]] for h, s, k in zip(hours, salary, y, strict=True)]


ROWS = clean_rows()


def text_of(rows=None, separator=",", end="\n"):
    rows = [HEADER, *ROWS] if rows is None else rows
    return "".join(separator.join(row) + end for row in rows)


def with_numbers(spell, separator=","):
    rows = [[spell(hours), spell(salary), result] for hours, salary, result in ROWS]
    return text_of([HEADER, *rows], separator)


def with_labels(no, yes, header=HEADER):
    return text_of([header, *([*row[:2], yes if row[2] == "yes" else no] for row in ROWS)])


def patients(seed=0, rows=200):
    random = np.random.RandomState(seed)
    frame = pd.DataFrame(
        {
            "age": random.normal(50, 12, rows).round(1),
            "ward": random.choice(["east", "north", "west"], rows),
            "stage": random.choice([2, 5, 10], rows),
            "year": random.choice([2019, 2020, 2021], rows),
            "w": random.randint(1, 9, rows),
        }
    )
    chance = 1 / (1 + np.exp((50 - frame.age) / 15 - 0.5 * (frame.ward == "west")))
    return frame.assign(k=random.binomial(frame.w, chance), ill=random.binomial(1, chance))


def opened(source, dialect=AS_IT_COMES, **options):
    """Open some text, or a file."""
    return load_table(source, Request(dialect=dialect, **options))


def load(source, dialect=AS_IT_COMES, **options):
    return opened(source, dialect, **options).selected


def skips(found):
    return [(line, str(reason)) for line, reason in found.skipped.listed(99)]
