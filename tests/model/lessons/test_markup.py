import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sigview.model.lessons import markup
from sigview.model.lessons.markup import LiveWord, Math, escaped, from_format_1, live_names, parse

FORMAT_1 = re.compile(r"\$(?=\S)([^$\n]{1,400}?)(?<=\S)\$(?!\d)")  # as in the first release
hostile = st.lists(st.sampled_from(["$", "$$", "\\", "{", "{{w}}", "}", "x", "5", " ", "\n"]))


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("a $x^2$, b", ["a ", Math("x^2"), ", b"]),
        ("$5 and $10", ["$5 and $10"]),
        ("so $$a\n= b$$", ["so ", Math("a\n= b", display=True)]),
        ("{{w}} {{coefficient[rank[2]]}}", [LiveWord("w"), " ", LiveWord("coefficient[rank[2]]")]),
        (r"\$x$ \{{w}} \\ \n {{ w }}", [r"$x$ {{w}} \ \n {{ w }}"]),
    ],
)
def test_a_text_is_split_into_its_spans(text, spans):
    assert parse(text) == spans


def test_live_words_are_found_in_prose_and_formulas():
    assert live_names(r"{{w}} $\frac{{{p}}}{2}$ \{{z}}", "$${{b}}$$") == {"w", "p", "b"}


def test_formulas_past_the_limit_stay_as_typed():
    spans = parse("$x$ " * 3000)
    assert sum(isinstance(span, Math) for span in spans) == markup.MAX_FORMULAS
    assert spans[-1] == " " + "$x$ " * (3000 - markup.MAX_FORMULAS)


@settings(max_examples=400)
@given(hostile.map("".join))
@example("$$x$$ costs \\$5, $x^{{w}}$ {{w}}")
@example("$" + "x" * 401 + "$")
def test_a_text_in_format_1_shows_as_it_did(text):
    parts = FORMAT_1.split(text)
    expected = [
        Math(part.replace("{{w}}", "{{w }}")) if place % 2 else part
        for place, part in enumerate(parts)
        if part
    ]
    assert parse(from_format_1(text)) == expected
    assert not live_names(from_format_1(text))


def test_an_ordinary_text_in_format_1_is_left_alone():
    text = r"It costs $5, a set is {1, 2}, C:\data, and $\frac{1}{1 + e^{-z}}$."
    assert from_format_1(text) == text


@given(hostile.map("".join).filter(bool))
def test_escaped_text_shows_letter_for_letter(text):
    assert parse(escaped(text)) == [text]
