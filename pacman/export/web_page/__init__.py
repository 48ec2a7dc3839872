"""`replay --html`: a log as one web page.

`pictures` records what the window's own view draws, and `notes` collects the decisions and the
timeline, in words. `page` packs both into the files in `static/`, whose script knows no rules.
"""
