import pytest
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QTextLayout

from sigview.ui.style.preferences import Appearance
from sigview.ui.style.theme import set_theme, theme

MODELS = ("bayes", "logistic", "lda", "qda", "line", "probit", "cloglog")


@pytest.fixture
def stage(qapp):
    appearance = Appearance()
    appearance.zoom = 0.8
    appearance.present(720)
    yield appearance
    set_theme(dark=False)


def test_presenting_has_no_small_print(stage):
    assert theme().prose_px >= 24
    assert min(theme().font(size).pixelSize() for size in (5, 9.2, 11, 12)) >= 16


def test_larger_type_leaves_room_for_the_plots_while_presenting(stage):
    for _ in range(10):
        stage.zoom_by(1)
    assert 24 < theme().prose_px <= 28
    assert stage.zoom == 0.8


def test_each_model_has_its_own_pen_and_the_subject_is_strongest():
    pens = [theme().model_pen(model) for model in MODELS]
    assert len(set(pens)) == len(MODELS)
    for model, pen in zip(MODELS, pens, strict=True):
        strongest = theme().model_pen(model, strongest=True)
        assert strongest._replace(width=pen.width) == pen
        assert strongest.width > max(other.width for other in pens)


def test_chinese_is_written_in_a_chinese_font_and_english_in_the_systems(qapp):
    def families(text, font):
        layout = QTextLayout(text, font)
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        return {run.rawFont().familyName().lower() for run in layout.glyphRuns(0, len(text))}

    if not {"Microsoft YaHei UI", "Noto Sans CJK SC"} & set(QFontDatabase.families()):
        pytest.skip("Qt finds no Chinese font on this machine.")
    system = QFontInfo(qapp.font()).family().lower()
    set_theme(dark=False)
    widgets = QFont(qapp.font())
    widgets.setPixelSize(37)
    for font in (widgets, theme().font(37)):
        assert families("line", font) == {system}
        assert families("直线", font) in ({"microsoft yahei ui"}, {"noto sans cjk sc"})
