"""A fit in words and tables, in the manner of R's `summary(glm)`. It is meant to stand alone."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sigview.core.arrays import Ints
from sigview.core.metrics import accuracy, precision, recall
from sigview.messages import Message
from sigview.model.fitting.coefficients import INTERCEPT, P_VALUE, Z_VALUE, Columns
from sigview.model.fitting.description import description, skipped_lines
from sigview.model.fitting.fit_result import FitResult
from sigview.model.fitting.text_tables import Block, TextTable


def blocks(result: FitResult, translate: Callable[[str], str], tests: bool) -> list[Block]:
    return list(_Summary(result, translate).blocks(tests))


class _Summary(NamedTuple):
    result: FitResult
    translate: Callable[[str], str]

    def say(self, *messages: Message) -> list[str]:
        return [message.worded(self.translate) for message in messages]

    def blocks(self, tests: bool) -> Iterator[Block]:
        result = self.result
        yield self.say(*description(result))
        if result.table is None:
            limit = Message("The figures below are those of the limiting classifier.")
            yield self.say(*result.why_no_fit, limit)
        for row in range(len(result.contrasts)):
            yield from self.coefficients(row)
        if tests:
            yield self.tests()
        yield self.say(*self.goodness())
        yield from self.predictions(Message("On the fitted rows"), result.confusion)
        if (test := result.test) is not None:
            rows = Message("On the {rows:,} test rows", rows=test["rows"])
            yield from self.predictions(rows, test["confusion"], test["log_likelihood"])
        if result.selected is not None and len(result.selected.skipped):
            yield self.say(*skipped_lines(result.selected.skipped))

    def coefficients(self, row: int) -> Iterator[TextTable]:
        result = self.result
        name, base = result.contrasts[row]
        outcome = result.outcome(name)
        title = Message("Log-odds of {outcome} against {base}:", outcome=outcome, base=base)
        if result.link != "logit":
            title = Message("The {link} of P({outcome}):", link=result.link, outcome=outcome)
        tests, ranges = result.columns(row)
        if result.error_table is None:
            yield self.table(title, tests | ranges)
        else:
            yield self.table(title, tests)
            yield self.table(Message("95% Wald intervals:"), ranges)

    def table(self, title: Message, columns: Columns) -> TextTable:
        names = [*self.say(INTERCEPT), *self.result.terms]
        rows = [
            [name, *map(_rounded, columns, values)]
            for name, *values in zip(names, *columns.values(), strict=True)
        ]
        return TextTable(title.worded(self.translate), ["", *self.say(*columns)], rows)

    def tests(self) -> TextTable:
        title = Message("Likelihood-ratio tests, each term dropped in turn:")
        rows = [
            [test["term"], str(test["df"]), f"{test['chi_squared']:.4f}", _p_value(test["p"])]
            for test in self.result.term_tests or ()
        ]
        header = self.say(Message("df"), Message("Chi-squared"), Message("Pr(>Chi)"))
        return TextTable(title.worded(self.translate), ["", *header], rows)

    def goodness(self) -> Iterator[Message]:
        result = self.result
        yield Message("Log-likelihood: {value:.4f}", value=result.log_likelihood)
        if result.degrees_of_freedom is None:
            yield Message("Null deviance: {value:.4f}", value=result.null_deviance)
            yield Message("Residual deviance: {value:.4f}", value=result.deviance)
        else:
            yield Message(
                "Null deviance: {value:.4f} on {df:,} degrees of freedom",
                value=result.null_deviance,
                df=result.null_degrees_of_freedom,
            )
            yield Message(
                "Residual deviance: {value:.4f} on {df:,} degrees of freedom",
                value=result.deviance,
                df=result.degrees_of_freedom,
            )
            yield Message("AIC: {value:.4f}", value=result.aic)
        if result.halfway is not None:
            yield Message(
                "The probability is 1/2 at {name} = {value:.6g}.",
                name=result.features[0],
                value=result.halfway,
            )

    def predictions(
        self, rows: Message, confusion: Ints, log_likelihood: float | None = None
    ) -> Iterator[Block]:
        result = self.result
        title = Message("{rows}, by the most probable class:", rows=rows)
        if result.positive is not None:
            title = Message(
                "{rows}, predicting {name} where its probability is above {threshold:g}:",
                rows=rows,
                name=result.positive,
                threshold=result.threshold,
            )
        actual = self.say(*(Message("Actually {name}", name=name) for name in result.classes))
        header = self.say(*(Message("Predicted {name}", name=name) for name in result.classes))
        cells = [[name, *map("{:,}".format, n)] for name, n in zip(actual, confusion, strict=True)]
        yield TextTable(title.worded(self.translate), ["", *header], cells)
        shares = [Message("Accuracy: {share:.2%}", share=accuracy(confusion))]
        if result.positive is not None:
            k = result.spec.positive
            if (share := precision(confusion, k)) is not None:
                shares.append(Message("Precision: {share:.2%}", share=share))
            if (share := recall(confusion, k)) is not None:
                shares.append(Message("Recall: {share:.2%}", share=share))
        if log_likelihood is not None:
            shares.append(Message("Log-likelihood: {value:.4f}", value=log_likelihood))
        yield ["   ".join(self.say(*shares))]


def _rounded(column: Message, value: float) -> str:
    if column is Z_VALUE:
        return f"{value:.3f}"
    return _p_value(value) if column is P_VALUE else f"{value:.6g}"


def _p_value(p: float) -> str:
    return "<2e-16" if p < 2e-16 else f"{p:.3g}"
