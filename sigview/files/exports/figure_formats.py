"""The figures that can be written. `sigview render` checks its options here before loading Qt."""

from sigview.messages import InputError

Size = tuple[int, int]  # A width and a height are in pixels.

FIGURE_SUFFIXES = (".png", ".svg", ".pdf")
SHORTEST_SIDE, LONGEST_SIDE = 50, 16_000
VIEW_SIZE, PANEL_SIZE = (1280, 720), (800, 600)


def check_size(size: Size) -> None:
    short, long = sorted(size)
    if short < SHORTEST_SIDE or long > min(LONGEST_SIDE, 10 * short):
        raise InputError(
            "A figure’s width and height must each be from {least} to {most} pixels, and within "
            "10 times the other.",
            least=SHORTEST_SIDE,
            most=LONGEST_SIDE,
        )
