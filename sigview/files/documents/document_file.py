"""A document's place on disk, which another window or program may also write to."""

from pathlib import Path

from sigview.files.documents import storage
from sigview.files.writing import readable, write_file
from sigview.messages import InputError
from sigview.model.lessons.document import Document


class ChangedOnDiskError(InputError):
    """Saving would destroy what someone else has written."""


class DocumentFile:
    """It notes the file as it is now, so make it before reading, and never afterwards."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()  # The working directory may change.
        self.name = readable(path.name)
        self._last_seen = self._stamp()

    @property
    def is_as_left(self) -> bool:
        return self._stamp() == self._last_seen

    def write(self, document: Document) -> None:
        content = storage.encode(document)
        if self._stamp() not in (None, self._last_seen):
            raise ChangedOnDiskError(
                "“{name}” has been changed by another window or program since you opened it. "
                "Replacing it would lose those changes.",
                name=self.name,
            )
        write_file(self.path, content)
        self._last_seen = self._stamp()

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size
