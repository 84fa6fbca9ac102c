import json
from pathlib import Path
from typing import get_args

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sigview.files.documents.storage import decode, encode, read_document
from sigview.messages import InputError
from sigview.model import by_hand, drawing, edits, results
from sigview.model.document import PANELS, Document, Step
from sigview.model.points import identities, points
from sigview.model.scene import (
    LIMITS,
    Add,
    Erase,
    GaussianClass,
    Generated,
    Loaded,
    Move,
    Overlay,
    Relabel,
    Scene,
    Source,
)
from sigview.model.table.dataset import Dataset

FORMAT_1 = Path(__file__).with_name("format_1.sigview")


def within(name):
    return st.floats(*LIMITS[name])


places = st.tuples(within("coordinate"), within("coordinate"))
blobs = st.builds(
    GaussianClass,
    st.tuples(*[within("mean")] * 2),
    st.tuples(*[within("spread")] * 2),
    within("angle"),
    within("prior"),
)
generated = st.builds(
    Generated,
    st.lists(blobs, min_size=2, max_size=10).map(tuple),
    st.booleans(),
    st.sampled_from([1, 2]),
    st.integers(10, 50),
    st.integers(0, 99),
)


@st.composite
def loaded(draw):
    x = np.array(draw(st.lists(places, min_size=3, max_size=9))).T[: draw(st.integers(1, 2))].copy()
    names, count = draw(st.lists(st.text(), min_size=7, max_size=7, unique=True)), x.shape[1]
    lines = draw(st.sampled_from([None, np.arange(count, dtype=np.int32) + 2]))
    y = (np.arange(count) % 3).astype(np.int8)
    dataset = Dataset(x, y, tuple(names[: len(x)]), tuple(names[2:5]), names[5], lines, names[6])
    return Loaded(Source(dataset), dataset.classes)


@st.composite
def scenes(draw):
    settings = {
        name: draw(within(name))
        for name in ("l2", "threshold", "temperature", "rate", "steepness", "marker", "shift")
    }
    scene = Scene(
        draw(generated | loaded()), degree=draw(st.integers(1, 6)), probe=draw(places), **settings
    )
    for _ in range(draw(st.integers(0, 4))):
        label, rows = (
            draw(st.integers(0, len(scene.classes) - 1)),
            np.arange(len(points(scene.data))),
        )
        first = identities(scene.data, rows[:1])
        changes = [
            Add((draw(places),), label),
            Erase(first),
            Relabel(first, label),
            *(Move(p, draw(places)) for p in first),
        ]
        edited = [
            edits.add_class(scene),
            edits.remove_class(scene, label),
            *(drawing.with_change(scene, c) for c in changes),
        ]
        scene = edited[draw(st.integers(0, len(edited) - 1))]
    return replace(
        scene,
        overlays=draw(st.frozensets(st.sampled_from(get_args(Overlay)))),
        cut=draw(st.none() | st.tuples(places, places)),
        start=draw(st.none() | st.tuples(*[within("weight")] * scene.parameters))
        if scene.parameters < 20
        else None,
        hand=by_hand.rough_guess(Scene()) if scene.subject == Scene().subject else None,
    )


steps = st.builds(
    Step, scenes(), st.sampled_from(list(PANELS)), title=st.text(), note=st.text(), answer=st.text()
)


@given(st.lists(steps, min_size=1, max_size=2), st.text())
def test_any_document_opens_as_it_was_saved(steps, title):
    document = Document(tuple(steps), title)
    opened = decode(encode(document))
    assert opened.title == title
    for before, after in zip(document.steps, opened.steps, strict=True):
        one, other = points(before.scene.data), points(after.scene.data)
        for name, value in vars(one).items():
            assert np.array_equal(value, getattr(other, name)), name
        if isinstance(data := after.scene.data, Loaded):
            after = replace(
                after,
                scene=replace(after.scene, data=replace(data, source=before.scene.data.source)),
            )
        assert after == before


def test_points_are_stored_once_however_many_steps_use_them():
    scene = edits.loosened(Scene())
    edited = drawing.with_change(scene, Add(((1.0, 2.0),), 0))
    content = encode(Document((Step(scene), Step(edited), Step(replace(scene, l2=1.0)))))
    assert len(json.loads(content)["points"]) == 1
    assert len({step.scene.data.source for step in decode(content).steps}) == 1


def test_a_format_1_file_opens_whole():
    document = read_document(FORMAT_1)
    saved, again = json.loads(FORMAT_1.read_bytes()), json.loads(encode(document))
    assert again["points"] == saved["points"]
    assert again["steps"][:2] == saved["steps"][:2]
    assert points(document.steps[1].scene.data).x.tolist() == [[1.5, 9.0, 4.5, 7.0]]
    assert results.exact(document.steps[0].scene).loss == pytest.approx(11.01419343)
    assert document.steps[2] == Step()
    assert (
        msgspec.json.decode(msgspec.json.encode(Step(), order="deterministic")) == saved["steps"][2]
    )  # the defaults are part of the format


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "newer sigview"),
        ('"format": 1', '"format": 0', "format"),
        ('"degree": 2', '"degree": 60', "“degree” must be from 1 to 6"),
        ('"samples": 50', '"samples": 50000000000', "samples"),
        ('"source": 0', '"source": "/etc/passwd"', "source"),
        ('"point": 1', '"point": 99', "points"),
        ('"view": "bayes"', '"view": "nope"', "nope"),
        ('"threshold"', '"threshhold"', "threshhold"),
    ],
)
def test_a_file_that_is_out_of_range_is_refused_by_name(old, new, cause):
    text = FORMAT_1.read_text("utf-8")
    assert old in text
    with pytest.raises(InputError, match=cause):
        decode(text.replace(old, new, 1).encode())


@settings(max_examples=400)
@given(st.data())
def test_random_damage_gives_a_usable_document_or_a_named_error(data):
    content = bytearray(b"".join(FORMAT_1.read_bytes().split()))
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
