import subprocess
import sys

from msgspec import json

from sigview.ui.typesetting.stored import FILE
from tests.scripts.formulas import content_for

LAUNCH = """
import sys, sigview
window = sigview.show(block=False)
window.wait_until_current()
print(window.grab().isNull(), "ziamath" in sys.modules)
window.close_without_asking()
"""


def test_the_stored_layouts_are_up_to_date(app):
    assert json.decode(FILE.read_bytes()) == json.decode(content_for(app.window)), "make formulas"


def test_the_opening_window_does_without_the_typesetter():
    ran = subprocess.run([sys.executable, "-c", LAUNCH], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["False", "False"]
