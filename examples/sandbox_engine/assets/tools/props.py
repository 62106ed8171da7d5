"""The island, its plants, and the things that lie about."""

import numpy as np

from definitions import define, part, shape, solid, write_parts
from geometry import Mesh, ball, box, cylinder, join, lathe, write_obj
from materials import ROUGHNESSES, swatch
from schema import typed, vector

BUNTING_LENGTH = 7.0


def define_landscape() -> None:
    cliff = lathe([(25, -5), (23, -3), (22.5, -1.4), (21, -0.4), (19, -0.4)], 40).lumpy(1, 0.5, 0.5)
    turf = lathe([(21.5, -0.7), (20, -0.1), (0, -0.1)], 40)
    sea = lathe([(900, -3), (200, -3), (50, -3), (0, -3)], 16)
    parts = write_parts(
        "island", rock=cliff.faceted().mapped(6), grass=turf.mapped(5), sea=sea.mapped(40)
    )
    # An unseen fence, at the edge of the turf.
    fence = [
        solid((1, 11, 15), (20 * np.cos(angle), 20 * np.sin(angle), -1), np.degrees(angle))
        for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False)
    ]
    define("island", parts, [solid((42, 42, 1), (0, 0, -1.1)), *fence])
    peak = lathe([(1.3, -0.1), (0.9, 0.1), (0.6, 0.17), (0.35, 0.33), (0.15, 0.38), (0, 0.46)], 14)
    define(
        "far_island",
        write_parts("far_island", haze=peak.lumpy(4, 0.06, 4).faceted().painted((0, 0))),
    )


def define_plants() -> None:
    rise = np.linspace(0, 1, 13)
    outline = [
        (0.72 * np.sin(np.pi * t**0.62) ** 0.9 if t < 1 else 0, 0.5 + 5.5 * t) for t in rise
    ]
    crown = lathe(outline, 10).lumpy(2, 0.09, 3.5)
    trunk = cylinder(0.13, -0.2, 0.8, 6)
    parts = write_parts("cypress", leaves=crown.mapped(2.5), wood=trunk.mapped(1))
    define("cypress", parts, [solid((0.8, 0.8, 4))])
    clumps = [(0.62, 0, 0, 0.45), (0.45, 0.6, 0.1, 0.3), (0.42, -0.55, -0.1, 0.28)]
    bush = join(ball(r, 3).moved(x, y, z) for r, x, y, z in clumps).lumpy(3, 0.06, 6)
    url = write_obj("asset/mesh/bush.obj", bush.mapped(1.8))
    define("bush", [part(url, "leaves")], [solid((1.4, 0.9, 0.9))])
    define("flowers", [part(url, "blossom")], [solid((1.4, 0.9, 0.9))])
    pot = lathe([(0.17, 0), (0.27, 0.2), (0.3, 0.4), (0.34, 0.41), (0.34, 0.48), (0, 0.48)], 14)
    plant = ball(0.36, 3).moved(z=0.72).lumpy(5, 0.045, 9)
    define(
        "pot",
        write_parts("pot", terracotta=pot.mapped(1), blossom=plant.mapped(1.5)),
        [solid((0.55, 0.55, 0.9))],
    )


def define_bunting() -> None:
    """It hangs from its origin to BUNTING_LENGTH along X."""

    def cord(share: float) -> list[float]:
        return [BUNTING_LENGTH * share, 0, -2.6 * share * (1 - share)]

    def both_sides(corners: list[list[float]], colour: str) -> Mesh:
        points = np.array([corners, corners[::-1]])
        return Mesh(points, points, points[..., :2]).faceted().painted(swatch(colour))

    pieces = []
    for index in range(16):
        start, end = cord(index / 16), cord((index + 1) / 16)
        x, _, z = cord((index + 0.5) / 16)
        tip = [x, 0.12 * np.sin(index * 2.1), z - 0.46]
        pieces.append(both_sides([start, end, tip], ("red", "yellow", "blue", "cream")[index % 4]))
    define("bunting", write_parts("bunting", palette=join(pieces)))


def define_toys() -> None:
    edges = [
        box(0.8, 0.11, 0.11, 0.01).moved(0, y, z) for y in (-0.345, 0.345) for z in (-0.345, 0.345)
    ]
    frame = join(edges).mapped(1.6)
    crate = join(
        [
            box(0.72, 0.72, 0.72, 0.01).mapped(0.8),
            frame,
            *(frame.scaled(0.99, 1.01, 1.01).turned(axis, 90) for axis in "yz"),
        ]
    )
    cube = shape(typed("Box", half_extents=vector([0.4] * 3)))
    define("crate", write_parts("crate", wood=crate), [cube], inverse_mass=0.1)

    sphere = [shape(typed("Sphere", radius=0.4))]
    smooth = ball(0.4, 8).painted((0, 0))
    url = write_obj("asset/mesh/sphere.obj", smooth)
    for name in (f"{finish}_{percent}" for finish in ("metal", "paint") for percent in ROUGHNESSES):
        define(f"sphere_{name}", [part(url, name)], sphere)

    plain = ball(0.4, 6)
    x, y, _ = plain.points.mean(axis=1).T
    gore = np.floor(np.arctan2(y, x) / np.pi * 3).astype(int)
    stripes = np.array(
        [swatch(name) for name in ("red", "cream", "blue", "cream", "yellow", "cream")]
    )
    beach = Mesh(plain.points, plain.normals, stripes[gore][:, None].repeat(3, axis=1)).turned(
        "x", 50
    )
    define("ball", write_parts("ball", palette=beach), sphere, inverse_mass=1)

    pill = write_parts("capsule", paint_30=box(0.5, 1.3, 0.5, 0.25, 5).painted((0, 0)))
    define(
        "capsule", pill, [shape(typed("Capsule", radius=0.25, half_height=0.4))], inverse_mass=0.3
    )


def define_magic() -> None:
    gem = lathe([(0, -0.7), (0.46, 0.05), (0.36, 0.35), (0, 0.62)], 6).faceted().painted((0, 0))
    bob = typed("BobComponent", height=0.15, period=3, turn_speed=45)
    define("gem", write_parts("gem", gem=gem), others=[bob])
    sparks = {
        "emitter_type": 0,
        "velocity": vector((0, 0, 2.3, 1.05)),
        "size": vector((0.05, 0.05, 0)),
        "life": vector((1.3, 0.6)),
        "color": vector((6, 1.1, 0.08, 1)),
    }
    define("sparks", [], others=[typed("ParticleComponent", particle_res=sparks)])


def define_props() -> None:
    define_landscape()
    define_plants()
    define_bunting()
    define_toys()
    define_magic()
