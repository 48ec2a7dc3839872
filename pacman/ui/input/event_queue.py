"""Reads pygame's events, including the drop of a file whose name is not UTF-8."""

import os

import pygame

_DROPS = (pygame.DROPFILE, pygame.DROPTEXT)


def take_events() -> list[pygame.event.Event]:
    """Empty the queue. Drops are read one at a time, because a failed `get` loses every event."""
    events = []
    while pygame.event.peek(_DROPS):
        try:
            events.append(pygame.event.poll())
        except (SystemError, UnicodeDecodeError) as error:
            # pygame decodes what is dropped as UTF-8. Its error has the bytes, but not the event.
            cause = error.__cause__ or error
            if not isinstance(cause, UnicodeDecodeError):
                raise
            if os.path.lexists(cause.object):  # if not, text was dropped
                events.append(pygame.event.Event(pygame.DROPFILE, file=os.fsdecode(cause.object)))
    return events + pygame.event.get(pump=False)
