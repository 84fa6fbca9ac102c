"""Running `sigview render` in a process of its own. Nothing here loads Qt.

The theme and the language belong to a whole process, and only its main thread may paint. So this is
how a deck is made while the window carries on, and a figure while a notebook has no window at all.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from sigview.files.documents.storage import encode
from sigview.files.exports.figure_formats import PANEL_SIZE, VIEW_SIZE, Size, check_size
from sigview.files.writing import write_file
from sigview.messages import InputError
from sigview.model.lessons.document import Document, Step
from sigview.model.lessons.pages import reframed

_POLL_SECONDS = 0.1


def figure(
    step: Step, panel: str | None = None, size: Size | None = None, suffix: str = ".png"
) -> bytes:
    size = size or (PANEL_SIZE if panel else VIEW_SIZE)
    check_size(size)
    document = Document((reframed(step, None, panel),))
    return render(document, ["--size", "{:.0f}x{:.0f}".format(*size)], suffix)


def render(
    document: Document,
    options: Sequence[str],
    suffix: str,
    progress: Callable[[float], None] = lambda _: None,
) -> bytes:
    """An exception from `progress` stops the process, which is how a job is cancelled."""
    # Windows may hold the files a moment longer than the process did, which must not lose the work.
    with tempfile.TemporaryDirectory(prefix="sigview-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        shares, errors, output = folder / "shares", folder / "errors", folder / f"out{suffix}"
        write_file(folder / "in.sigview", encode(document))
        command = [*_sigview(), "render", "in.sigview", *options, "--progress", "-o", output.name]
        with shares.open("wb") as out, errors.open("wb") as err:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                cwd=folder,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        try:
            while process.returncode is None:
                *finished_lines, _ = shares.read_bytes().split(b"\n")
                progress(float(finished_lines[-1]) if finished_lines else 0.0)
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_POLL_SECONDS)
        finally:
            process.kill()
            process.wait()
        if process.returncode:
            last = errors.read_text("utf-8", "replace").strip().rpartition("\n")[2]
            reason = last.removeprefix("sigview: ") or process.returncode
            raise InputError("The picture could not be made: {reason}", reason=reason)
        return output.read_bytes()


def _sigview() -> list[str]:
    """In a bundle, the executable is sigview itself."""
    return [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "sigview"]
