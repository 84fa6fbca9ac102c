"""What was fitted, and to which rows: all that a reader needs in order to repeat the fit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sigview.messages import Message
from sigview.model.fitting.fit_result import FitResult
from sigview.model.fitting.term_names import effect_name, effects_of
from sigview.model.table.rows import Skipped, joined
from sigview.model.table.selecting import Selected

_SKIPPED_ROWS_READ, _REASONS_LISTED, _RUNS_LISTED = 200, 8, 12
_TITLES = {
    "logit": Message("Logistic regression"),
    "probit": Message("Probit regression"),
    "cloglog": Message("Complementary log-log regression"),
    "softmax": Message("Softmax regression"),
    "lda": Message("Linear discriminant analysis"),
    "qda": Message("Quadratic discriminant analysis"),
}


def description(result: FitResult) -> Iterator[Message]:
    data = result.dataset
    effects = (effect_name(e, data.features) for e in effects_of(data.features, data.effects))
    yield Message(
        "{model}: {label} ~ {effects}",
        model=title(result),
        label=data.label,
        effects=" + ".join(effects),
    )
    pairs = zip(data.classes, data.class_counts, strict=True)
    counts = ", ".join(f"{name} ({count:,.0f})" for name, count in pairs)
    yield Message("{rows:,} rows used. Classes: {counts}", rows=result.rows_used, counts=counts)
    if result.selected is not None:
        yield from _count_notes(result.selected)
        yield from _filter_notes(result.selected)
    elif data.counts is not None:
        yield Message("The rows stand for {cases:,} cases.", cases=result.cases)
    if result.positive is not None:
        yield Message("Positive class: {name}", name=result.positive)
    if references := result.reference_levels:
        levels = ", ".join(f"{name} = {level}" for name, level in references.items())
        yield Message("Reference levels: {levels}", levels=levels)
    if result.l2:
        yield Message("The penalty shrinks the estimates, so they have no errors or intervals.")
    elif result.model == "logistic":
        yield Message("Penalty: none")


def title(result: FitResult) -> Message:
    if result.model != "logistic":
        return _TITLES[result.model]
    name = _TITLES["softmax" if result.positive is None else result.link]
    if result.degree > 1:
        name = Message("{model}, degree {degree}", model=name, degree=result.degree)
    if result.l2:
        name = Message("{model}, L2 penalty {penalty:g}", model=name, penalty=result.l2)
    return name


def row_notes(selected: Selected) -> list[Message]:
    """Return what became of a table's rows, for a command that prints no summary."""
    return [*_count_notes(selected), *_filter_notes(selected), *skipped_lines(selected.skipped)]


def _count_notes(selected: Selected) -> Iterator[Message]:
    """Say how many cases a row stands for, unless that is one."""
    selection, cases = selected.selection, round(selected.dataset.sample.cases)
    if selection.count is not None:
        yield Message(
            "Each row stands for “{column}” cases, {cases:,} in all.",
            column=selection.count,
            cases=cases,
        )
    if selection.trials is not None:
        yield Message(
            "Each row has “{label}” successes out of “{column}”, {cases:,} cases in all.",
            label=selection.label,
            column=selection.trials,
            cases=cases,
        )
    if selection.failures is not None:
        yield Message(
            "Each row has “{label}” successes and “{column}” failures, {cases:,} cases in all.",
            label=selection.label,
            column=selection.failures,
            cases=cases,
        )


def _filter_notes(selected: Selected) -> Iterator[Message]:
    selection = selected.selection
    if selection.where:
        yield Message(
            "Only rows with {where} are used, which leaves out {rows:,}.",
            where=joined(selection.where),
            rows=selected.filtered_out,
        )
    if selection.test:
        yield Message("Rows with {where} are kept for the test.", where=joined(selection.test))
    if selection.missing:
        yield Message("Read as missing: {codes}", codes=", ".join(selection.missing))
    if len(selected.skipped):
        yield Message("Rows skipped: {rows:,}", rows=len(selected.skipped))
    if selected.edited:
        yield Message("Some points have been added, changed or erased by hand.")


def skipped_lines(skipped: Skipped) -> Iterator[Message]:
    """Yield the first few reasons for skipping a row, each with its first few lines."""
    reasons: dict[str, Message] = {}
    lines: dict[str, list[int]] = defaultdict(list)
    for line, reason in skipped.listed(_SKIPPED_ROWS_READ):
        reasons[str(reason)] = reason
        lines[str(reason)].append(line)
    unlisted = len(skipped)
    for text, reason in list(reasons.items())[:_REASONS_LISTED]:
        runs = _runs(lines[text])[:_RUNS_LISTED]
        unlisted -= sum(map(len, runs))
        listed = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
        if len(lines[text]) == 1:
            yield Message("Skipped line {line}: {reason}", line=listed, reason=reason)
        else:
            yield Message("Skipped lines {lines}: {reason}", lines=listed, reason=reason)
    if unlisted:
        yield Message("Skipped, and not listed here: {rows:,} more", rows=unlisted)


def _runs(lines: Sequence[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for line in lines:
        if runs and runs[-1][-1] == line - 1:
            runs[-1].append(line)
        else:
            runs.append([line])
    return runs
