"""The first words that a newcomer reads: what this is, what to drag, and that there are lessons."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from sigview.model.state.data import Generated
from sigview.ui.controls.section import Services
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import button, column, label


class Welcome(QFrame):
    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("welcome")
        self._store, opener = services.store, services.opener
        start = button(
            "start_lessons", tr("Start the lessons"), partial(opener.open_lesson, "step")
        )
        start.setProperty("role", "primary")
        about = tr(
            "See why classifiers use this curve. Drag a class by its centre, and the boundary, "
            "the curve and the loss all follow."
        )
        layout = column(
            label(tr("Why the sigmoid?"), "title", wrap=True),
            label(about, wrap=True),
            start,
            button("open_own_table", tr("Open your own table…"), opener.choose_file),
            spacing=6,
        )
        layout.setContentsMargins(10, 8, 10, 10)
        self.setLayout(layout)
        self._store.changed.connect(self._sync)
        self._sync()

    def _sync(self) -> None:
        store = self._store
        at_home = store.view.view == "overview" and isinstance(store.scene.data, Generated)
        self.setVisible(at_home and not store.session.is_lesson)
