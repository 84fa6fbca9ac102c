import pytest

from sigview.messages import InputError
from sigview.model.table.labels import name_levels, positive_class


def test_numbers_sort_by_value_and_lose_their_spelling():
    assert name_levels(["10", "1.0", "−2", "1", "-0", "1e1"]) == (
        ("-2", "0", "1", "10"),
        [3, 2, 0, 2, 1, 3],
    )


def test_case_spaces_and_unicode_form_do_not_make_a_class():
    labels = ["Có", " có ", "co\u0301", "Có\u200b", "Không"]
    assert name_levels(labels) == (("Có", "Không"), [0, 0, 0, 0, 1])


@pytest.mark.parametrize(
    ("classes", "wanted", "index"),
    [(("có", "không"), None, 0), (("a", "b"), None, 1), (("0", "1"), 0.0, 0), (("A", "b"), "a", 0)],
)
def test_positive_class(classes, wanted, index):
    assert positive_class(classes, wanted) == index


def test_an_unknown_positive_class_lists_the_classes():
    with pytest.raises(InputError, match="The classes are: a, b"):
        positive_class(("a", "b"), "c")
