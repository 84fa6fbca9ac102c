"""Bring the translation files up to date with the code and the lessons: `make translations`.

Fill in what it lists, in Qt Linguist (`pyside6-linguist`) or any editor, and run it again.
`python -m tests.scripts.translations vi` updates only the language with that code.
"""

import ast
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from sigview.files.documents.lessons import lesson_paths, read_lesson
from sigview.model.lessons import markup
from sigview.ui.style.language import CONTEXT

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "assets" / "translations"
LOCALES = {"vi": "vi_VN", "zh": "zh_CN"}

CALLS = {"tr", "Message", "InputError", "OptionError", "ChangedOnDiskError"}
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
_TERMINAL_ONLY = ("cli/", "ui/__init__.py", "ui/launch.py")
_DEFINITIONS = ("messages.py", "ui/style/language.py")  # These pass on their callers' templates.

# Qt's own texts that a user meets, by context. Qt has them in Chinese, but not in Vietnamese.
_EDITING = ["&Undo", "&Redo", "Cu&t", "&Copy", "&Paste", "Delete", "Select All"]
STOCK = {
    "QPlatformTheme": ["OK", "Open", "Save", "Cancel", "Close", "&Yes", "&No"],
    "QMessageBox": ["Show Details...", "Hide Details..."],
    "QLineEdit": _EDITING,
    "QWidgetTextControl": _EDITING,
    "QAbstractSpinBox": ["&Select All", "&Step up", "Step &down"],
    "QScrollBar": [
        "Scroll here", "Top", "Bottom", "Left edge", "Right edge", "Page up", "Page down",
        "Page left", "Page right", "Scroll up", "Scroll down", "Scroll left", "Scroll right",
    ],
    "QFileDialog": [
        "&Look in:", "File &name:", "Files of &type:", "&Open", "&Save", "Back", "Forward",
        "Parent Directory", "Create New Folder", "List View", "Detail View", "New Folder",
        "&New Folder", "&Rename", "&Delete", "Delete", "Remove", "Show &hidden files", "Show ",
        "Recent Places", "%1 already exists.\nDo you want to replace it?",
        "Are you sure you want to delete '%1'?",
        "%1\nFile not found.\nPlease verify the correct file name was given.",
        "%1\nDirectory not found.\nPlease verify the correct directory name was given.",
    ],
    "QFileSystemModel": ["Name", "Size", "Type", "Date Modified", "Computer", "My Computer"],
    "QAbstractFileIconProvider": ["Drive", "File", "Folder"],
}  # fmt: skip


def templates() -> Iterator[str]:
    package = ROOT / "sigview"
    for path in sorted(package.rglob("*.py")):
        if path.relative_to(package).as_posix().startswith(_TERMINAL_ONLY + _DEFINITIONS):
            continue
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in CALLS:
                    if not isinstance(node.args[0], ast.Constant):
                        raise ValueError(f"{path}:{node.lineno}: the template must be a literal")
                    yield node.args[0].value


def lesson_texts() -> Iterator[str]:
    for lesson in map(read_lesson, lesson_paths()):
        yield lesson.title
        for step in lesson.steps:
            yield from step.texts


def prose(text: str) -> str:
    """A text without its formulas, live words and placeholders."""
    return _PLACEHOLDER.sub(" ", _outside_markup(text))


def fixed_parts(text: str) -> list[str]:
    """The formulas, live words, placeholders and numbers, which a translation may only reorder."""
    marked = [span.typed for span in markup.parse(text) if not isinstance(span, str)]
    numbers = re.findall(r"−?\d+(?:[.,]\d+)*%?", prose(text))
    return sorted(marked + _PLACEHOLDER.findall(_outside_markup(text)) + numbers)


def _outside_markup(text: str) -> str:
    return " ".join(span for span in markup.parse(text) if isinstance(span, str))


def sources(code: str) -> list[tuple[str, str]]:
    """The context and the English of everything that this language must translate."""
    own = {*templates(), *lesson_texts()}
    wanted = [(CONTEXT, text) for text in own if re.search("[A-Za-z]", prose(text))]
    if code == "vi":
        wanted += [(context, text) for context, texts in STOCK.items() for text in texts]
    return sorted(wanted)


def catalogue(code: str) -> Path:
    return FOLDER / f"sigview_{code}.ts"


def translations(code: str) -> dict[tuple[str, str], str]:
    """By context and English. An unfinished or obsolete translation is empty."""
    return {
        (context.findtext("name"), message.findtext("source")): (
            "" if message.find("translation").get("type") else message.findtext("translation")
        )
        for context in ElementTree.parse(catalogue(code)).iter("context")
        for message in context.iter("message")
    }


def merge(code: str) -> None:
    """lupdate reads neither the lessons nor our calls, so it gets a listing of their texts."""
    lines = (
        f'QT_TRANSLATE_NOOP("{context}", {json.dumps(text, ensure_ascii=False)})\n'
        for context, text in sources(code)
    )
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "texts.py")
        listing.write_text("".join(lines), "utf-8")
        options = ["-locations", "none", "-no-obsolete", "-target-language", LOCALES[code]]
        _qt_tool("lupdate", listing, *options, "-ts", catalogue(code))


def release(code: str) -> None:
    _qt_tool("lrelease", "-nounfinished", catalogue(code))


def _qt_tool(name: str, *arguments: str | Path) -> None:
    program = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([program, "-silent", *arguments], check=True)


def main() -> None:
    for code in sys.argv[1:] or LOCALES:
        merge(code)
        release(code)
        found = translations(code)
        missing = [text for (_, text), translation in found.items() if not translation]
        print(f"{catalogue(code).name}: {len(found)} texts, {len(missing)} untranslated")
        for text in missing:
            print(f"  {text}")


if __name__ == "__main__":
    main()
