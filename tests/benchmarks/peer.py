"""The Overview in matplotlib and scikit-learn, written for speed: reused artists and blitting."""

import numpy as np
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from PySide6.QtWidgets import QApplication

from tests.oracles import peer_logistic

# In pixels, as large as the plots of sigview's Overview at 1600 × 900.
PLOTS = ((306, 104, 696, 708), (1074, 540, 508, 296), (1074, 104, 508, 296))
PREVIEW = 12_000  # While there are more points than this, sigview first draws only so many.


class Overview:
    def __init__(self, points):
        self.noise = np.random.default_rng(0).normal(size=(points, 2)) @ [[1.4, -0.6], [0.4, 0.9]]
        self.y = (np.arange(points) >= points // 2).astype(int)
        self.means = np.array([[-1.2, -0.5], [1.2, 0.5]])
        self.canvas = FigureCanvasQTAgg(Figure())
        self.canvas.resize(1600, 900)
        axes = [self.canvas.figure.add_axes(np.divide(box, (1600, 900) * 2)) for box in PLOTS]
        self.plane, self.curve, self.loss = axes
        self.grid = np.stack(np.meshgrid(*[np.linspace(-6, 6, 100)] * 2), axis=-1)
        self.field = self.plane.imshow(
            np.zeros((100, 100)),
            "coolwarm",
            vmin=0,
            vmax=1,
            extent=(-6, 6, -6, 6),
            origin="lower",
            aspect="auto",
            animated=True,
        )
        self.points = [self.plane.plot([], [], marker, ms=4, animated=True)[0] for marker in "o^"]
        self.ellipses = [self.plane.plot([], [], animated=True)[0] for _ in range(2)]
        (self.boundary,) = self.plane.plot([], [], "k", animated=True)
        self.scores = [self.curve.plot([], [], marker, ms=4, animated=True)[0] for marker in "o^"]
        z = np.linspace(-8, 8, 200)
        self.curve.plot(z, 1 / (1 + np.exp(-z)), z, z > 0)
        (self.losses,) = self.loss.plot([], [], animated=True)
        self.loss.set(xlim=(0, 100), ylim=(0, 0.8))
        self.canvas.show()
        QApplication.processEvents()
        self.canvas.draw()
        self.backgrounds = {ax: self.canvas.copy_from_bbox(ax.bbox) for ax in axes}

    def blit(self, axes, artists):
        self.canvas.restore_region(self.backgrounds[axes])
        for artist in artists:
            axes.draw_artist(artist)
        self.canvas.blit(axes.bbox)

    def move_mean(self, to):
        """Redraw the plane with the true boundary, no fit, and the same preview of the points."""
        self.means[0, 0] = to
        w = self.means[1] - self.means[0]
        b = -w @ self.means.mean(axis=0)
        self.field.set_data(1 / (1 + np.exp(-(self.grid @ w + b))))
        self.boundary.set_data([-6, 6], -(b + w[0] * np.array([-6, 6])) / w[1])
        turn = np.linspace(0, 2 * np.pi, 73)
        for k, half in enumerate(np.split(self.noise, [len(self.y) // 2])):
            self.points[k].set_data(*(half[: PREVIEW // 2] + self.means[k]).T)
            self.ellipses[k].set_data(
                self.means[k, :, None] + 2 * np.array([np.cos(turn), np.sin(turn)])
            )
        self.blit(self.plane, [self.field, *self.points, *self.ellipses, self.boundary])

    def move_mean_and_fit(self, to):
        """Do that, then fit all points and take 100 steps of descent. No more is even drawn."""
        self.move_mean(to)
        self.x = self.noise + self.means[self.y]
        self.model = peer_logistic(solver="lbfgs", tol=1e-8).fit(self.x, self.y)
        x = np.ascontiguousarray(self.x.T)
        scaled = (x - x.mean(axis=1, keepdims=True)) / x.std(axis=1, keepdims=True)
        terms = np.vstack([np.ones(len(self.y)), scaled]) * (1 - 2 * self.y)
        w, self.history = np.zeros(3), []
        for _ in range(100):  # One exponential gives both the loss and its gradient.
            odds = np.exp(w @ terms)
            total = 1 + odds
            self.history.append(np.log(total).mean())
            odds /= total
            w -= terms @ odds / len(odds)

    def draw_the_rest(self):
        z = self.model.decision_function(self.x)
        for k, marks in enumerate(self.scores):
            marks.set_data(z[self.y == k], self.y[self.y == k])
        self.losses.set_data(range(100), self.history)
        self.blit(self.curve, self.scores)
        self.blit(self.loss, [self.losses])
