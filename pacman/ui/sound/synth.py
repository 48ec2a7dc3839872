"""Waves, as lists of samples from -1 to 1."""

import math
from array import array
from collections.abc import Callable, Sequence
from itertools import accumulate, zip_longest

RATE = 22_050  # samples a second
EDGE = 66  # a sound fades in and out over this many samples, or it would click

Wave = list[float]
Timbre = Sequence[float]  # one cycle

_STEPS = 256
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def _timbre(*harmonics: float) -> Timbre:
    cycle = [
        sum(part * math.sin(math.tau * n * step / _STEPS) for n, part in enumerate(harmonics, 1))
        for step in range(_STEPS)
    ]
    peak = max(cycle)
    return [value / peak for value in cycle]


SOFT = _timbre(1, 0, -0.11)
REEDY = _timbre(1, 0.35, 0.3, 0.1, 0.12)


def sweep(pitch: Callable[[float], float], seconds: float, timbre: Timbre) -> Wave:
    """Make a wave of whole cycles, so it can loop. `pitch` gives hertz for a time from 0 to 1."""
    length = round(seconds * RATE)
    cycles = list(accumulate(pitch(sample / length) / RATE for sample in range(length)))
    stretch = _STEPS * max(1, round(cycles[-1])) / cycles[-1]
    return [timbre[round(done * stretch) % _STEPS] for done in cycles]


def glide(start: float, end: float, seconds: float, timbre: Timbre) -> Wave:
    return sweep(lambda time: start * (end / start) ** time, seconds, timbre)


def faded(wave: Wave, fade_to: float = 1) -> Wave:
    """Soften a wave's two ends, and fade it to the share `fade_to` of its loudness."""
    length = len(wave)
    fading = (1 - fade_to) / length
    shaped = [value * (1 - fading * at) for at, value in enumerate(wave)]
    for at in range(min(EDGE, length // 2)):
        shaped[at] *= at / EDGE
        shaped[-1 - at] *= at / EDGE
    return shaped


def melody(notes: str, beat: float, timbre: Timbre) -> Wave:
    """Play notes such as "C5 E5- G5". Each lasts a beat, and another beat for each dash."""
    wave: Wave = []
    made: dict[str, Wave] = {}
    for note in notes.split():
        if note not in made:
            hertz = 440 * 2 ** (int(note[1]) - 4 + _SEMITONES[note[0]] / 12)
            made[note] = faded(glide(hertz, hertz, beat * (1 + note.count("-")), timbre), 0.2)
        wave += made[note]
    return wave


def mixed(one: Wave, other: Wave) -> Wave:
    return [(a + b) / 2 for a, b in zip_longest(one, other, fillvalue=0)]


def pcm(wave: Wave, loudness: float) -> bytes:
    """Encode a wave as signed 16-bit samples, in the machine's byte order."""
    top = 32767 * loudness
    return array("h", [int(value * top) for value in wave]).tobytes()
