"""The rule sets under which a maze can be tried."""

from pacman.locale.translation import _
from pacman.rules.sets import RULE_SETS


def trial_rules() -> dict[str | None, str]:
    """Return their titles, by name. None leaves the choice to the maze, as opening its file does.

    A rule set that makes its own mazes is left out, because it would not play the drawn one.
    """
    usable = (each for each in RULE_SETS.values() if not each.generates_maps)
    return {None: _("AUTOMATIC"), **{each.name: _(each.title) for each in usable}}
