"""A mark or a handle named "points" or "points/<part>" belongs to the layer "points"."""

_DIMMED = 0.2


def layer_of(name: str) -> str:
    return name.partition("/")[0]


def strength(name: str, highlighted: str | None) -> float:
    """Give the opacity of a mark, which is low while another layer is highlighted."""
    return 1.0 if highlighted in (None, layer_of(name)) else _DIMMED
