"""The process that the `sigview` command starts."""

import gc
import os
import sys

from sigview.cli import main


def run() -> None:
    # The core shares blocks among its own threads, which BLAS's would only get in the way of.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(200_000)  # Loading libraries makes many objects and no garbage.
    try:
        status = main()
    except KeyboardInterrupt:
        status = 130
    if "PySide6" not in sys.modules:  # All output is flushed, and unloading libraries is slow.
        os._exit(status)
    gc.freeze()  # No garbage need be looked for on the way out.
    sys.exit(status)


if __name__ == "__main__":
    run()
