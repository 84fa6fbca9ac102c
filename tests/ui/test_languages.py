"""The translations are whole and faithful, and the window speaks them."""

import re

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

import sigview
from sigview.files.documents.lessons import lesson_paths
from sigview.messages import InputError
from sigview.ui.style import preferences
from sigview.ui.style.language import CONTEXT, language, set_language, translate
from tests.scripts import translations as script

both = pytest.mark.parametrize("code", script.LOCALES)

# Wherever the English has the term, the translation has the textbooks' word for it.
TERMS = {
    "vi": {
        "logistic regression": "hồi quy logistic",
        "covariance": "ma trận hiệp phương sai",
        "^boundary:": "biên quyết định",
        "prior probability": "xác suất tiên nghiệm",
        "calibrat": "hiệu chỉnh",
        "regularisation": "chính quy hóa",
        "probe": "điểm dò",
        "^the sigmoid": "hàm sigmoid",
    },
    "zh": {
        "logistic regression": "logistic 回归",
        "log-odds": "对数几率",
        "odds": "几率",
        "^the sigmoid(?!’)": "sigmoid 函数",
    },
}


def own_texts(code):
    found = script.translations(code).items()
    return {source: text for (context, source), text in found if context == CONTEXT and text}


@both
def test_every_text_is_translated_and_none_is_left_over(code):
    found = script.translations(code)
    assert set(found) == set(script.sources(code)), "run `make translations`"
    assert [source for source, text in found.items() if not text] == []


@both
def test_formulas_live_words_placeholders_and_numbers_are_kept(code):
    for source, text in own_texts(code).items():
        assert script.fixed_parts(text) == script.fixed_parts(source), text


@both
def test_the_compiled_file_is_up_to_date(code, qapp):
    compiled = QTranslator()
    assert compiled.load(str(script.catalogue(code).with_suffix(".qm")))
    for (context, source), text in script.translations(code).items():
        assert compiled.translate(context, source) == text, "run `make translations`"


@both
def test_the_terms_are_the_textbooks(code):
    texts = own_texts(code)
    for english, term in TERMS[code].items():
        uses = [
            text
            for source, text in texts.items()
            if re.search(english, script.prose(source).lower())
        ]
        assert uses, english
        assert [text for text in uses if term not in text.lower()] == []
    assert [text for text in texts.values() if re.search("逻辑函数|逻辑回归", text)] == []


@both
def test_lessons_call_controls_by_their_translated_labels(code):
    texts = own_texts(code)
    labels = texts | {
        template.format(k="₁", symbol="s₁"): texts[template].format(k="₁", symbol="s₁")
        for template in ("Mean μ{k}", "Spread {symbol}")
    }
    for source in texts.keys() & script.lesson_texts():
        for label in re.findall("“(.+?)”", source):
            assert f"“{labels[label]}”" in texts[source]


@both
@pytest.mark.parametrize("name", lesson_paths())
def test_every_lesson_fits_the_screen_of_a_lecture(app, code, name):
    app.store._glide.setDuration(10)
    app.menu(f"language_{code}")
    app.menu(f"open_lesson_{name}")
    app.keys("F5")
    preferences.appearance().present(720)  # The test's own screen is taller.
    app.window.showNormal()
    app.window.resize(1280, 720)
    app.settle()
    grid, band = app.window.central.grid, app["lesson"]
    for step in app.store.session.document.steps:
        for _ in range(len(step.reveals) + 1 + bool(step.answer)):
            words = band.note.prose.text
            assert band.title.text() == translate(step.title)
            assert app.window.size().toTuple() == (1280, 720), words
            assert band.note.prose.size >= 24, words
            assert not band.note.verticalScrollBar().maximum(), words
            assert grid.width() * grid.height() >= 2 / 3 * 1280 * 720, words
            app.keys("PgDown")


@both
def test_menus_have_distinct_mnemonics(code):
    titles = [text for source, text in own_texts(code).items() if "&" in source]
    assert len({re.search("&([a-z])", title.lower())[1] for title in titles}) == len(titles) > 0


@pytest.mark.parametrize(
    ("code", "plane", "step", "empty", "details"),
    [
        ("vi", "Biên Bayes", "Odds gỡ bỏ chặn trên", "Bảng trống.", "Hiện chi tiết"),
        ("zh", "贝叶斯边界", "几率去掉了上界", "表格为空。", "显示详情"),
    ],
    ids=["vi", "zh"],
)
def test_switching_translates_the_window_and_keeps_the_work(
    app, tmp_path, code, plane, step, empty, details
):
    before = app.scene
    app.type("samples", 321)
    edited = app.scene
    app.menu(f"language_{code}")
    assert app.scene == edited != before
    assert app.title("plane").startswith(plane)
    assert QCoreApplication.translate("QMessageBox", "Show Details...").startswith(details)
    app.menu("undo")
    assert app.scene == before

    app.menu("open_lesson_odds")
    assert app["lesson"].title.text() == step
    app.menu("language_en")
    assert app["lesson"].title.text() == "Odds remove the ceiling"

    app.menu(f"language_{code}")
    (tmp_path / "empty.csv").touch()
    app.open(tmp_path / "empty.csv")
    assert empty in app.message()


def test_the_choice_is_remembered(start):
    first = start()
    first.menu("language_vi")
    first.window.close_without_asking()
    preferences.appearance.cache_clear()
    set_language("en")
    again = start()
    assert again.title("plane").startswith("Biên Bayes")
    assert again.window.menus.named["language_vi"].isChecked()


@pytest.mark.parametrize(
    ("system", "code", "plane"),
    [
        ("vi_VN", "vi", "Biên Bayes"),
        ("zh_CN", "zh", "贝叶斯边界"),
        ("fr_FR", "en", "Bayes boundary"),
    ],
)
def test_the_default_is_the_language_of_the_system(start, monkeypatch, system, code, plane):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    app = start()
    assert language() == code
    assert app.title("plane").startswith(plane)


@pytest.mark.parametrize(("code", "title"), [("vi", "Hồi quy logistic"), ("zh", "Logistic 回归")])
def test_the_summary_is_translated_and_stays_in_columns(app, code, title):
    app.menu(f"language_{code}")
    x = np.arange(6.0)
    lines = sigview.fit(x, [0, 0, 1, 0, 1, 1]).summary(translate=translate).splitlines()
    assert lines[0].startswith(title)
    assert len({len(re.sub("[一-鿿]", "  ", line)) for line in lines[6:9]}) == 1
    separated = sigview.fit(x, x > 2).summary(translate=translate)
    assert not re.search("separation|likelihood|limiting|Accuracy", separated)


def test_the_texts_of_every_kind_of_input_error_are_listed(app):
    assert {kind.__name__ for kind in InputError.__subclasses__()} <= script.CALLS
