"""The documents of the first release must always open whole."""

import json
from pathlib import Path

import msgspec
import numpy as np
import pytest

from sigview.files.documents.storage import decode, encode, read_document
from sigview.messages import InputError
from sigview.model.analysis import results
from sigview.model.analysis.points import points
from sigview.model.editing.edits import setting
from sigview.model.lessons.document import Step
from sigview.model.lessons.markup import Math, parse
from sigview.model.state.data import Generated

FORMAT_1 = Path(__file__).parents[1] / "format_1.sigview"
RELEASED = [FORMAT_1, *sorted(Path(__file__).with_name("format_1").iterdir())]
RENAMED = {"cut": "slice_ends", "axes": "surface_axes"}


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def opened(**step):
    return decode(json.dumps({"format": 1, "steps": [step]}).encode()).steps[0]


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_every_field_of_a_released_document_arrives(path):
    saved, document = json.loads(path.read_bytes()), read_document(path)
    assert document.title == saved["title"]
    for old, step in zip(saved["steps"], document.steps, strict=True):
        for name in ("title", "note", "task", "question", "answer"):
            assert getattr(step, name) == old.get(name, "")
        assert step.view.view == old.get("view", "overview")
        assert set(step.view.panels) == set(old.get("panels", ()))
        scene = old.get("scene", {})
        for name in scene.keys() - {"data", "overlays"}:
            assert plain(setting(step.scene, RENAMED.get(name, name))) == scene[name], name
        data, old_data = step.scene.data, scene.get("data", {})
        for name in old_data.keys() & {"shared", "samples", "seed", "classes"}:
            assert plain(getattr(data, name)) == old_data[name]
        if isinstance(data, Generated):
            assert data.width == old_data.get("dimensions", 2)
            for blob, gaussian in zip(old_data.get("blobs", ()), data.gaussians, strict=False):
                assert blob.items() <= plain(gaussian).items()
    assert encode(decode(encode(document))) == encode(document)


def test_the_points_and_the_fit_are_those_of_the_release():
    steps = read_document(FORMAT_1).steps
    edited = points(steps[1].scene.data)
    assert (edited.x.tolist(), edited.y.tolist()) == ([[1.5, 9.0, 4.5, 7.0]], [1, 1, 1, 0])
    assert (edited.names, edited.label, edited.name) == (("Lương",), "好", "loans.csv")
    assert edited.lines.tolist() == [2, 3, 5, 0]
    assert results.exact(steps[0].scene).loss == pytest.approx(11.01419343)
    assert steps[2].scene == Step().scene


def test_overlays_become_layers_only_where_they_had_an_effect():
    def layers(view, *overlays):
        return opened(view=view, scene={"overlays": overlays}).view.layers

    assert not layers("overview", "mirror").shows("curve.step")
    assert not layers("overview", "mirror").shows("curve.mirror", usual=False)
    assert layers("functions", "mirror").shows("curve.mirror", usual=False)
    assert not layers("functions", "mirror").shows("curve.slope", usual=False)
    assert layers("bayes", "resamples").shows("plane.resamples", usual=False)
    assert not layers("bayes", "resamples").shows("plane.lda", usual=False)
    assert not layers("softmax", "lda").shows("plane.lda", usual=False)


def test_texts_stay_exactly_as_typed():
    typed = r"{{accuracy}} costs \$5, or $$"
    step = opened(title=typed, note=typed, answer=r"$\sigma$ {{z}}")
    assert (step.title, parse(step.note)) == (typed, [typed])
    assert parse(step.answer) == [Math(r"\sigma"), " {{z}}"]


def test_names_that_are_alike_and_empty_classes_survive():
    saved = json.loads(FORMAT_1.read_bytes())
    saved["points"][0] |= {"label": "Lương", "classes": ["yes", "Yes", "", "none"]}
    saved["steps"][1]["scene"]["data"] |= {"classes": ["yes", "Yes", "", "none"], "changes": []}
    dataset = points(decode(json.dumps(saved).encode()).steps[1].scene.data)
    assert (dataset.names, dataset.label) == (("Lương",), "Lương (2)")
    np.testing.assert_equal(dataset.class_counts, [2, 2, 1, 0])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"degree": 2', '"degree": 60', "“degree” must be from 1 to 6"),
        ('"source": 0', '"source": 1', "source"),
        ('"point": 1', '"point": 99', "points"),
        ('"slice"', '"roc"', "panels"),
        ('"threshold"', '"threshhold"', "threshhold"),
    ],
)
def test_a_file_that_is_out_of_range_is_refused_by_name(old, new, cause):
    text = FORMAT_1.read_text("utf-8")
    assert old in text
    with pytest.raises(InputError, match=cause):
        decode(text.replace(old, new, 1).encode())
