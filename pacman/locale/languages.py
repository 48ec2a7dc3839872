"""Choosing the player's language."""

import locale
import os
import sys

ENGLISH, CHINESE = "en", "zh_CN"
LANGUAGES = (ENGLISH, CHINESE)

_TRADITIONAL = {"tw", "hk", "mo", "hant"}


def language_named(tag: str) -> str | None:
    """Return the language of a tag such as zh-Hans or en_GB.UTF-8, or None if we lack it."""
    language, *parts = tag.lower().replace("-", "_").split(".")[0].split("@")[0].split("_")
    if language == "zh" and ("hans" in parts or _TRADITIONAL.isdisjoint(parts)):
        return CHINESE
    return ENGLISH if language == "en" else None


def system_language() -> str:
    """Read the language from the variables that gettext reads, or else from Windows's setting."""
    variables = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    tags = next(filter(None, variables), None) or _windows_language()
    return next(filter(None, map(language_named, tags.split(":"))), ENGLISH)


def _windows_language() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
