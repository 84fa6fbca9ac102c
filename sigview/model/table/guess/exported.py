"""Points that sigview wrote, which end with the model's outputs."""

import re
from collections.abc import Sequence

from sigview.model.table.labels import fold

MODEL_OUTPUT = re.compile(r"(score|P|predicted)\(.*\)( \(\d+\))?")
_COUNT = re.compile(r"count\(.*\)( \(\d+\))?")


def exported_inputs(names: Sequence[str]) -> int:
    """Return how many columns come before the model's outputs, or 0 if there are no outputs."""
    if not names[-1].startswith("predicted("):
        return 0
    count = len(names)
    while count > 2 and MODEL_OUTPUT.fullmatch(names[count - 1]):
        count -= 1
    return count if count < len(names) else 0


def exported_count(names: Sequence[str]) -> str | None:
    """Return the column of counts, which stands between the features and the label."""
    inputs = exported_inputs(names)
    return names[inputs - 2] if inputs > 2 and _COUNT.fullmatch(names[inputs - 2]) else None


def exported_positive(names: Sequence[str], classes: Sequence[str]) -> str | None:
    """Return the class whose probability the file gives, if it gives just one."""
    outputs = {fold(name) for name in names[exported_inputs(names) or len(names) :]}
    given = [name for name in classes if fold(f"P({name})") in outputs]
    return given[0] if len(given) == 1 else None
