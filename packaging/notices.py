"""The licences of what a bundle holds, found by asking who installed each of its files."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path

from ziafont import Font

Notice = tuple[str, str]  # a title and a text


def text(entries: Iterable[tuple[str, str, str]]) -> str:
    """Return every notice for these entries of PyInstaller's."""
    sources = {Path(source) for _, source, _ in entries if source and Path(source).is_absolute()}
    notices = [
        _python(),
        *sorted(_wheels(sources)),
        *sorted(_fonts(sources)),
        *sorted(_conda_packages(sources)),
        *sorted(_debian_packages(sources)),
        # Some packages name a licence, but do not carry its text.
        *((path.stem, _read([path])) for path in sorted(Path(__file__).parent.glob("licences/*"))),
    ]
    return "sigview includes the software below, each under its own licence.\n" + "".join(
        f"\n\n{'=' * 79}\n{title}\n{'=' * 79}\n\n{body.strip()}\n" for title, body in notices
    )


def _python() -> Notice:
    folders = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    paths = [path for folder in folders for path in folder.glob("LICENSE*.txt")]
    return f"Python {sys.version.split()[0]}", _read(paths)


def _wheels(sources: set[Path]) -> Iterator[Notice]:
    for wheel in distributions():
        files = [Path(file.locate()) for file in wheel.files or ()]
        if wheel.name != "sigview" and sources.intersection(files):
            texts = [file for file in files if re.match("LICEN[CS]E|COPYING|NOTICE", file.name)]
            facts = [
                f"{key}: {value}"
                for key, value in wheel.metadata.items()
                if key in ("Author", "Author-email", "License", "License-Expression")
            ]
            yield f"{wheel.name} {wheel.version}", _read(texts) or "\n".join(facts)


def _fonts(sources: set[Path]) -> Iterator[Notice]:
    for names in (Font(path).info.names for path in sources if path.suffix == ".ttf"):
        yield f"The font {names.family}", f"{names.copyright}\n\n{names.license}"


def _conda_packages(sources: set[Path]) -> Iterator[Notice]:
    prefix = Path(sys.base_prefix)
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        if package["name"] != "python" and any(prefix / f in sources for f in package["files"]):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            texts = [path for path in folder.iterdir() if path.suffix not in (".DOCX", ".RTF")]
            yield f"{package['name']} {package['version']}", _read(texts)


def _debian_packages(sources: set[Path]) -> Iterator[Notice]:
    if not shutil.which("dpkg-query"):
        return
    # dpkg may know a library under /lib or under /usr/lib, so it is asked by name.
    libraries = [f"*/{path.name}" for path in sources if path.match("lib/*-linux-gnu/*")]
    found = subprocess.run(["dpkg-query", "--search", *libraries], capture_output=True, text=True)
    texts = {
        package: _read([Path("/usr/share/doc", package, "copyright")])
        for package in re.findall(r"^([\w.+-]+):", found.stdout, re.M)
    }
    yield from texts.items()
    for name in set(re.findall(r"common-licenses/([\w.-]*\w)", " ".join(texts.values()))):
        if (path := Path("/usr/share/common-licenses", name)).is_file():
            yield str(path), _read([path])


def _read(paths: Iterable[Path]) -> str:
    return "\n\n".join(path.read_text("utf-8", "replace") for path in sorted(paths))
