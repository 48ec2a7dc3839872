"""What only the arcade rules have. `rule_sets.py` puts it together."""
