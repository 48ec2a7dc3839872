"""Colours, lettering, art and layout, which every view draws with."""
