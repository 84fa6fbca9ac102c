"""The language of the window. All texts share one context in Qt's translation files."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from sigview.files.assets import ASSETS
from sigview.messages import LANGUAGES, Message

CONTEXT = "sigview"

_installed: list[QTranslator] = []  # Qt forgets a translator that nothing refers to
_current = "en"


def translate(text: str) -> str:
    """The translation of a text, such as a lesson's; the text itself if there is none."""
    return QCoreApplication.translate(CONTEXT, text) if _installed and text else text


def tr(template: str, /, **values: object) -> str:
    """Translate and fill in a template. It must be a literal, so that it can be listed."""
    return say(Message(template, **values)) if values else translate(template)


def say(message: Message) -> str:
    # In Vietnamese, a comma in a number is a decimal mark.
    return message.worded(translate, "\u202f" if _current == "vi" else ",")


def language() -> str:
    return _current


def system_language() -> str:
    wanted = (name.split("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in wanted if code in LANGUAGES), "en")


def set_language(code: str) -> None:
    global _current
    _current = code
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    files = [("qtbase_zh_CN", own)] if code == "zh" else []  # Qt has no Vietnamese of its own
    for name, folder in [*files, (f"sigview_{code}", str(ASSETS / "translations"))]:
        translator = QTranslator()
        if translator.load(name, folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
