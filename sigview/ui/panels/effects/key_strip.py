"""One legend above all the plots."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from sigview.ui.plot.canvas import unit_frame
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.plot import Plot
from sigview.ui.widgets.painted import Painted


class KeyStrip(Painted):
    layer_clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.legend = Legend(())

    def show_entries(self, entries: list[Entry], like: Plot) -> None:
        """Hide and highlight the same layers as the plot does."""
        legend = Legend(entries).of_layers(like.hidden, like.highlighted)
        one_line = Legend([Entry(" ", None)])  # An empty key keeps its room for the first entry.
        self.setFixedHeight(round(max(k.height(self.width()) for k in (legend, one_line))) + 2)
        if legend != self.legend:
            self.legend = legend
            self.update()

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.legend.paint(painter, unit_frame(QRectF(self.rect())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for entry, box in self.legend.placed(unit_frame(QRectF(self.rect()))):
            if box.contains(event.position()):
                self.layer_clicked.emit(entry.layer)
