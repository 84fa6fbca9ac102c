import statistics
import time

import numpy as np


def milliseconds(action):
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def median_ms(action, seconds=0.6, least=5):
    action()
    times, end = [], time.perf_counter() + seconds
    while len(times) < least or time.perf_counter() < end:
        times.append(milliseconds(action))
    return statistics.median(times)


def report(work, ours, peer, target):
    ratio = peer / ours
    verdict = "" if ratio >= target else "  short"
    print(
        f"| {work} | {ours:.3g} | {peer:.3g} | {ratio:.1f}× | {target}×{verdict} |".replace(
            "e+03", "e3"
        ),
        flush=True,
    )


def gaussian_classes(random, points, classes=2):
    y = random.integers(classes, size=points)
    angles = 2 * np.pi * np.arange(classes) / classes + random.uniform(0, 6)
    means = 1.2 * np.c_[np.cos(angles), np.sin(angles)]
    return random.normal(size=(points, 2)) @ [[1.2, 0.3], [0, 0.9]] + means[y], y
