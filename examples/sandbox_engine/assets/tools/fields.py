"""Arithmetic on whole pictures at once."""

from typing import Sequence, Union

import numpy as np

from files import Array

Colour = Union[Sequence[float], Array]


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def smoothstep(low: float, high: float, value: Array) -> Array:
    t = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def mix(first: Colour, second: Colour, share: Array) -> Array:
    return np.asarray(first + (np.asarray(second) - first) * np.clip(share, 0, 1)[..., None])


def grid(side: int) -> tuple[Array, Array]:
    """The u and v of each pixel's centre."""
    u, v = np.meshgrid(*[(np.arange(side) + 0.5) / side] * 2)
    return u, v


def noise(seed: int, side: int, lumps: float, slope: float = 1.5, stretch: float = 1) -> Array:
    """It tiles, and has a deviation of 1. A steeper slope leaves less fine detail."""
    u, v = np.meshgrid(*[np.fft.fftfreq(side, 1 / side)] * 2)
    frequency = np.hypot(u * stretch, v) / lumps
    strength = frequency**2 / (1 + frequency**2) ** (1 + slope / 2)
    white = np.random.RandomState(seed).standard_normal((side, side))
    field = np.fft.ifft2(np.fft.fft2(white) * strength).real
    return np.asarray(field / field.std())


def sample(field: Array, u: Array, v: Array) -> Array:
    """Bilinear, and repeating."""
    side = len(field)
    x, y = u * side, v * side
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)

    def along(at: Array) -> Array:
        left = field[at % side, column % side]
        return np.asarray(left + (field[at % side, (column + 1) % side] - left) * (x - column))

    above = along(row)
    return np.asarray(above + (along(row + 1) - above) * (y - row))
