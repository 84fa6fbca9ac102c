from sigview.files.documents.storage import encode
from sigview.model.lessons.document import Document, Step
from tests.ui.documents.actions import is_marked, save_as


def test_a_lesson_whose_file_was_replaced_while_it_was_put_aside_is_unsaved(start, tmp_path):
    path = tmp_path / "mine.sigview"
    path.write_bytes(encode(Document((Step(title="One"), Step(title="Two")), "Mine")))
    app = start(path)
    app.menu("example_xor")
    save_as(app, path)
    app.click("back_to_lesson")
    assert app.store.session.title == "Mine" and is_marked(app)
