"""The names that Save as accepts. Every system allows them, so that files can be shared."""

import re
import unicodedata
from pathlib import Path

from pacman.files.problems import InputError
from pacman.locale.translation import _

LONGEST_NAME = 50  # at four bytes a character, this leaves room for "-food-unsaved-1.txt"
FORBIDDEN = '/\\:*?"<>|'
SUFFIXES = (".txt", ".map")  # the first is added to a name that has neither
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


def file_name(typed: str) -> str:
    """Return the file's name for what the user typed. Raise InputError, in the user's language."""
    name = unicodedata.normalize("NFC", typed).strip()
    if not name:
        raise InputError(_("Type a name first."))
    if any(letter in FORBIDDEN for letter in name):
        raise InputError(_("A name cannot have any of {signs}").format(signs=" ".join(FORBIDDEN)))
    if name.startswith("."):
        raise InputError(_("A name cannot begin with a dot."))
    if len(name) > LONGEST_NAME:
        raise InputError(_("A name can have at most {count} letters.").format(count=LONGEST_NAME))
    if _WINDOWS_DEVICE.fullmatch(name):
        raise InputError(_("Windows keeps this name for itself. Choose another."))
    return name if Path(name).suffix.lower() in SUFFIXES else name + SUFFIXES[0]
