"""The pieces of the engine's JSON files."""

import math
from typing import Iterable, Sequence

from files import short

Json = dict[str, object]
Vector = Sequence[float]


def vector(values: Iterable[float]) -> Json:
    return dict(zip("xyzw", map(short, values)))


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Json:
    """Degrees about X, then about Y, then about Z."""
    cx, cy, cz = (math.cos(math.radians(angle) / 2) for angle in (x, y, z))
    sx, sy, sz = (math.sin(math.radians(angle) / 2) for angle in (x, y, z))
    parts = {
        "w": cx * cy * cz + sx * sy * sz,
        "x": sx * cy * cz - cx * sy * sz,
        "y": cx * sy * cz + sx * cy * sz,
        "z": cx * cy * sz - sx * sy * cz,
    }
    return {key: short(value) for key, value in parts.items() if key == "w" or short(value)}


def transform(position: Vector, heading: float = 0, scale: float = 1) -> Json:
    result: Json = {"position": vector(position)}
    if heading:
        result["rotation"] = rotation(z=heading)
    if scale != 1:
        result["scale"] = vector([scale] * 3)
    return result


def typed(type_name: str, **context: object) -> Json:
    """A polymorphic pointer."""
    return {"$typeName": type_name, "$context": context}
