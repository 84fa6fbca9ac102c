"""One file a panel. A panel knows no other panel, and never asks which view is up."""

from typing import Any

from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panels.coefficients import CoefficientsPanel
from sigview.ui.panels.compare import ComparePanel
from sigview.ui.panels.curve import CurvePanel
from sigview.ui.panels.derivation import DerivationPanel
from sigview.ui.panels.effects import EffectsPanel
from sigview.ui.panels.likelihood import LikelihoodPanel
from sigview.ui.panels.links import LinksPanel
from sigview.ui.panels.loss import LossPanel
from sigview.ui.panels.losses import LossesPanel
from sigview.ui.panels.noise import NoisePanel
from sigview.ui.panels.odds import OddsPanel
from sigview.ui.panels.plane import PlanePanel
from sigview.ui.panels.reliability import ReliabilityPanel
from sigview.ui.panels.roc import RocPanel
from sigview.ui.panels.score import ScorePanel
from sigview.ui.panels.slice import SlicePanel
from sigview.ui.panels.softmax import SoftmaxPanel
from sigview.ui.panels.surface import SurfacePanel

PANEL_KINDS: tuple[type[Panel[Any]], ...] = (
    PlanePanel,
    CurvePanel,
    OddsPanel,
    LikelihoodPanel,
    SurfacePanel,
    LossPanel,
    SlicePanel,
    ComparePanel,
    SoftmaxPanel,
    ReliabilityPanel,
    RocPanel,
    EffectsPanel,
    ScorePanel,
    CoefficientsPanel,
    LinksPanel,
    LossesPanel,
    NoisePanel,
    DerivationPanel,
)
