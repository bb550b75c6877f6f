"""Listens to what SDL's disk driver wrote."""

import array
import itertools
import operator

RATE = 48000


def read_mix(file):
    """The left and the right channel."""
    samples = array.array("f", file.read_bytes())
    return [list(samples[0::2]), list(samples[1::2])]


def clicks_in(samples):
    """The times at which the wave breaks.

    The eighth difference all but silences what is under 5 kHz, and makes a step 35 times as tall. A click is a peak
    in it that towers over the 2 ms on each side.
    """
    for _ in range(8):
        samples = list(map(operator.sub, samples[1:], samples))
    sums = [0, *itertools.accumulate(map(abs, samples))]
    near, far = 10, 106
    times = set()
    for i in range(far, len(samples) - far):
        if abs(samples[i]) > 0.03:
            around = max(sums[i - near] - sums[i - far], sums[i + far] - sums[i + near]) / (far - near)
            if abs(samples[i]) > 8 * around:
                times.add(round(i / RATE, 2))
    return sorted(times)
