import pytest

from tests.ui.walk import Walk


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_walk(app, tmp_path, seed):
    walk = Walk(app, seed, tmp_path)
    for _ in range(200):
        walk.step()
    walk.check()
