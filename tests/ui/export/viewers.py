"""Exports are read back by other programs: librsvg and Poppler."""

import io
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image


def through(tool, *arguments, content):
    if not shutil.which(tool):
        pytest.skip(f"needs {tool}")
    done = subprocess.run([tool, *arguments], input=content, capture_output=True, check=True)
    assert not done.stderr
    return done.stdout


def as_png(content, suffix):
    command = ["rsvg-convert"] if suffix == ".svg" else ["pdftoppm", "-png", "-r", "96", "-"]
    return through(*command, content=content)


def page_texts(path):
    """Return the text of each page of a PDF, with single spaces."""
    text = through("pdftotext", "-raw", "-enc", "UTF-8", "-", "-", content=path.read_bytes())
    return [" ".join(page.split()) for page in text.decode().split("\f")[:-1]]


def pixels(content, size):
    image = Image.open(io.BytesIO(content)).convert("RGB")
    return np.asarray(image.resize(size, Image.Resampling.BOX), float)
