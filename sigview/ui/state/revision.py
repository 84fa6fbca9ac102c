"""One step of the undo history."""

from collections.abc import Callable

from PySide6.QtGui import QUndoCommand

from sigview.model.lessons.edit_session import EditSession


class Revision(QUndoCommand):
    """Revisions that were made in one gesture merge into one."""

    def __init__(
        self,
        apply: Callable[[EditSession], None],
        before: EditSession,
        after: EditSession,
        gesture: object,
    ) -> None:
        super().__init__()
        self._apply, self.before, self.after, self.gesture = apply, before, after, gesture

    def redo(self) -> None:
        self._apply(self.after)

    def undo(self) -> None:
        self._apply(self.before)

    def id(self) -> int:
        return -1 if self.gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Revision) or other.gesture is not self.gesture:
            return False
        self.after = other.after
        return True
