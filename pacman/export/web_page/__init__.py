"""`replay --html`: a log as one web page.

`pictures` records what the window's own view draws. `page` adds the decisions and the timeline,
in words, and packs all into the files in `static/`, whose script knows no rules.
"""
