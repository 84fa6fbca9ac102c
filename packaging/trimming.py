"""What a bundle can do without. An entry is PyInstaller's (name in the bundle, source, kind)."""

import re
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]

UNUSED_MODULES = [
    "_polars_runtime_32",  # polars prefers its build for all processors anyway
    "PySide6.QtNetwork",
    "PySide6.QtDBus",
    "PIL.AvifImagePlugin",
    "PIL.ImageCms",
    "PIL.WebPImagePlugin",
    "PIL._avif",
    "PIL._imagingft",
    "PIL._webp",
    "_hashlib",  # hashlib has its own code too, which needs no OpenSSL
    "_ssl",
    "readline",
    "setuptools",
    "sqlite3",
    "tkinter",
]

_USED_PLUGINS = re.compile(
    "q(windows|cocoa|xcb|wayland|offscreen|svg|svgicon|xdgdesktopportal)\\."
    "|(compose|ibus)platforminputcontext|xdg-shell|wayland-decoration-client"
)
# Windows 10 has these. Any copy that was found is a stand-in for Wine, or merely a spare.
_PART_OF_WINDOWS = re.compile(r"(api-ms-win-.*|ucrtbase|icu.*|mscms|bcryptprimitives)\.dll", re.I)


def trim(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Drop unused plug-ins and translations of Qt, and the libraries that only they needed."""
    binaries = [entry for entry in binaries if _is_used(Path(entry[0]))]
    datas = [entry for entry in datas if _is_used(Path(entry[0]))]
    needed = _needed_libraries(binaries)
    binaries = [entry for entry in binaries if _file_name(entry[0]) in needed]
    gone = {
        entry
        for entry in datas
        if entry[2] == "SYMLINK" and ".so" in entry[0] and _file_name(entry[0]) not in needed
    }
    return binaries, [entry for entry in datas if entry not in gone]


def _is_used(path: Path) -> bool:
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return bool(_USED_PLUGINS.search(path.as_posix()))
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return path.name == "qtbase_zh_CN.qm"
    # That file says which folder the package was installed from.
    return path.name != "direct_url.json" and not _PART_OF_WINDOWS.fullmatch(path.name)


def _needed_libraries(binaries: list[Entry]) -> set[str]:
    """Return the names of Python, its extensions, Qt's plug-ins and all that those link to."""
    sources = {_file_name(name): source for name, source, kind in binaries if kind != "SYMLINK"}
    waiting = [
        _file_name(name)
        for name, _, kind in binaries
        if kind == "EXTENSION" or "plugins" in name or "python" in _file_name(name)
    ]
    needed = set()
    while waiting:
        name = waiting.pop()
        if name in sources and name not in needed:
            needed.add(name)
            waiting += [_file_name(library) for library, _ in get_imports(sources[name])]
    return needed


def _file_name(path: str) -> str:
    return Path(path).name.lower()
