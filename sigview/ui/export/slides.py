"""A slide is a step's words above its panels, as in presenting. A deck is a PDF of slides."""

import math
from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QPainter

from sigview.model.lessons.document import Document, Words
from sigview.model.lessons.markup import escaped
from sigview.model.lessons.pages import Page
from sigview.ui.export import devices
from sigview.ui.export.devices import Drawing
from sigview.ui.export.figures import fitting_size, small_print
from sigview.ui.export.footnote import footnote
from sigview.ui.export.stage import Stage, staged
from sigview.ui.lessons.paragraphs import paragraphs_of
from sigview.ui.style.language import translate
from sigview.ui.style.theme import theme
from sigview.ui.typesetting.live_words import words_for
from sigview.ui.typesetting.prose import Prose
from sigview.ui.typesetting.roles import role_colours

_ROOM = QSize(1280, 720)
_MARGIN, _GAP = 18, 8
_SHARE_FOR_WORDS = 0.36  # Words that need more are set smaller, and then the page grows.
_SMALLEST_PROSE = 16


def render(
    document: Document,
    pages: Sequence[Page],
    size: QSize,
    suffix: str,
    progress: Callable[[float], None],
) -> bytes:
    """Only a PDF has room for more than one page."""

    def drawn(stage: Stage) -> Iterator[tuple[Drawing, QSize]]:
        for number, page in enumerate(pages):
            progress(number / len(pages))
            stage.show(page.still)
            drawing = slide(stage, document, page, size)
            yield drawing, drawing.size_at(size.width())

    title = translate(document.title) or "sigview"
    with staged(pages[0].still) as stage:
        if suffix == ".pdf":
            return devices.pdf_of(drawn(stage), title)
        [(drawing, own_size)] = drawn(stage)
        return devices.file_of(drawing, suffix, own_size, title)


def slide(stage: Stage, document: Document, page: Page, size: QSize) -> Drawing:
    """Lay out the scene that is on the stage with this page's words."""
    extent = size * max(_ROOM.width() / size.width(), _ROOM.height() / size.height())
    width, room = extent.width() - 2 * _MARGIN, round(_SHARE_FOR_WORDS * extent.height())
    band = _Band(stage, page, width, room)
    place = _place_in(document, page)
    facts = "  ·  ".join(filter(None, [place, footnote(stage.store.snapshot, brief=True)]))
    foot = small_print(facts, min(fitting_size(facts, width, room / 3), 14))
    foot_height = math.ceil(foot.height(width)) + _GAP
    extent.setHeight(extent.height() + max(band.height - room, 0))
    bottom = extent.height() - foot_height
    stage.lay_out(QSize(extent.width(), bottom - band.height))

    def paint(painter: QPainter) -> None:
        painter.fillRect(QRect(QPoint(), extent), theme().desk)
        band.paint(painter)
        painter.translate(0, band.height)
        stage.paint(painter)
        painter.translate(0, -band.height)
        foot.paint(painter, _MARGIN, bottom + _GAP / 2, width)

    return Drawing(extent, paint)


def _place_in(document: Document, page: Page) -> str:
    if not document.is_lesson:
        return ""
    return f"{translate(document.title)}  {page.number} / {len(document.steps)}".strip()


class _Band:
    """Its height suits all of a step's pages, so that the plots hold still from one to the next."""

    def __init__(self, stage: Stage, page: Page, width: int, room: int) -> None:
        step, self._width, self._snapshot = page.step, width, stage.store.snapshot
        stage.store.cache.use()
        every = {page.words, *map(step.words_at, range(len(step.reveals) + 1))}
        title = escaped(translate(step.title))
        self._title = Prose([title], theme().prose_px + 4, bold=True)
        self._top = _GAP + self._title.height(width) + (_GAP / 2 if title else 0)
        for size in range(theme().prose_px, _SMALLEST_PROSE - 1, -2):
            needed = self._top + max(self._prose(words, size).height(width) for words in every)
            if needed + _GAP <= room:
                break
        self._words = self._prose(page.words, size)
        self.height = math.ceil(needed) + _GAP if needed > _GAP else 0

    def paint(self, painter: QPainter) -> None:
        self._title.paint(painter, _MARGIN, _GAP, self._width)
        self._words.paint(painter, _MARGIN, self._top, self._width)

    def _prose(self, words: Words, size: int) -> Prose:
        live = words_for(self._snapshot, *map(translate, words))
        prose = Prose(paragraphs_of(words), size, words=live)
        prose.colours = role_colours(self._snapshot.scene.positive, self._snapshot.scene.negative)
        return prose
