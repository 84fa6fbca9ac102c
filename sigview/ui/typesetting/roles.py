r"""The colours that a formula can ask for by role, as in `\textcolor{class1}{\mu_1}`."""

from sigview.ui.style.theme import theme


def role_colours(positive: int = 1, negative: int = 0) -> dict[str, str]:
    """Each is the colour of that mark in the plots. The arguments are indices of classes."""
    t = theme()
    return {
        **{f"class{k}": colour for k, colour in enumerate(t.classes)},
        "positive": t.classes[positive],
        "negative": t.classes[negative],
        "model": t.accent,
        **{model: t.model_pen(model).colour for model in ("bayes", "lda", "qda")},
        "slope": t.teal,
        "muted": t.muted,
    }
