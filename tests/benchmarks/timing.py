import statistics
import time

import numpy as np


def milliseconds(action):
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def median_ms(action, seconds=0.08):
    times, end = [milliseconds(action)], time.perf_counter() + seconds
    while time.perf_counter() < end:
        times.append(milliseconds(action))
    return statistics.median(times)


def side_by_side(work, target, ours, *peers, rounds=7):
    """Each is a function that returns milliseconds. They take turns, as the machine's pace varies.

    The first round warms up, and the peer that counts is the one with the lowest median.
    """
    times = [[measure() for measure in (ours, *peers)] for _ in range(rounds + 1)][1:]
    mine, *theirs = np.median(times, axis=0)
    ratio = min(theirs) / mine
    figures = (f"{ms:,.0f}" if ms >= 100 else f"{ms:#.3g}" for ms in (mine, min(theirs)))
    print(
        f"| {work} |",
        *(f"{figure} |" for figure in figures),
        f"{ratio:.1f}× | {target}× |",
        flush=True,
    )


def gaussian_classes(random, points, classes=2):
    y = random.integers(classes, size=points)
    angles = 2 * np.pi * np.arange(classes) / classes + random.uniform(0, 6)
    means = 1.2 * np.c_[np.cos(angles), np.sin(angles)]
    return random.normal(size=(points, 2)) @ [[1.2, 0.3], [0, 0.9]] + means[y], y
