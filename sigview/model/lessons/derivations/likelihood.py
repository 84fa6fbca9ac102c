"""From a coin toss to the cross-entropy, and on to its gradient."""

from sigview.messages import Message
from sigview.model.lessons.derivations.template import Derivation, line

LIKELIHOOD = Derivation(
    Message("From the likelihood to the cross-entropy"),
    (
        line(
            r"P(y_i) = <1 p_i^{y_i}>\,<0 (1 - p_i)^{1 - y_i}>",
            Message("Each label is a Bernoulli trial"),
            "P(y_i) = {{picked_likelihood}}",
        ),
        line(
            r"L = {\textstyle\prod}_i P(y_i)",
            Message("Independent labels multiply"),
            "L = {{likelihood}}",
        ),
        line(
            r"= {\textstyle\prod}_i <1 p_i^{y_i}>\,<0 (1 - p_i)^{1 - y_i}>",
            Message("This is the likelihood"),
        ),
        line(
            r"\log L = {\textstyle\sum}_i \,[<1 y_i \log p_i> + <0 (1 - y_i) \log(1 - p_i)>]",
            Message("The logarithm makes it a sum"),
            r"\log L = {{log_likelihood}}",
        ),
        line(
            r"\ell_i = -[<1 y_i \log p_i> + <0 (1 - y_i) \log(1 - p_i)>]",
            Message("Each point’s loss: the cross-entropy"),
            r"\ell_i = {{picked_loss}}",
        ),
    ),
)

GRADIENT = Derivation(
    Message("The gradient of the cross-entropy"),
    (
        line(
            r"\ell = -[<1 y \log p> + <0 (1 - y) \log(1 - p)>]",
            Message("One point’s loss"),
            "p = {{picked_p}}",
            "y = {{picked_y}}",
        ),
        line(
            r"\frac{\partial \ell}{\partial p} = <0 \frac{1 - y}{1 - p}> - <1 \frac{y}{p}>"
            r" = \frac{p - y}{p\,(1 - p)}",
            Message("Differentiate"),
        ),
        line(
            r"\frac{\partial \ell}{\partial z}"
            r" = \frac{p - y}{\cancel{p\,(1 - p)}} \cdot \cancel{<m p\,(1 - p)>}",
            Message("The chain rule brings in the sigmoid’s slope"),
        ),
        line("= p - y", Message("Only the error is left"), "p - y = {{picked_error}}"),
        line(
            r"\nabla_w\,{\textstyle\sum}_i \ell_i = {\textstyle\sum}_i \,(p_i - y_i)\,x_i",
            Message("Each point pulls by its error"),
            r"\sum_i \,(p_i - y_i)\,x_i = {{gradient}}",
        ),
    ),
)
