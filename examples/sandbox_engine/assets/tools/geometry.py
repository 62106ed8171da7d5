"""Meshes as lists of triangles, and the shapes that ours are built of."""

from dataclasses import dataclass, replace
from typing import Iterable, Sequence

import numpy as np

from fields import unit
from files import Array, path_of, short
from schema import Vector


@dataclass(frozen=True)
class Mesh:
    """Each array is indexed by triangle, corner and axis."""

    points: Array
    normals: Array
    uvs: Array

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return replace(self, points=self.points + (x, y, z))

    def scaled(self, x: float, y: float, z: float) -> "Mesh":
        return Mesh(self.points * (x, y, z), unit(self.normals / (x, y, z)), self.uvs)

    def turned(self, axis: str, degrees: float) -> "Mesh":
        a, b = (("xyz".index(axis) + step) % 3 for step in (1, 2))
        cosine, sine = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        turn = np.eye(3)
        turn[[a, a, b, b], [a, b, a, b]] = cosine, sine, -sine, cosine
        return Mesh(self.points @ turn, self.normals @ turn, self.uvs)

    def face_normals(self) -> Array:
        a, b, c = self.points.transpose(1, 0, 2)
        return unit(np.cross(b - a, c - a))

    def faceted(self) -> "Mesh":
        return replace(self, normals=self.face_normals()[:, None].repeat(3, axis=1))

    def mapped(self, metres: float) -> "Mesh":
        """Projects the texture along each triangle's nearest axis, to repeat at this distance."""
        faces = self.face_normals()
        nearest = np.argmax(abs(faces) * (1, 1.01, 1.02), axis=1)
        outwards = np.eye(3)[nearest] * np.sign(faces)
        along_v = np.eye(3)[np.where(nearest == 2, 1, 2)]
        axes = np.stack([np.cross(along_v, outwards), along_v], axis=-1)
        return replace(self, uvs=self.points @ axes / metres)

    def painted(self, uv: tuple[float, float]) -> "Mesh":
        return replace(self, uvs=np.zeros_like(self.uvs) + uv)

    def lumpy(self, seed: int, depth: float, frequency: float) -> "Mesh":
        waves = np.random.RandomState(seed).standard_normal((3, 3, 4)) * frequency
        shift = np.sin(np.einsum("tca,abw->tcbw", self.points, waves) + seed).mean(axis=-1)
        return replace(self, points=self.points + 2 * depth * shift)


def join(meshes: Iterable[Mesh]) -> Mesh:
    parts = [(mesh.points, mesh.normals, mesh.uvs) for mesh in meshes]
    return Mesh(*(np.concatenate(arrays) for arrays in zip(*parts)))


def sheet(points: Array, normals: Array) -> Mesh:
    """Joins rings, from the lowest up, each of which runs counter-clockwise seen from above."""

    def triangles(values: Array) -> Array:
        ahead = np.roll(values, -1, axis=1)
        corners = [values[:-1], ahead[:-1], ahead[1:], values[:-1], ahead[1:], values[1:]]
        return np.asarray(np.stack(corners, axis=2).reshape(-1, 3, 3))

    corners = triangles(points)
    spans = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    has_area = np.linalg.norm(spans, axis=1) > 1e-9
    return Mesh(corners[has_area], triangles(normals)[has_area], corners[has_area][..., :2])


def lathe(profile: Sequence[tuple[float, float]], sides: int = 24) -> Mesh:
    """Spins (radius, height) about Z. Bends of more than 40 degrees stay sharp."""
    line = np.array(profile, dtype=float)
    facing = unit(np.diff(line, axis=0) @ np.array([[0, -1], [1, 0]]))

    def eased(segment: int, towards: int) -> Array:
        own = facing[segment]
        other = facing[towards] if 0 <= towards < len(facing) else own
        return unit(own + other * (own @ other > 0.76))

    ends = [
        (line[i + end], eased(i, i + 2 * end - 1)) for i in range(len(facing)) for end in (0, 1)
    ]
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    around = np.stack([np.cos(angles), np.sin(angles), np.ones(sides)], axis=-1)
    points, normals = (np.array(pairs)[:, None, [0, 0, 1]] * around for pairs in zip(*ends))
    return sheet(points, normals)


def cylinder(radius: float, bottom: float, top: float, sides: int = 24) -> Mesh:
    return lathe([(0, bottom), (radius, bottom), (radius, top), (0, top)], sides)


def box(x: float, y: float, z: float, radius: float = 0.03, steps: int = 1) -> Mesh:
    """About the origin, with rounded edges. A large radius makes it a ball or a capsule."""
    quarter = np.linspace(0, np.pi / 2, steps + 1)
    turn, tilt = np.meshgrid(
        np.concatenate([quarter + index * np.pi / 2 for index in range(4)]),
        np.concatenate([quarter - np.pi / 2, quarter]),
    )
    normals = np.stack([np.cos(tilt) * np.cos(turn), np.cos(tilt) * np.sin(turn), np.sin(tilt)], -1)
    octants = [[(sx, sy, sz) for sx, sy in ((1, 1), (-1, 1), (-1, -1), (1, -1))] for sz in (-1, 1)]
    signs = np.array(octants).repeat(steps + 1, axis=0).repeat(steps + 1, axis=1)
    points = signs * (np.array([x, y, z]) / 2 - radius) + normals * radius
    floor, lid = points[:1] * (0, 0, 1), points[-1:] * (0, 0, 1)
    return sheet(
        np.concatenate([floor, points, lid]), np.concatenate([normals[:1], normals, normals[-1:]])
    )


def ball(radius: float, steps: int = 6) -> Mesh:
    return box(2 * radius, 2 * radius, 2 * radius, radius, steps)


def block(size: Vector, foot: Vector = (0, 0, 0), radius: float = 0.03) -> Mesh:
    """A box that stands on a point."""
    return box(size[0], size[1], size[2], radius).moved(foot[0], foot[1], foot[2] + size[2] / 2)


def write_obj(url: str, mesh: Mesh) -> str:
    lines = []
    indices = []
    for keyword, values, digits in (
        ("v", mesh.points, 3),
        ("vt", mesh.uvs, 3),
        ("vn", mesh.normals, 2),
    ):
        rows = values.reshape(-1, values.shape[-1]).round(digits) + 0.0
        distinct, places = np.unique(rows, axis=0, return_inverse=True)
        lines += [" ".join([keyword, *(str(short(number)) for number in row)]) for row in distinct]
        indices.append(places.reshape(-1, 3) + 1)
    for triangle in np.stack(indices, axis=-1):
        lines.append("f " + " ".join("/".join(map(str, corner)) for corner in triangle))
    path_of(url).write_text("\n".join(lines) + "\n")
    return url
