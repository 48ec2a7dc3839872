"""Every sound, by name. Each is synthesised when it is first played."""

import math
from collections.abc import Callable
from functools import cache, partial

from pacman.ui.sound.synth import RATE, REEDY, SOFT, Wave, faded, glide, melody, mixed, pcm, sweep

CHAIN = 4  # ghosts, each of which sounds bigger
SIRENS = 5  # each is higher and faster than the last

# These are low enough that a loop and two effects at once do not clip.
EFFECT_LOUDNESS, LOOP_LOUDNESS = 0.4, 0.14

TUNE = "E5 G5 A5- G5 E5 D5 E5 C5 D5 E5 G5 A5 B5 C6-"
BASS = "A3- E3- F3- C4- D3- G3- F3 G3 C4-"
TUNE_SECONDS = 3.2
TITLE = (
    "C5 E5 G5- A5 G5 E5- F5 A5 C6- B5 A5 G5- E5 G5 C6- D6 C6 A5- G5 E5 D5 E5 C5---",
    "C3- G3- C3- G3- F3- C4- G3- D4- A3- E4- F3- C4- G3- G3- C3---",
)
INTERMISSION = (
    "G4 C5 C5 E5 D5 C5 G4- A4 D5 D5 F5 E5 D5 A4- B4 E5 E5 G5 F5 E5 D5 C5 D5- G5- G4- B4- "
    "C5 E5 G5 E5 F5 D5 B4 D5 C5- G4- C5---",
    "C3- G3- C3- G3- D3- A3- D3- A3- E3- B3- A3- F3- G3- D3- G3- G3- C3- E3- G3- G3- C3- G3- C3---",
)


@cache
def samples_of(name: str) -> bytes:
    if name in LOOPS:
        return pcm(LOOPS[name](), LOOP_LOUDNESS)
    seconds = name.partition("dying for ")[2]  # as long as the rule set's picture takes
    return pcm(_dying(float(seconds)) if seconds else EFFECTS[name](), EFFECT_LOUDNESS)


def _tune(notes: str, bass: str, beat: float) -> Wave:
    return mixed(melody(notes, beat, REEDY), melody(bass, beat, SOFT))


def _ghost(number: int) -> Wave:
    """Each ghost of a chain rises higher, and ends with one more note, over a louder bass."""
    rise = faded(glide(160 * 1.2**number, 1100 * 1.2**number, 0.3, REEDY), 0.6)
    wave = rise + melody(" ".join(["C6", "E6", "G6", "C7--"][: number + 1]), 0.09, REEDY)
    below = faded(glide(110, 55, len(wave) / RATE, REEDY), 0.3)
    return [0.7 * high + 0.1 * number * low for high, low in zip(wave, below, strict=False)]


def _siren(number: int) -> Wave:
    middle = 420 * 1.14**number
    return sweep(
        lambda time: middle * (1 - 0.22 * math.cos(math.tau * time)), 0.5 * 0.88**number, SOFT
    )


def _dying(seconds: float = 1.15) -> Wave:
    def pitch(time: float) -> float:
        return 820 * math.pow(0.22, time) * (1 + 0.12 * math.sin(math.tau * 8 * time))

    return faded(sweep(pitch, seconds, REEDY), 0.4) + faded(glide(140, 900, 0.14, SOFT), 0.2)


EFFECTS: dict[str, Callable[[], Wave]] = {
    "tune": partial(_tune, TUNE, BASS, TUNE_SECONDS / 16),
    "quick tune": partial(_tune, TUNE, BASS, 0.1),  # for a replay, which does not wait for it
    "title": partial(_tune, *TITLE, 0.17),
    "intermission": partial(_tune, *INTERMISSION, 0.16),
    "new best": partial(_tune, "G5 G5 G5 C6- G5 C6 E6---", "C4 C4 C4 E4- C4 E4 G4---", 0.09),
    "caught": lambda: faded(glide(220, 70, 0.12, REEDY), 0.2),
    **{f"ghost {number}": partial(_ghost, number) for number in range(CHAIN)},
    "munch 0": lambda: faded(glide(520, 190, 0.09, SOFT), 0.5),
    "munch 1": lambda: faded(glide(190, 520, 0.09, SOFT), 0.5),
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
