"""Cutting a log down to what a bug report needs."""

import json
from collections.abc import Iterator

from pacman.logbook.reader import LogReader


def extract(log: LogReader) -> Iterator[str]:
    """Yield the log's header, its commands and its last line."""
    yield json.dumps(log.header) + "\n"
    last = None
    for line in log:
        last = line
        if line["event"] == "command":
            yield json.dumps(line) + "\n"
    if last and last["event"] != "command":
        yield json.dumps(last) + "\n"
