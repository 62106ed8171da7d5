"""The robot's movements. A positive turn about X swings a hanging limb backwards."""

from math import cos, exp, sin, tau
from typing import Callable, NamedTuple

from files import write_bulk_json
from robot import BONES, SIDES
from schema import Json, rotation, vector


class Key(NamedTuple):
    x: float = 0
    y: float = 0
    z: float = 0
    lift: float = 0
    stretch: float = 1


Posture = dict[str, Key]


def idle(phase: float) -> Posture:
    """It breathes and blinks, and once in the loop hops round to wave at the camera."""
    breath = sin(3 * tau * phase)
    greeting = min(1, max(0, 4 * cos(tau * phase) - 1))
    greeting *= greeting * (3 - 2 * greeting)
    blink = sum(exp(-(((phase - at) * 70) ** 2)) for at in (0.125, 0.625, 0.875))
    return {
        "hips": Key(z=145 * greeting, lift=0.16 * sin(tau * greeting / 2)),
        "chest": Key(x=1.5 * breath, z=14 * greeting, lift=0.008 * breath),
        "head": Key(x=-6 * greeting, y=9 * greeting, z=22 * greeting + 12 * sin(2 * tau * phase)),
        "eyes": Key(stretch=1 - 0.9 * blink),
        "antenna": Key(y=9 * sin(6 * tau * phase)),
        "left_arm": Key(y=-10 - 2 * breath - 100 * greeting),
        "left_forearm": Key(
            x=-18 * (1 - greeting), y=-greeting * (45 + 25 * sin(12 * tau * phase))
        ),
        "right_arm": Key(y=14 + 2 * breath),
        "right_forearm": Key(x=-22),
    }


def walk(phase: float) -> Posture:
    angle = tau * phase
    posture = {
        "hips": Key(z=-7 * sin(angle), lift=0.028 * cos(2 * angle) - 0.03),
        "chest": Key(x=8, y=3 * cos(angle), z=15 * sin(angle)),
        "head": Key(x=-6 + 2 * sin(2 * angle), z=-7 * sin(angle)),
        "antenna": Key(x=-12 + 14 * sin(2 * angle)),
    }
    for side, x in SIDES.items():
        forward, passing = x * sin(angle), max(0, x * cos(angle))
        posture[f"{side}_thigh"] = Key(x=-42 * forward - 18 * passing)
        posture[f"{side}_shin"] = Key(x=8 + 62 * passing)
        posture[f"{side}_foot"] = Key(x=18 * forward - 20 * passing - 8)
        posture[f"{side}_arm"] = Key(x=42 * forward, y=-12 * x)
        posture[f"{side}_forearm"] = Key(x=-45 + 18 * forward)
    return posture


def jump(phase: float) -> Posture:
    """From leaving the ground to landing."""
    tuck = sin(tau * phase / 2)
    posture = {
        "chest": Key(x=-8 + 20 * phase),
        "head": Key(x=-14 + 24 * phase),
        "antenna": Key(x=-30 + 55 * phase),
    }
    for side, x in SIDES.items():
        posture[f"{side}_thigh"] = Key(x=-(32 + 26 * x) * tuck, y=-6 * x)
        posture[f"{side}_shin"] = Key(x=10 + 65 * tuck)
        posture[f"{side}_foot"] = Key(x=30 - 40 * phase)
        posture[f"{side}_arm"] = Key(x=-15, y=-x * (45 + 65 * phase))
        posture[f"{side}_forearm"] = Key(y=-30 * x)
    return posture


def trimmed(keys: list[Json]) -> list[Json]:
    """A list that ends early holds its last key."""
    return keys[:1] if all(key == keys[0] for key in keys) else keys


def write_clip(posture_at: Callable[[float], Posture], frames: int) -> str:
    postures = [posture_at(frame / (frames - 1)) for frame in range(frames)]
    channels = []
    for bone in BONES:
        keys = [posture.get(bone, Key()) for posture in postures]
        channels.append(
            {
                "name": bone,
                "position_keys": trimmed([vector((0, 0, key.lift)) for key in keys]),
                "rotation_keys": trimmed([rotation(key.x, key.y, key.z) for key in keys]),
                "scaling_keys": trimmed([vector((1, 1, key.stretch)) for key in keys]),
            }
        )
    data = {"total_frame": frames, "node_count": len(channels), "node_channels": channels}
    return write_bulk_json(
        f"asset/robot/{posture_at.__name__}.animation_clip.json", {"clip_data": data}
    )
