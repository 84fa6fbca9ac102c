from sigview.model.analysis import results
from sigview.model.cache import Cache
from sigview.model.editing import edits
from sigview.model.state.scene import Scene


def test_a_fit_is_kept_for_its_own_parts_until_the_cache_is_closed():
    (cache := Cache()).use()
    fit = results.exact(Scene())
    assert results.exact(edits.change(Scene(), probe=(1.0, 1.0), threshold=0.2, steps=5)) is fit
    for settings in ({"l2": 1.0}, {"degree": 2}, {"link": "probit"}):
        assert results.exact(edits.change(Scene(), **settings)).loss != fit.loss
    cache.close()
    assert results.exact(Scene()) is not fit
