"""Every sound of the game. Each is made when it is first wanted."""

import math
from collections.abc import Callable
from functools import partial

from pacman.ui.sound.synth import REEDY, SOFT, Wave, glide, melody, pcm, struck, sweep, together

SIRENS = 5  # each higher and more urgent

# A loop and two effects at once must not clip.
EFFECT_LOUDNESS, LOOP_LOUDNESS = 0.4, 0.14

TUNE = "E5 G5 A5- G5 E5 D5 E5 C5 D5 E5 G5 A5 B5 C6-"
BASS = "A3- E3- F3- C4- D3- G3- F3 G3 C4-"


def samples_of(name: str) -> bytes:
    if name in LOOPS:
        return pcm(LOOPS[name](), LOOP_LOUDNESS)
    return pcm(EFFECTS[name](), EFFECT_LOUDNESS)


def _tune(beat: float) -> Wave:
    return together(melody(TUNE, beat, REEDY), melody(BASS, beat, SOFT))


def _siren(stage: int) -> Wave:
    middle = 420 * 1.14**stage
    return sweep(
        lambda time: middle * (1 - 0.22 * math.cos(math.tau * time)), 0.5 * 0.88**stage, SOFT
    )


def _dying() -> Wave:
    def pitch(time: float) -> float:
        return 820 * math.pow(0.22, time) * (1 + 0.12 * math.sin(math.tau * 8 * time))

    return struck(sweep(pitch, 1.15, REEDY), 0.4) + struck(glide(140, 900, 0.14, SOFT), 0.2)


EFFECTS: dict[str, Callable[[], Wave]] = {
    # Sixteen beats, which must fit into READY!: 3.4 seconds, or in the arcade 1.7.
    "tune": partial(_tune, 0.2),
    "quick tune": partial(_tune, 0.1),
    "munch 0": lambda: struck(glide(520, 190, 0.09, SOFT), 0.5),
    "munch 1": lambda: struck(glide(190, 520, 0.09, SOFT), 0.5),
    "ghost": lambda: struck(glide(160, 1500, 0.45, REEDY), 0.5),
    "fruit": lambda: melody("G5 E5 C6 E6-", 0.06, SOFT),
    "extra life": lambda: melody("C6 G6 C6 G6 C6 G6-", 0.09, SOFT),
    "dying": _dying,
    "go": lambda: melody("C5 G5 C6-", 0.08, REEDY),
    "tick": lambda: struck(glide(1300, 1100, 0.03, SOFT), 0.2),
    "whoosh": lambda: struck(glide(240, 760, 0.2, SOFT), 0.05),
    "burst": lambda: struck(glide(1400, 110, 0.18, REEDY), 0.1),
    "cleared": lambda: melody("C5 E5 G5 C6 G5 C6--", 0.09, REEDY),
}
LOOPS: dict[str, Callable[[], Wave]] = {
    **{f"siren {stage}": partial(_siren, stage) for stage in range(SIRENS)},
    "blue": lambda: glide(170, 620, 0.14, REEDY),
    "eyes": lambda: glide(1700, 700, 0.26, SOFT),
}
