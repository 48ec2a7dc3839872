"""What every screen uses: the bus, the window, the sound, the settings and the clock."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pacman.app.game_log import GameLogs
from pacman.app.subscribers import SubscriberWatch
from pacman.bus import EventBus, Notice
from pacman.bus.events import StopReason
from pacman.commands.desktop import ChangeSetting
from pacman.editor.editor import Editor
from pacman.files.locations import settings_file
from pacman.files.preferences import Preferences, SettingsChanged
from pacman.files.stored_file import StoredFile
from pacman.game import Game
from pacman.loading.game_list import game_info
from pacman.loading.mods import Mods
from pacman.locale.languages import ENGLISH, language_named, system_language
from pacman.locale.translation import letters_of, set_language
from pacman.runtime.controls import Controls
from pacman.runtime.live import FrameSource, play_live, refresh
from pacman.runtime.pacing import Clock
from pacman.ui.draw import fonts
from pacman.ui.gui import Gui
from pacman.ui.screen import Stack
from pacman.ui.sound.speaker import PlaySound, Speaker
from pacman.ui.widgets.panel import Panel

FONT_ADVICE = (
    "Chinese needs a font that has its characters, so the game stays in English. Install Noto Sans "
    "CJK SC or WenQuanYi Micro Hei (on Debian and Ubuntu, fonts-noto-cjk or fonts-wqy-microhei)."
)


def can_show(language: str) -> bool:
    """Return whether the installed fonts have every character of the language's catalogue."""
    return fonts.can_draw(letters_of(language))


class Settings:
    """Reads the user's settings, saves each `ChangeSetting`, and publishes the result."""

    def __init__(self, bus: EventBus, language: str | None, warn: Callable[[str], None]) -> None:
        """`language` overrides the stored language for this run only."""
        self._bus, self._warn_on_console = bus, warn
        self._warned: set[str] = set()
        self._file = StoredFile(settings_file(), Preferences, self.warn)
        stored = self._file.read()
        self.preferences = replace(stored, language=language or stored.language)
        bus.publish(SettingsChanged(self.preferences))
        self._set_language()
        bus.subscribe(ChangeSetting, self._change)

    def warn(self, text: str) -> None:
        """Show a warning once, on the console and in the window: a launcher shows no console."""
        if text not in self._warned:
            self._warned.add(text)
            self._warn_on_console(text)
            self._bus.publish(Notice(text))

    def _change(self, command: ChangeSetting) -> None:
        change: dict[str, Any] = {command.setting: command.value}
        self.preferences = replace(self.preferences, **change)
        self._file.update(lambda stored: replace(stored, **change))
        self._bus.publish(SettingsChanged(self.preferences))
        if command.setting in ("volume", "muted"):
            self._bus.publish(PlaySound("munch 0"))  # so that the user hears the new volume
        elif command.setting == "language":
            self._warned.discard(FONT_ADVICE)
            self._set_language()

    def _set_language(self) -> None:
        language = language_named(self.preferences.language) or system_language()
        if not can_show(language):
            self.warn(FONT_ADVICE)
            language = ENGLISH
        set_language(language)


@dataclass
class Session:
    bus: EventBus
    gui: Gui
    speaker: Speaker
    settings: Settings
    clock: Clock
    logs: GameLogs
    say_result: Callable[[Game, Path | None], None]  # it is given a game and its log's path
    mods: Mods | None
    subscribers: SubscriberWatch
    stack: Stack
    stopping: StopReason | None = None  # set when the screen that is shown must end
    next_stack: Stack = field(default_factory=Stack)  # to go on with, once it has
    _controls: Controls | None = None

    def __post_init__(self) -> None:
        self.began = self.clock()

    @property
    def editor(self) -> Editor | None:
        """The editor that is shown, or that lies beneath its trial."""
        editor: Editor | None = self.stack[0].editor
        return editor

    def mods_for(self, game: str) -> Mods | None:
        return self.mods if game_info(game).has_ghosts else None

    def switch_to(self, stack: Stack, reason: StopReason = "quit") -> None:
        """End the screen that is shown. This only sets flags, so a signal handler may call it."""
        self.next_stack, self.stopping = stack, self.stopping or reason
        if self._controls:
            self._controls.stop(reason)

    def show_dialog(self, dialog: Panel) -> None:
        """Open `dialog` in place of any open menus and dialogs."""
        self.gui.panels.close_all()
        self.gui.open(dialog)

    async def play(self, source: FrameSource, frame_seconds: float) -> None:
        self._controls = source.controls
        if self.stopping:
            source.controls.stop(self.stopping)
        await play_live(source, self.gui, frame_seconds, self.clock, self.subscribers.gives_up)

    async def wait_while(self, condition: Callable[[], object]) -> None:
        """Keep drawing and taking input, with no game running, for as long as `condition` holds."""
        while condition() and not self.stopping:
            await refresh(self.gui, 1, self.clock)
            self.bus.raise_failures()  # `drain` would let a slow subscriber freeze the window
