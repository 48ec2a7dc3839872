"""The rule sets. Each is the `RULE_SET` of a module in this folder."""

from importlib import import_module

from pacman.rules.rule_set import RuleSet

# In the order of the menus. The first is the default.
NAMES = ("course", "extended", "arcade", "marathon", "original")

RULE_SETS: dict[str, RuleSet] = {
    name: import_module(f"pacman.rules.sets.{name}").RULE_SET for name in NAMES
}

# With no rules named, a plain map gets the first of these. A map that has power pellets or named
# ghosts gets the second.
CHOSEN_BY_MAP = ("course", "extended")
