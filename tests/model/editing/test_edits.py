"""Edits keep a scene valid, and drop only what they make meaningless."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import asdict

from sigview.files.opening import Request, load_table
from sigview.messages import InputError
from sigview.model.analysis.points import load, points
from sigview.model.editing import class_edits, edits
from sigview.model.editing.blending import blend, can_blend
from sigview.model.state.data import Generated
from sigview.model.state.scene import Hand, Scene
from sigview.model.state.view_state import Layers, ViewState

TABLE = "a,b,c,kind,y\n" + "".join(
    f"{i % 7}.5,{i * i % 11}.25,{i % 5}.75,{'pqr'[i % 3]},{'yes' if i % 4 else 'no'}\n"
    for i in range(40)
)


def opened(*columns):
    return load_table(TABLE, Request(x=columns, label="y"))


def scene_on(*columns):
    found = opened(*columns)
    return edits.scene_of(found.source, found.selection, 1)


def test_no_two_parts_of_a_scene_share_a_name():
    parts = [part for name, part in asdict(Scene()).items() if name != "data"]
    names = [name for part in parts for name in part.__struct_fields__]
    assert len(names) == len(set(names))


def test_a_setting_is_found_by_its_name_and_leaves_the_other_parts_alone():
    before = Scene()
    after = edits.change(before, l2=2.0, threshold=0.3)
    assert (after.model.l2, edits.setting(after, "threshold")) == (2.0, 0.3)
    assert after.training is before.training and after.data is before.data


def test_a_misspelt_name_is_an_error():
    with pytest.raises(KeyError):
        edits.change(Scene(), treshold=0.3)
    with pytest.raises(TypeError):
        ViewState(pickd=3)


@pytest.mark.parametrize("settings", [{"degree": 7}, {"threshold": 1.0}, {"positive": 2}])
def test_a_value_out_of_range_is_refused_by_name(settings):
    with pytest.raises(InputError, match=next(iter(settings))):
        edits.change(Scene(), **settings)


def test_weights_are_dropped_when_they_no_longer_fit():
    hand = Hand(((0.0, 1.0, 1.0),), (0.0, 0.0))
    scene = edits.change(Scene(), start=(1.0, 2.0, 3.0), hand=hand, link="probit")
    assert class_edits.move_mean(scene, 0, 2.0).training == scene.training
    assert edits.change(scene, degree=2).training.start is None
    wider = class_edits.add_class(scene)
    assert (wider.training.hand, wider.training.start, wider.model.link) == (None, None, "logit")


def test_other_columns_keep_the_settings_the_names_and_the_probe():
    scene = edits.change(scene_on("a", "b"), l2=3.0, threshold=0.2, probe=(1.0, 9.0))
    scene = edits.rename_class(edits.rename_feature(scene, 1, "height"), 0, "failed")
    data = load(scene.data.source, opened("kind", "b", "c").selection)
    after = edits.with_columns(scene, data, 1)
    assert (after.model.l2, after.prediction.threshold) == (3.0, 0.2)
    assert (after.data.names, after.classes) == (("kind", "height", "c"), ("failed", "yes"))
    assert after.display.probe[:2] == (0.0, 9.0)
    assert points(after.data).names == after.data.names


def test_the_probe_stops_at_a_level():
    scene = scene_on("a", "kind")
    assert edits.move_probe(scene, {0: 1.4, 1: 1.4}).display.probe == (1.4, 1.0)
    assert edits.move_probe(scene, {1: 9}).display.probe[1] == 2


def test_two_classes_cannot_share_a_name():
    with pytest.raises(InputError, match="already called"):
        edits.rename_class(Scene(), 0, "1")


@given(st.lists(st.tuples(st.sampled_from("arpw"), st.integers(0, 9), st.floats(0.01, 0.99))))
def test_any_run_of_class_edits_leaves_a_scene_that_can_be_drawn(moves):
    scene = Scene(Generated(samples=40))
    for move, k, share in moves:
        k %= len(scene.classes)
        scene = {
            "a": class_edits.add_class(scene),
            "r": class_edits.remove_class(scene, k),
            "p": class_edits.set_prior(scene, k, share),
            "w": class_edits.set_width(scene, 1 + k % 2),
        }[move]
    data = points(scene.data)
    assert len(set(scene.classes)) == len(scene.classes)
    assert data.x.shape == (scene.width, 40) and data.class_counts.all()


def test_loosened_points_are_the_same_points():
    before, after = points(Scene().data), points(edits.loosened(Scene()).data)
    assert np.array_equal(before.x, after.x) and np.array_equal(before.y, after.y)


def test_only_numbers_glide():
    one = Scene()
    other = edits.change(class_edits.move_mean(one, 0, 0.8), threshold=0.7, degree=2)
    half = blend(one, other, 0.5)
    assert can_blend(one, other) and not can_blend(one, class_edits.add_class(one))
    assert half.data.gaussians[0].mean == pytest.approx((-0.2, -0.5))
    assert (half.prediction.threshold, half.model.degree) == (pytest.approx(0.6), 2)


def test_a_hidden_panel_shows_only_the_layers_that_are_named():
    layers = Layers().showing("plane.lda").hiding("plane").showing("plane.points")
    assert [layers.shows(f"plane.{name}") for name in ("points", "lda", "probe")] == [1, 0, 0]
    assert layers.shows("curve.step") and not layers.shows("curve.slope", usual=False)
    assert layers.highlighting("plane.probe").shows("plane.probe")
    assert layers.highlighting("plane.probe").hiding("plane.probe").highlighted is None
