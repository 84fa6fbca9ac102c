"""A GIF of the training run, or of a lesson's steps gliding into each other."""

import io
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np
from PIL import Image
from PySide6.QtCore import QEasingCurve, QSize
from PySide6.QtGui import QImage

from sigview.messages import InputError
from sigview.model.editing.blending import blend, can_blend
from sigview.model.lessons.document import Document, Step
from sigview.model.lessons.pages import Page
from sigview.model.state.scene import Scene
from sigview.ui.export import devices
from sigview.ui.export.devices import Drawing
from sigview.ui.export.figures import extent_for, figure
from sigview.ui.export.footnote import footnote
from sigview.ui.export.slides import slide
from sigview.ui.export.stage import Stage, staged

Frame = tuple[Drawing, int]  # The number is how many milliseconds it stays.
Progress = Callable[[float], None]

_TRAINING_FRAMES, _TRAINING_MS = 50, 6000
_GLIDE_FRAMES, _GLIDE_FRAME_MS = 8, 60
_PAUSE_MS, _MS_A_LETTER, _LONGEST_MS = 1500, 45, 15_000
_THREADS = 3
_MOST_PIXELS = 10**9  # Pillow holds every frame in memory, at a byte a pixel.


def of_training(step: Step, size: QSize, progress: Progress) -> bytes:
    numbers = _training_steps(step.scene.training.steps)
    each_ms = min(_TRAINING_MS // len(numbers), 500)

    def frames(stage: Stage) -> Iterator[Frame]:
        stage.store.look(training_step=numbers[-1])
        longest = footnote(stage.store.snapshot)
        for number in numbers:
            stage.store.look(training_step=number)
            ms = _PAUSE_MS if number in (0, numbers[-1]) else each_ms
            yield figure(stage, extent_for(step, size), longest), ms

    with staged(step) as stage:
        return _gif(frames(stage), len(numbers), size, progress)


def of_lesson(document: Document, pages: Sequence[Page], size: QSize, progress: Progress) -> bytes:
    scenes = [page.step.scene for page in pages]
    glides = [_glide(*pair) for pair in zip(scenes[:1] + scenes, scenes, strict=False)]

    def frames(stage: Stage) -> Iterator[Frame]:
        store = stage.store
        for page, glide in zip(pages, glides, strict=True):
            stage.show(page.still)
            slide(stage, document, page, size)  # The axes are set for where the glide ends.
            store.begin_gesture()
            for scene in glide:
                store.commit(store.session.with_scene(scene))
                yield slide(stage, document, page, size), _GLIDE_FRAME_MS
            store.commit(store.session.with_scene(page.step.scene))
            store.end_gesture()
            reading_ms = _PAUSE_MS + _MS_A_LETTER * sum(map(len, page.words[1:]))
            yield slide(stage, document, page, size), min(reading_ms, _LONGEST_MS)

    with staged(pages[0].still) as stage:
        return _gif(frames(stage), len(pages) + sum(map(len, glides)), size, progress)


def _training_steps(last: int) -> list[int]:
    """Most happens at first, so the early steps all get a frame and the later ones share them."""
    if last <= _TRAINING_FRAMES:
        return list(range(last + 1))
    frame = np.arange(_TRAINING_FRAMES + 1)
    skipped = (last - _TRAINING_FRAMES) * (frame / _TRAINING_FRAMES) ** 3
    return [int(number) for number in frame + skipped.round()]


def _glide(start: Scene, end: Scene) -> list[Scene]:
    if start == end or not can_blend(start, end):
        return []
    eased = QEasingCurve(QEasingCurve.Type.InOutCubic).valueForProgress
    return [blend(start, end, eased(n / _GLIDE_FRAMES)) for n in range(1, _GLIDE_FRAMES)]


def _gif(frames: Iterator[Frame], count: int, size: QSize, progress: Progress) -> bytes:
    if count * size.width() * size.height() > _MOST_PIXELS:
        raise InputError(
            "An animation of {count:,} frames is too large at this size. Choose a smaller one.",
            count=count,
        )
    pictures, durations = [], []
    with ThreadPoolExecutor(_THREADS) as pool:  # Choosing the colours takes longer than painting.
        for drawing, ms in frames:
            pictures.append(pool.submit(_in_256_colours, _painted(drawing, size)))
            durations.append(ms)
            wait(pictures[: -2 * _THREADS])  # So only a few frames are held in full colour.
            progress(len(pictures) / (count + 1))
    first, *others = (picture.result() for picture in pictures)
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=others, duration=durations, loop=0)
    return file.getvalue()


def _painted(drawing: Drawing, size: QSize) -> Image.Image:
    """A slide that has grown to hold its words is shrunk, since all frames have one size."""
    width = min(
        size.width(), round(size.height() * drawing.extent.width() / drawing.extent.height())
    )
    wider = QSize(round(drawing.extent.width() * size.width() / width), drawing.extent.height())
    image = devices.image_of(drawing._replace(extent=wider), size)
    image.convertTo(QImage.Format.Format_RGBX8888)
    return Image.frombytes("RGB", size.toTuple(), bytes(image.constBits()), "raw", "RGBX")


def _in_256_colours(picture: Image.Image) -> Image.Image:
    return picture.quantize(method=Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
