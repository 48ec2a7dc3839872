"""The launch, a key's delay and the idle CPU, in real windows. It needs a display; Xvfb will do."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from subprocess import DEVNULL

from benchmarks.timing import Trial, compare, seconds
from pacman.ui.window import has_display

ROUNDS = 15
IDLE_SECONDS = 10

BARE = """
import os
import pygame
pygame.display.init(); pygame.display.set_mode((448, 576), pygame.RESIZABLE); pygame.display.flip()
os._exit(0)
"""
OURS = """
import os, sys
import pacman.ui, pygame
flip = pygame.display.flip
pygame.display.flip = lambda: (flip(), os._exit(0))
from pacman.cli import main
sys.exit(main(sys.argv[1:]) or 1)
"""
# Another thread presses keys at random times, unrelated to the ticks.
WITH_KEYS = """
import os, random, sys, threading, time, pacman.ui, pygame
from pacman.bus import CommandApplied, EventBus, FrameAdvanced
from pacman.cli import main

frames, applied = [0], []
EventBus().subscribe(FrameAdvanced, lambda frame: frames.append(frame.frame))
EventBus().subscribe(CommandApplied, lambda command: applied.append(command.frame))

def press(key):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=key))

def steer():
    late = 0
    for _ in range(200):
        time.sleep(random.uniform(0.01, 0.03))
        press(pygame.K_LEFT)
        frame = frames[-1]
        time.sleep(0.05)
        late += applied[-1] > frame + 1
    return f"{200 - late} of 200 keys were applied on the next tick"

def idle(key, seconds):
    press(int(key))
    time.sleep(5)
    before = time.process_time()
    time.sleep(float(seconds))
    return f"{100 * (time.process_time() - before) / float(seconds):.1f}% of a core"

def act(job, *arguments):
    time.sleep(4)  # a game waits for its tune
    print(globals()[job](*arguments), flush=True)
    os._exit(0)

threading.Thread(target=act, args=sys.argv[1].split()).start()
main(sys.argv[2:])
"""


def measure(config: Path) -> Iterator[str]:
    if not has_display():
        yield "Skipped: there is no display. Try xvfb-run."
        return
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"PACMAN_BUS_HOME": home, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled

        def run(code: str, *words: str) -> str:
            command = [sys.executable, "-c", code, *words]
            return subprocess.check_output(command, env=env, text=True, stderr=DEVNULL).strip()

        def launch(code: str, *words: str) -> Trial:
            return lambda: seconds(lambda: run(code, *words))

        for what, *command in [("the title screen",), ("a game", "play")]:
            found = compare(launch(OURS, *command), launch(BARE), ROUNDS)
            yield f"Launch to {what}, against a bare pygame window: {found.as_cost(2)}"
        yield run(WITH_KEYS, "steer", "play", "--rules", "arcade")
        for what, key, *command in [
            ("A paused game", "p", "play", "--rules", "arcade"),
            ("A menu", "\t"),
            ("The editor", "x", "edit", f"{home}/map.txt"),
            ("The title screen, with its attract mode", "x"),
        ]:
            yield f"{what}: {run(WITH_KEYS, f'idle {ord(key)} {IDLE_SECONDS}', *command)}"
