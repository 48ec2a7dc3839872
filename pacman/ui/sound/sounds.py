"""Every sound, by name. Each is synthesised when it is first played."""

import math
from collections.abc import Callable
from functools import cache, partial

from pacman.ui.sound.synth import REEDY, SOFT, Wave, faded, glide, melody, mixed, pcm, sweep

SIRENS = 5  # each is higher and faster than the last

# These are low enough that a loop and two effects at once do not clip.
EFFECT_LOUDNESS, LOOP_LOUDNESS = 0.4, 0.14

TUNE = "E5 G5 A5- G5 E5 D5 E5 C5 D5 E5 G5 A5 B5 C6-"
BASS = "A3- E3- F3- C4- D3- G3- F3 G3 C4-"


@cache
def samples_of(name: str) -> bytes:
    if name in LOOPS:
        return pcm(LOOPS[name](), LOOP_LOUDNESS)
    return pcm(EFFECTS[name](), EFFECT_LOUDNESS)


def _tune(beat: float) -> Wave:
    return mixed(melody(TUNE, beat, REEDY), melody(BASS, beat, SOFT))


def _siren(number: int) -> Wave:
    middle = 420 * 1.14**number
    return sweep(
        lambda time: middle * (1 - 0.22 * math.cos(math.tau * time)), 0.5 * 0.88**number, SOFT
    )


def _dying() -> Wave:
    def pitch(time: float) -> float:
        return 820 * math.pow(0.22, time) * (1 + 0.12 * math.sin(math.tau * 8 * time))

    return faded(sweep(pitch, 1.15, REEDY), 0.4) + faded(glide(140, 900, 0.14, SOFT), 0.2)


EFFECTS: dict[str, Callable[[], Wave]] = {
    # The tune has sixteen beats, and must fit into READY!: 3.4 seconds, or 1.7 with short frames.
    "tune": partial(_tune, 0.2),
    "quick tune": partial(_tune, 0.1),
    "munch 0": lambda: faded(glide(520, 190, 0.09, SOFT), 0.5),
    "munch 1": lambda: faded(glide(190, 520, 0.09, SOFT), 0.5),
    "ghost": lambda: faded(glide(160, 1500, 0.45, REEDY), 0.5),
    "fruit": lambda: melody("G5 E5 C6 E6-", 0.06, SOFT),
    "extra life": lambda: melody("C6 G6 C6 G6 C6 G6-", 0.09, SOFT),
    "dying": _dying,
    "go": lambda: melody("C5 G5 C6-", 0.08, REEDY),
    "tick": lambda: faded(glide(1300, 1100, 0.03, SOFT), 0.2),
    "menu move": lambda: faded(glide(660, 620, 0.035, SOFT), 0.1),
    "menu choose": lambda: melody("G5 D6", 0.045, SOFT),
    "whoosh": lambda: faded(glide(240, 760, 0.2, SOFT), 0.05),
    "burst": lambda: faded(glide(1400, 110, 0.18, REEDY), 0.1),
    "cleared": lambda: melody("C5 E5 G5 C6 G5 C6--", 0.09, REEDY),
}
LOOPS: dict[str, Callable[[], Wave]] = {
    **{f"siren {number}": partial(_siren, number) for number in range(SIRENS)},
    "blue": lambda: glide(170, 620, 0.14, REEDY),
    "eyes": lambda: glide(1700, 700, 0.26, SOFT),
}
