"""A panel whose results depend on little, so that most changes need only a new drawing."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from sigview.model.state.snapshot import Snapshot
from sigview.ui.panel_parts.panel import Panel

Key = TypeVar("Key")
Found = TypeVar("Found")


class KeyedPanel(Panel[tuple[Key, Found]], Generic[Key, Found]):
    """While the key stays the same, as in a drag of the probe, nothing waits for the worker."""

    def key(self, snapshot: Snapshot) -> Key:
        """Return all that `find_results` needs. This runs on the GUI thread, and must be quick."""
        raise NotImplementedError

    def find_results(self, key: Key) -> Found:
        """This may run on the worker, so it must touch no widget."""
        raise NotImplementedError

    def effort(self, snapshot: Snapshot) -> int:
        return 0 if self._has(self.key(snapshot)) else self.effort_for(self.key(snapshot))

    def effort_for(self, key: Key) -> int:
        return 1

    def job(self, snapshot: Snapshot) -> Callable[[], tuple[Key, Found]]:
        key, data = self.key(snapshot), self.data
        if data is not None and self._has(key):
            return lambda: data
        return partial(self._with_key, key)

    def _has(self, key: Key) -> bool:
        return self.data is not None and self.data[0] == key

    def _with_key(self, key: Key) -> tuple[Key, Found]:
        return key, self.find_results(key)
