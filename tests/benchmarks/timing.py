"""Timing by turns, and the data that the benchmarks share."""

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


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*cells):
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def rounded(ms):
    return f"{ms:,.0f}" if ms >= 100 else f"{ms:#.3g}"


def rested(measure):
    """BLAS's threads spin for 0.1 s after a product, and would take a core from the next turn."""

    def after_a_pause():
        time.sleep(0.15)
        return measure()

    return after_a_pause


def side_by_side(work, aim, ours, peers, rounds=7):
    """Each is a function that returns milliseconds. They take turns, as the machine's pace varies.

    The first round warms up, and drops any peer that takes three times as long as another.
    """
    ours, peers = rested(ours), {name: rested(measure) for name, measure in peers.items()}
    ours()
    first = {name: measure() for name, measure in peers.items()}
    if len(peers) > 1 and max(first.values()) < 1000:  # The first call may have been loading code.
        first = {name: min(ms, peers[name]()) for name, ms in first.items()}
    names = [name for name, ms in first.items() if ms < 3 * min(first.values())]
    times = [[ours(), *(peers[name]() for name in names)] for _ in range(rounds)]
    mine, *theirs = np.median(times, axis=0)
    best = int(np.argmin(theirs))
    ratio = f"{theirs[best] / mine:.1f}×"
    print_row(work, rounded(mine), rounded(theirs[best]), names[best], ratio, f"{aim}×")


def gaussian_classes(random, points, classes=2):
    y = random.integers(classes, size=points)
    angles = 2 * np.pi * np.arange(classes) / classes + random.uniform(0, 6)
    means = 1.2 * np.c_[np.cos(angles), np.sin(angles)]
    return random.normal(size=(points, 2)) @ [[1.2, 0.3], [0, 0.9]] + means[y], y


def wide_table(random, points, features):
    """The features are correlated, and of order 1, which suits every peer's solver."""
    mixing = np.eye(features) + 0.5 * random.normal(size=(features, features)) / features**0.5
    X = random.normal(size=(points, features)) @ mixing + random.normal(size=features)
    z = (X - X.mean(axis=0)) @ random.normal(size=features) * 1.5 / features**0.5
    return X, (random.logistic(size=points) < z - 0.3).astype(int)


def mixed_table(random, rows, levels=4):
    """Return the columns of an assignment: three numbers, a factor and a label."""
    X, y = wide_table(random, rows, 3)
    site = np.array([f"site {k}" for k in range(levels)])[random.integers(levels, size=rows)]
    return {"a": X[:, 0], "b": X[:, 1], "c": X[:, 2], "site": site, "y": y}
