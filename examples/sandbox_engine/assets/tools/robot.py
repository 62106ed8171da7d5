"""The player's skeleton and skinned mesh. It faces -Y, and its left is +X."""

from typing import Iterator, NamedTuple

import numpy as np

from fields import smoothstep
from files import short, write_bulk_json, write_json
from geometry import Mesh, ball, box, cylinder, lathe
from materials import swatch
from schema import Json, transform

SIDES = {"left": 1, "right": -1}

# Each bone's parent, and its place in the bind pose.
BONES: dict[str, tuple[str, tuple[float, float, float]]] = {
    "root": ("root", (0, 0, 0)),
    "hips": ("root", (0, 0, 0.46)),
    "chest": ("hips", (0, 0, 0.54)),
    "head": ("chest", (0, 0, 0.92)),
    "eyes": ("head", (0, -0.2, 1.14)),
    "antenna": ("head", (0, 0, 1.33)),
}
for side, x in SIDES.items():
    BONES[f"{side}_arm"] = ("chest", (0.27 * x, 0, 0.81))
    BONES[f"{side}_forearm"] = (f"{side}_arm", (0.27 * x, 0, 0.62))
    BONES[f"{side}_thigh"] = ("hips", (0.115 * x, 0, 0.46))
    BONES[f"{side}_shin"] = (f"{side}_thigh", (0.115 * x, 0, 0.28))
    BONES[f"{side}_foot"] = (f"{side}_shin", (0.115 * x, 0, 0.1))


class Piece(NamedTuple):
    mesh: Mesh
    colour: str
    bone: str
    # Whether it follows the bone's parent above the joint, as a hose does.
    bends: bool = False


def hose(radius: float, bottom: float, top: float) -> Mesh:
    return lathe([(radius, z) for z in np.linspace(bottom, top, 7)], 10)


def pieces() -> Iterator[Piece]:
    yield Piece(box(0.33, 0.24, 0.14, 0.06, 2).moved(z=0.47), "steel", "hips")
    yield Piece(box(0.44, 0.33, 0.38, 0.12, 3).moved(z=0.7), "orange", "chest")
    yield Piece(box(0.24, 0.06, 0.18, 0.028, 2).moved(0, -0.15, 0.7), "cream", "chest")
    yield Piece(ball(0.04, 2).moved(0, -0.17, 0.71), "light", "chest")
    yield Piece(box(0.28, 0.14, 0.26, 0.045, 2).moved(0, 0.2, 0.71), "cream", "chest")
    yield Piece(cylinder(0.06, 0.86, 0.98, 10), "steel", "chest")
    yield Piece(box(0.56, 0.42, 0.4, 0.14, 4).moved(z=1.14), "cream", "head")
    yield Piece(box(0.44, 0.2, 0.27, 0.09, 3).moved(0, -0.125, 1.135), "visor", "head")
    yield Piece(cylinder(0.012, 1.33, 1.5, 6), "steel", "antenna")
    yield Piece(ball(0.042, 2).moved(z=1.52), "orange", "antenna")
    for side, x in SIDES.items():
        ear = lathe([(0.095, 0), (0.09, 0.05), (0, 0.065)], 12).turned("y", 90 * x)
        yield Piece(ear.moved(0.27 * x, 0, 1.14), "orange", "head")
        yield Piece(
            ball(0.045, 3).scaled(1, 0.35, 1.4).moved(0.095 * x, -0.225, 1.14), "light", "eyes"
        )
        yield Piece(box(0.05, 0.03, 0.15, 0.014).moved(0.055 * x, 0.265, 0.71), "light", "chest")
        yield Piece(ball(0.072, 3).moved(0.26 * x, 0, 0.81), "cream", f"{side}_arm")
        yield Piece(hose(0.036, 0.48, 0.8).moved(0.27 * x), "steel", f"{side}_forearm", True)
        yield Piece(ball(0.075, 3).moved(0.27 * x, 0, 0.45), "cream", f"{side}_forearm")
        yield Piece(hose(0.048, 0.1, 0.46).moved(0.115 * x), "steel", f"{side}_shin", True)
        yield Piece(
            box(0.17, 0.27, 0.13, 0.055, 2).moved(0.115 * x, -0.035, 0.065),
            "orange",
            f"{side}_foot",
        )


def binding(piece: Piece, height: float) -> Json:
    parent, (_, _, joint) = BONES[piece.bone]
    own, other = (list(BONES).index(name) + 1 for name in (piece.bone, parent))
    share = float(smoothstep(-0.08, 0.08, np.array(height - joint))) if piece.bends else 0
    result: Json = {"index0": own, "weight0": short(1 - share, 2)}
    return result | {"index1": other, "weight1": short(share, 2)} if share else result


def write_skinned_mesh() -> str:
    vertices: list[Json] = []
    bindings: list[Json] = []
    indices: list[int] = []
    for piece in pieces():
        corners = np.concatenate([piece.mesh.points.round(3), piece.mesh.normals.round(2)], axis=-1)
        distinct, places = np.unique(corners.reshape(-1, 6) + 0.0, axis=0, return_inverse=True)
        indices += (places.ravel() + len(vertices)).tolist()
        for row in distinct:
            values = zip(("px", "py", "pz", "nx", "ny", "nz", "u"), (*row, swatch(piece.colour)[0]))
            vertices.append({key: short(value) for key, value in values if value})
            bindings.append(binding(piece, row[2]))
    data = {"vertex_buffer": vertices, "index_buffer": indices, "bind": bindings}
    return write_bulk_json("asset/robot/robot.mesh_bind.json", data)


def write_skeleton() -> str:
    bones = [
        {
            "name": name,
            "index": index,
            "parent_index": list(BONES).index(parent),
            "binding_pose": transform([a - b for a, b in zip(place, BONES[parent][1])]),
            "tpose_matrix": {key: short(-value) for key, value in zip(("v3", "v7", "v11"), place)},
        }
        for index, (name, (parent, place)) in enumerate(BONES.items())
    ]
    data = {"is_flat": True, "in_topological_order": True, "root_index": 0, "bones_map": bones}
    return write_json("asset/robot/robot.skeleton.json", data)
