"""A document whose texts are past every limit opens, shows them as typed and keeps them."""

import pytest

from sigview.files.documents.storage import encode
from sigview.model.lessons.document import Document, Step
from sigview.model.lessons.markup import MAX_CHARACTERS

DEEP = "$" + r"\frac{1}{" * 15 + "x" + "}" * 15 + "$"


@pytest.mark.parametrize(
    ("note", "shown"),
    [
        (DEEP, DEEP),
        (" ".join(f"${k}$" for k in range(3000)), "$100$ $101$"),
        ("w" * 200_000, "w" * MAX_CHARACTERS + "…"),
    ],
    ids=["deep", "many", "long"],
)
def test_text_past_a_limit_shows_as_typed(app, tmp_path, note, shown):
    (path := tmp_path / "long.sigview").write_bytes(encode(Document((Step(note=note),))))
    app.open(path)
    assert shown in app["lesson"].note.prose.text and not app.window.grab().isNull()
    assert app.store.session.step.note == note
