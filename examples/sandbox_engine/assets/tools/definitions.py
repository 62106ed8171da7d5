"""Writes object definitions, with their meshes."""

from typing import Sequence

from files import write_json
from geometry import Mesh, write_obj
from materials import material_url
from schema import Json, Vector, transform, typed, vector


def definition_url(name: str) -> str:
    return f"asset/object/{name}.object.json"


def shape(geometry: Json, centre: Vector = (0, 0, 0), heading: float = 0) -> Json:
    return {"local_transform": transform(centre, heading), "geometry": geometry}


def solid(size: Vector, foot: Vector = (0, 0, 0), heading: float = 0) -> Json:
    """A box that stands on a point."""
    geometry = typed("Box", half_extents=vector(side / 2 for side in size))
    return shape(geometry, (foot[0], foot[1], foot[2] + size[2] / 2), heading)


def round_solid(radius: float, height: float, foot: Vector = (0, 0, 0)) -> list[Json]:
    """There is no cylinder, so this is a prism with twelve sides."""
    return [solid((2 * radius, 0.536 * radius, height), foot, turn) for turn in range(0, 180, 30)]


def part(mesh_url: str, material: str) -> Json:
    return {"obj_file_ref": mesh_url, "material": material_url(material)}


def write_parts(name: str, **by_material: Mesh) -> list[Json]:
    return [
        part(write_obj(f"asset/mesh/{name}_{material}.obj", mesh), material)
        for material, mesh in by_material.items()
    ]


def define(
    name: str,
    parts: Sequence[Json],
    shapes: Sequence[Json] = (),
    inverse_mass: float = 0,
    others: Sequence[Json] = (),
) -> None:
    components = [typed("TransformComponent")]
    if parts:
        components.append(typed("MeshComponent", mesh_res={"sub_meshes": parts}))
    if shapes:
        body = {"shapes": shapes, "inverse_mass": inverse_mass}
        components.append(typed("RigidBodyComponent", rigidbody_res=body))
    write_json(definition_url(name), {"components": [*components, *others]})
