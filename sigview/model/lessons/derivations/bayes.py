"""From Bayes’ theorem and two Gaussians to the sigmoid. See Bishop, section 4.2."""

from sigview.messages import Message
from sigview.model.lessons.derivations.template import Derivation, line

_JOINT_1, _JOINT_0 = r"<1 \pi_1\,p(x \mid C_1)>", r"<0 \pi_0\,p(x \mid C_0)>"
_PRIORS = r"\log\frac{<1 \pi_1>}{<0 \pi_0>}"

_QUADRATIC = Message("The log of prior times density is quadratic")
_EXPAND = Message("Expand it; $b_k$ holds all that has no $x$")
_SQUARES_CANCEL = Message("The log-odds is $a_1 - a_0$, and the squares cancel")
_SQUARES_STAY = Message("The log-odds is $a_1 - a_0$, and the squares differ")
_STRAIGHT = Message("What is left is a straight line")
_CURVED = Message("What is left is a quadratic")
_WEIGHT = Message("The means set the weight")
_INTERCEPT = Message("The priors move only the intercept")

POSTERIOR = Derivation(
    Message("Every posterior is a sigmoid"),
    (
        line(
            rf"P(<1 C_1> \mid x) = \frac{{{_JOINT_1}}}{{{_JOINT_1} + {_JOINT_0}}}",
            Message("Bayes’ theorem"),
            r"P(<1 C_1> \mid x) = {{bayes_p}}",
        ),
        line(
            rf"= \frac{{1}}{{1 + \dfrac{{{_JOINT_0}}}{{{_JOINT_1}}}}}",
            Message("Divide by the numerator"),
        ),
        line(
            rf"z = \log\frac{{{_JOINT_1}}}{{{_JOINT_0}}}",
            Message("Name the log-odds"),
            "z = {{bayes_z}}",
        ),
        line(
            r"P(<1 C_1> \mid x) = \frac{1}{1 + e^{-z}} = \sigma(z)",
            Message("This is the sigmoid"),
            r"\sigma(z) = {{bayes_p}}",
        ),
    ),
)

ONE_VARIANCE = Derivation(
    Message("Bayes with one feature and one variance"),
    (
        line(r"a_k = -\frac{(x - \mu_k)^2}{2 s^2} + \log \pi_k + c", _QUADRATIC),
        line(r"= -\frac{x^2}{2 s^2} + \frac{\mu_k}{s^2}\,x + b_k", _EXPAND),
        line(
            r"z = \cancel{<0 \frac{x^2}{2 s^2}>} - \cancel{<1 \frac{x^2}{2 s^2}>}"
            r" + \frac{<1 \mu_1> - <0 \mu_0>}{s^2}\,x + <1 b_1> - <0 b_0>",
            _SQUARES_CANCEL,
            "z = {{bayes_z}}",
        ),
        line(
            r"= \underbrace{\frac{<1 \mu_1> - <0 \mu_0>}{s^2}}_{w}\,x"
            rf" + \underbrace{{\frac{{<0 \mu_0^2> - <1 \mu_1^2>}}{{2 s^2}} + {_PRIORS}}}_{{b}}",
            _STRAIGHT,
            "w = {{bayes_w}}",
            "b = {{bayes_b}}",
        ),
    ),
)

ONE_COVARIANCE = Derivation(
    Message("Bayes with one covariance"),
    (
        line(r"a_k = -\tfrac12 (x - \mu_k)^T \Sigma^{-1} (x - \mu_k) + \log \pi_k + c", _QUADRATIC),
        line(r"= -\tfrac12 x^T \Sigma^{-1} x + \mu_k^T \Sigma^{-1} x + b_k", _EXPAND),
        line(
            r"z = \cancel{<0 \tfrac12 x^T \Sigma^{-1} x>} - \cancel{<1 \tfrac12 x^T \Sigma^{-1} x>}"
            r" + (<1 \mu_1> - <0 \mu_0>)^T \Sigma^{-1} x + <1 b_1> - <0 b_0>",
            _SQUARES_CANCEL,
        ),
        line("= w^T x + b", _STRAIGHT, "z = {{bayes_z}}"),
        line(r"w = \Sigma^{-1} (<1 \mu_1> - <0 \mu_0>)", _WEIGHT, "w = {{bayes_w}}"),
        line(
            r"b = <0 \tfrac12 \mu_0^T \Sigma^{-1} \mu_0> - <1 \tfrac12 \mu_1^T \Sigma^{-1} \mu_1>"
            r" + \log(<1 \pi_1> / <0 \pi_0>)",
            _INTERCEPT,
            "b = {{bayes_b}}",
        ),
    ),
)

TWO_VARIANCES = Derivation(
    Message("Bayes with one feature and two variances"),
    (
        line(r"a_k = -\frac{(x - \mu_k)^2}{2 s_k^2} + \log \pi_k + c_k", _QUADRATIC),
        line(r"= -\frac{x^2}{2 s_k^2} + \frac{\mu_k}{s_k^2}\,x + b_k", _EXPAND),
        line(
            r"z = <0 \frac{x^2}{2 s_0^2}> - <1 \frac{x^2}{2 s_1^2}> + <1 \frac{\mu_1}{s_1^2}\,x>"
            r" - <0 \frac{\mu_0}{s_0^2}\,x> + <1 b_1> - <0 b_0>",
            _SQUARES_STAY,
            "z = {{bayes_z}}",
        ),
        line(
            r"= \underbrace{\left(<0 \frac{1}{2 s_0^2}> - <1 \frac{1}{2 s_1^2}>\right)}_{A} x^2"
            " + w x + b",
            _CURVED,
            "A = {{bayes_a}}",
        ),
    ),
)

TWO_COVARIANCES = Derivation(
    Message("Bayes with two covariances"),
    (
        line(
            r"a_k = -\tfrac12 (x - \mu_k)^T \Sigma_k^{-1} (x - \mu_k) + \log \pi_k + c_k",
            _QUADRATIC,
        ),
        line(r"= -\tfrac12 x^T \Sigma_k^{-1} x + \mu_k^T \Sigma_k^{-1} x + b_k", _EXPAND),
        line(
            r"z = <0 \tfrac12 x^T \Sigma_0^{-1} x> - <1 \tfrac12 x^T \Sigma_1^{-1} x> + w^T x + b",
            _SQUARES_STAY,
        ),
        line("= x^T A x + w^T x + b", _CURVED, "z = {{bayes_z}}"),
        line(
            r"A = \tfrac12 (<0 \Sigma_0^{-1}> - <1 \Sigma_1^{-1}>)",
            Message("It is zero only if the covariances are equal"),
        ),
        line(
            r"w = <1 \Sigma_1^{-1} \mu_1> - <0 \Sigma_0^{-1} \mu_0>",
            Message("Collect the terms in $x$; $b$ is $b_1 - b_0$"),
            "w = {{bayes_w}}",
            "b = {{bayes_b}}",
        ),
    ),
)
