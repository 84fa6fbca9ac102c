"""The process that the `sigview` command starts."""

import gc
import os
import sys

from sigview.cli import main


def run() -> None:
    # The core shares blocks among its own threads, which BLAS's would only get in the way of.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)  # loading libraries makes many objects and no garbage
    try:
        status = main()
        print(end="", flush=True)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    gc.freeze()  # nor need any be looked for on the way out
    sys.exit(status)


if __name__ == "__main__":
    run()
