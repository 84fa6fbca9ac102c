"""sigview in a real Jupyter kernel."""

import pytest
from jupyter_client.manager import KernelManager

PATIENCE = 300

# On Windows, the kernel's client says this as it works round Python's usual event loop.
pytestmark = pytest.mark.filterwarnings("ignore:Proactor event loop:RuntimeWarning")

# It prints from Qt's event loop, so nothing appears unless that loop runs and a window is painted.
REPORT_PAINTING = """
from PySide6.QtCore import QEvent, QObject
import sigview
from sigview.ui.launch import application
from sigview.ui.window.main_window import Window

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and isinstance(watched, Window):
            application().removeEventFilter(self)
            print("painted", flush=True)
        return False

watcher = Watcher()
application().installEventFilter(watcher)
"""


class Notebook:
    def __init__(self, manager):
        self.manager, self.client = manager, manager.client()

    def run(self, code):
        """Run a cell to its end, and return what it shows, by media type."""
        messages = []
        reply = self.client.execute_interactive(code, timeout=PATIENCE, output_hook=messages.append)
        assert reply["content"]["status"] == "ok", reply["content"]
        return next((m["content"]["data"] for m in messages if "data" in m["content"]), {})

    def wait_for(self, words):
        while words not in str((message := self.client.get_iopub_msg(timeout=PATIENCE))["content"]):
            assert message["msg_type"] != "error", message["content"]


@pytest.fixture
def notebook(tmp_path, monkeypatch, pytestconfig):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    manager = KernelManager(connection_file=str(tmp_path / "kernel.json"))
    manager.start_kernel(cwd=str(pytestconfig.rootpath))
    opened = Notebook(manager)
    opened.client.start_channels()
    try:
        opened.client.wait_for_ready(PATIENCE)
        yield opened
    finally:
        opened.client.stop_channels()
        manager.shutdown_kernel(now=True)


def test_a_result_is_a_table_and_a_figure_is_a_picture(notebook):
    result = notebook.run("import sigview; sigview.fit([1, 2, 3, 4], [0, 1, 0, 1])")
    assert "<table" in result["text/html"]
    assert len(notebook.run("sigview.figure(panel='curve')")["image/png"]) > 10_000


def test_a_window_is_painted_between_cells(notebook):
    notebook.run(REPORT_PAINTING)
    notebook.client.execute("window = sigview.show(block=False)")
    notebook.wait_for("painted")
    assert notebook.run("window.close()")["text/plain"] == "True"


def test_show_can_be_interrupted_and_used_again(notebook):
    notebook.run(REPORT_PAINTING)
    notebook.client.execute("sigview.show()", stop_on_error=False)
    notebook.wait_for("painted")
    notebook.manager.interrupt_kernel()
    notebook.wait_for("KeyboardInterrupt")
    notebook.run(
        "from PySide6.QtCore import QTimer\n"
        "QTimer.singleShot(0, lambda: Window.open_windows[-1].close())\n"
        "sigview.show(view='bayes')"
    )
    assert notebook.run("len(Window.open_windows)")["text/plain"] == "1"
