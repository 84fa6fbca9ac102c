"""Where the sigmoid comes from, and what follows from its form."""

from sigview.messages import Message
from sigview.model.lessons.derivations.template import Derivation, line

SOLVE_FOR_P = Derivation(
    Message("From linear log-odds to the sigmoid"),
    (
        line(r"\log\frac{<m p>}{1 - <m p>} = z", Message("The log-odds is the score"), "z = {{z}}"),
        line(r"\frac{<m p>}{1 - <m p>} = e^z", Message("Undo the logarithm"), "e^z = {{odds}}"),
        line(r"<m p> = e^z - <m p>\,e^z", Message("Multiply by $1 - p$")),
        line(r"<m p> = \frac{e^z}{1 + e^z}", Message("Solve for $p$"), "<m p> = {{p}}"),
        line(
            r"= \frac{1}{1 + e^{-z}} = <m \sigma(z)>",
            Message("Divide through by $e^z$"),
            r"<m \sigma(z)> = {{p}}",
        ),
    ),
)

SLOPE = Derivation(
    Message("The slope of the sigmoid"),
    (
        line(
            r"\textcolor{slope}{\sigma'(z)} = \frac{d}{dz}\,(1 + e^{-z})^{-1}",
            Message("Write the sigmoid as a power"),
            "z = {{z}}",
        ),
        line(r"= \frac{e^{-z}}{(1 + e^{-z})^2}", Message("Use the chain rule")),
        line(
            r"= <m \frac{1}{1 + e^{-z}}> \cdot \frac{e^{-z}}{1 + e^{-z}}",
            Message("Split it in two"),
        ),
        line(
            r"= <m \sigma(z)>\,(1 - <m \sigma(z)>)",
            Message("The two factors sum to 1"),
            r"<m {{p}}> \times {{q}} = \textcolor{slope}{ {{slope}} }",
        ),
    ),
)

ODDS_RATIO = Derivation(
    Message("What a weight does to the odds"),
    (
        line(
            r"\operatorname{odds}(x) = e^{<m w> x + b}",
            Message("The log-odds is a straight line"),
            r"\operatorname{odds}(x) = {{probe_odds}}",
        ),
        line(
            r"\frac{\operatorname{odds}(x + 1)}{\operatorname{odds}(x)}"
            r" = \frac{e^{<m w>}\,\cancel{e^{w x + b}}}{\cancel{e^{w x + b}}}",
            Message("Add one unit to $x$"),
            "<m w> = {{w}}",
        ),
        line(r"= e^{<m w>}", Message("The same at every $x$"), "e^{<m w>} = {{odds_ratio}}"),
    ),
)

TWO_CLASS_SOFTMAX = Derivation(
    Message("Softmax with two classes is the sigmoid"),
    (
        line(
            r"<1 p_1> = \frac{<1 e^{z_1}>}{<0 e^{z_0}> + <1 e^{z_1}>}",
            Message("Softmax of two scores"),
            "<0 z_0> = {{score[negative]}}",
            "<1 z_1> = {{score[positive]}}",
        ),
        line(
            r"= \frac{\cancel{<1 e^{z_1}>}}{\cancel{<1 e^{z_1}>}\,(e^{<0 z_0> - <1 z_1>} + 1)}",
            Message("Take out a common factor"),
        ),
        line(
            r"= \frac{1}{1 + e^{-(<1 z_1> - <0 z_0>)}}",
            Message("Only the difference is left"),
            "<1 z_1> - <0 z_0> = {{probe_z}}",
        ),
        line(
            r"= \sigma(<1 z_1> - <0 z_0>)",
            Message("This is the sigmoid"),
            "<1 p_1> = {{softmax[positive]}}",
        ),
    ),
)
