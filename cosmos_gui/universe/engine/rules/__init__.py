"""The shape of a Universe rule set. Every value lives in rules/universe.yaml.

A field with a default came after the first edition, and its default is what that edition did.
"""

from cosmos_gui.universe.engine.rules.drawing_limits import Curves
from cosmos_gui.universe.engine.rules.objective_cards import Condition, Objective
from cosmos_gui.universe.engine.rules.rule_set import Kind, Rules
from cosmos_gui.universe.engine.rules.scoring_kinds import (
    FORMS,
    PLACES,
    Between,
    Company,
    Counted,
    Crossing,
    Each,
    Majority,
    Near,
    Neighbour,
    Orbit,
    Scoring,
    Series,
    Sets,
    Span,
    Zone,
)
from cosmos_gui.universe.engine.rules.values import Form, Line, Picture

__all__ = [
    "FORMS",
    "PLACES",
    "Between",
    "Company",
    "Condition",
    "Counted",
    "Crossing",
    "Curves",
    "Each",
    "Form",
    "Kind",
    "Line",
    "Majority",
    "Near",
    "Neighbour",
    "Objective",
    "Orbit",
    "Picture",
    "Rules",
    "Scoring",
    "Series",
    "Sets",
    "Span",
    "Zone",
]
