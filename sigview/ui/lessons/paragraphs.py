"""A step's words as paragraphs, for the screen and for slides alike."""

from sigview.model.lessons.document import Words
from sigview.ui.style.language import tr, translate
from sigview.ui.typesetting.prose import Paragraph


def paragraphs_of(words: Words) -> list[Paragraph]:
    """Return the translated texts below the title, each after its lead-in."""
    texts = (
        ("", words.note),
        (tr("Try:"), words.task),
        (tr("Question:"), words.question),
        (tr("Answer:"), words.answer),
    )
    return [(lead_in, translate(text)) for lead_in, text in texts if text]
