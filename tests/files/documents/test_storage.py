import json
from dataclasses import asdict as dataset_fields
from pathlib import Path
from typing import get_args

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sigview.files.documents import format_2
from sigview.files.documents.conversion import TWINS
from sigview.files.documents.storage import decode, encode, read_document
from sigview.messages import InputError
from sigview.model.analysis.points import held_out, load, points
from sigview.model.editing import edits
from sigview.model.lessons.document import Document, Reveal, Step
from sigview.model.state.data import Add, Erase, GaussianClass, Generated, Loaded, Move, Relabel
from sigview.model.state.scene import Hand, Scene
from sigview.model.state.view_state import DerivationLine, Layers, Tool, View, ViewState
from sigview.model.state.views import in_view
from sigview.model.table.dataset import Dataset, Feature
from sigview.model.table.selection import Condition, Factor, Selection
from sigview.model.table.source import Column, Source
from sigview.model.values import LIMITS

FORMAT_1 = Path(__file__).parents[1] / "format_1.sigview"
NOT_STORED = {"Loaded": {"source", "features", "selected_points"}, "ViewState": {"tool"}}
ONLY_STORED = {"Loaded": {"table", "feature_names"}}


def within(name):
    return st.floats(*LIMITS[name])


places = st.tuples(within("coordinate"), within("coordinate"))
gaussians = st.builds(
    GaussianClass,
    st.tuples(*[within("mean")] * 2),
    st.tuples(*[within("spread")] * 2),
    within("angle"),
    within("prior"),
    st.text(),
)
generated = st.builds(
    Generated,
    st.lists(gaussians, min_size=2, max_size=10).map(tuple),
    st.booleans(),
    st.sampled_from([1, 2]),
    st.integers(10, 50),
    st.integers(0, 99),
    st.sampled_from(["gaussian", "heavy"]),
)


@st.composite
def loaded(draw):
    x = np.array(draw(st.lists(places, min_size=3, max_size=9))).T[: draw(st.integers(1, 2))].copy()
    names, count = draw(st.lists(st.text(), min_size=7, max_size=7, unique=True)), x.shape[1]
    lines = draw(st.sampled_from([None, np.arange(count, dtype=np.int32) + 2]))
    y, features = (np.arange(count) % 3).astype(np.int8), tuple(map(Feature, names[: len(x)]))
    data = load(*Source.of(Dataset(x, y, features, tuple(names[2:5]), names[5], lines, names[6])))
    change = st.sampled_from(
        [Add((draw(places),), 1), Erase((0,)), Relabel((1, 2), 0), Move(2, draw(places))]
    )
    return replace(data, changes=tuple(draw(st.lists(change, max_size=4))))


@st.composite
def scenes(draw):
    names = "l2", "threshold", "temperature", "rate", "steepness", "marker", "shift"
    data = draw(generated | loaded())
    hand = Hand(((1.0,) * (data.width + 1),) * (len(data.classes) - 1), draw(places))
    return edits.change(
        Scene(data),
        degree=draw(st.integers(1, 6)),
        probe=draw(places),
        slice_ends=draw(st.none() | st.tuples(places, places)),
        hand=draw(st.sampled_from([None, hand])),
        **{name: draw(within(name)) for name in names},
    )


names = st.frozensets(st.sampled_from(["plane", "plane.points", "curve.step"]))
layers = st.builds(Layers, names, names, st.sampled_from([None, "plane.points"]))
views = st.sampled_from(get_args(View)).map(in_view) | st.builds(
    ViewState,
    st.sampled_from(get_args(View)),
    st.sampled_from([(), ("derivation", "plane")]),
    layers,
    st.sampled_from([None, (-1.0, 2.0, 0.1, 0.3)]),
    st.none() | st.integers(0, 100),
    st.none() | st.integers(0, 9),
    derivation=st.lists(st.builds(DerivationLine, *[st.text()] * 3), max_size=2).map(tuple),
)
steps = st.builds(
    Step,
    scenes(),
    views,
    *[st.text()] * 5,
    reveals=st.lists(st.builds(Reveal, layers, st.text()), max_size=2).map(tuple),
    controls=st.sampled_from([(), ("l2", "degree")]),
)


def assert_same(before, after):
    assert after.title == before.title
    for one, other in zip(before.steps, after.steps, strict=True):
        for rows in (points, held_out):
            found = [rows(step.scene.data) for step in (one, other)]
            np.testing.assert_equal(*(each is not None and dataset_fields(each) for each in found))
        if isinstance(data := other.scene.data, Loaded):
            data = replace(data, source=one.scene.data.source)
            other = replace(other, scene=replace(other.scene, data=data))
        assert other == one


def survey(rows):
    """Return a table with gaps, words, counts and a column of names that no step uses."""
    random, place = np.random.default_rng(1), np.arange(rows)
    age = np.where(place % 11 == 0, np.nan, random.normal(40, 9, rows))
    columns = [
        Column("patient", place, tuple(f"Secret {n}" for n in place)),
        Column("age", np.where(place == 5, np.inf, age)),
        Column("rank", place % 4 + 1.0),
        Column("town", place % 5 - 1, ("Huế", "北京", "Ayr", "Ely")),
        Column("year", 2000.0 + place % 7),
        Column("n", 1.0 + place % 3 * 1e9),
        Column("ill", random.integers(0, 2, rows), ("no", "yes")),
    ]
    return Source(columns, place + 2, "survey.csv")


@given(st.lists(steps, min_size=1, max_size=2), st.text())
def test_any_document_opens_as_it_was_saved(steps, title):
    document = Document(tuple(steps), title)
    assert_same(document, decode(encode(document)))


@pytest.mark.parametrize("rows", [200, 3000])
def test_a_whole_selection_is_saved_with_only_the_columns_that_it_uses(rows):
    source = survey(rows)
    selection = Selection(
        "ill",
        (("age",), ("rank",), ("town",), ("age", "rank")),
        (Factor("rank", "3"),),
        count="n",
        where=(Condition("town", "!=", "Ely"),),
        test=(Condition("year", ">=", "2005"),),
    )
    whole = edits.rename_class(edits.scene_of(source, selection, 1), 0, "well")
    small = edits.scene_of(source, Selection("ill", (("age",),)), 0)
    document = Document((Step(edits.rename_feature(whole, 0, "Age (years)")), Step(small)))
    content = encode(document)
    assert b"Secret" not in content and b"patient" not in content
    assert len(json.loads(content)["tables"]) == 1
    opened = decode(content)
    assert_same(document, opened)
    assert opened.steps[0].scene.data.source is opened.steps[1].scene.data.source


def test_a_column_that_was_unticked_leaves_no_trace():
    selection = Selection("ill", (("age",),), (Factor("patient", "Secret 7"),))
    assert b"Secret" not in encode(Document((Step(edits.scene_of(survey(50), selection, 1)),)))


def test_no_struct_or_field_of_the_model_is_forgotten():
    def reachable(hint):
        if isinstance(hint, type) and issubclass(hint, msgspec.Struct):
            yield hint
            inner = [field.type for field in msgspec.structs.fields(hint)]
        else:
            inner = get_args(hint)
        for each in inner:
            yield from reachable(each)

    def choices(hint):
        return {each for each in get_args(hint) if isinstance(each, str)}.union(
            *map(choices, get_args(hint))
        )

    assert set(reachable(Step)) - {Feature} == set(TWINS)
    for running, stored in TWINS.items():
        own, twin = ({f.name: f.type for f in msgspec.structs.fields(c)} for c in (running, stored))
        shared = own.keys() - NOT_STORED.get(running.__name__, set())
        assert shared == twin.keys() - ONLY_STORED.get(running.__name__, set())
        for name in shared:
            assert choices(own[name]) == choices(twin[name]), name


def test_defaults_are_left_out():
    assert json.loads(encode(Document())) == {"format": 2, "steps": [{}]}
    step = Step(edits.change(Scene(), l2=1.0), in_view("bayes"), "Title")
    assert json.loads(encode(Document((step,))))["steps"] == [
        {"title": "Title", "view": {"view": "bayes"}, "scene": {"model": {"l2": 1.0}}}
    ]


def test_the_tool_in_hand_is_not_saved():
    step = Step(view=ViewState(tool=get_args(Tool)[-1]))
    assert decode(encode(Document((step,)))) == Document()


def test_numpy_numbers_and_names_that_are_not_unicode_can_be_saved():
    source = survey(50)
    source.name = "caf\udce9.csv"
    scene = edits.scene_of(source, Selection("ill", (("age",),)), 1)
    step = Step(edits.change(scene, l2=np.float64(2)), ViewState(picked=np.int64(3)), "\ud83d")
    [opened] = decode(encode(Document((step,)))).steps
    assert (opened.scene.data.source.name, opened.title) == ("caf\ufffd.csv", "\ufffd")
    assert (opened.scene.model.l2, opened.view.picked) == (2, 3)


def test_a_newer_format_is_called_that_whatever_it_holds():
    with pytest.raises(InputError, match="format 3, from a newer sigview"):
        decode(b'{"chapters": [], "steps": 7, "format": 3}')


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 2', '"format": 0', "format"),
        ('"degree": 2', '"degree": 60', "“degree” must be from 1 to 6"),
        ('"samples": 50', '"samples": 50000000000', "samples"),
        ('"table": 0', '"table": "/etc/passwd"', "table"),
        ('"table": 0', '"table": -1', "table"),
        ('"point": 1', '"point": 99', "points"),
        ('"view": "bayes"', '"view": "nope"', "nope"),
        ('"threshold"', '"threshhold"', "threshhold"),
        ('"label": "好"', '"label": "gone"', "no column “gone”"),
        ("[0, 1, 0, 1, 2]", "[0, 1, 0, 1, 3]", "values"),
        ("[0, 1, 0, 1, 2]", "[0, 1, 0, 1, null]", "values"),
        ("[0, 1, 0, 1, 2]", "[0, 1, 0, 1]", "values"),
    ],
)
def test_a_file_that_is_out_of_range_is_refused_by_name(old, new, cause):
    text = encode(read_document(FORMAT_1)).decode()
    assert old in text
    with pytest.raises(InputError, match=cause):
        decode(text.replace(old, new, 1).encode())


@settings(max_examples=300)
@given(st.data(), st.booleans())
def test_random_damage_gives_a_usable_document_or_a_named_error(data, migrate):
    content = encode(read_document(FORMAT_1)) if migrate else FORMAT_1.read_bytes()
    content = bytearray(b"".join(content.split()))
    place = data.draw(st.integers(0, len(content) - 1))
    content[place : place + data.draw(st.integers(0, 2))] = data.draw(
        st.sampled_from([b"", b"9", b"-", b"0", b"e99", b"\xff", b"[", b"null"])
    )
    try:
        document = decode(bytes(content))
    except InputError as error:
        assert str(error)
    else:
        assert all(np.isfinite(points(step.scene.data).x).all() for step in document.steps)


def test_the_manual_names_every_field_and_its_example_opens():
    page = (Path(__file__).parents[3] / "docs" / "format.md").read_text("utf-8")
    stored = (*TWINS.values(), format_2.File, format_2.Table, format_2.Column)
    names = {name for struct in stored for name in struct.__struct_fields__}
    assert {name for name in names if f"`{name}`" not in page} == set()
    example = decode(page.partition("```json")[2].partition("```")[0].encode())
    assert len(points(example.steps[1].scene.data)) == 5
