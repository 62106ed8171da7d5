"""The courtyard and what is built in it."""

from dataclasses import replace

import numpy as np

from definitions import define, round_solid, solid, write_parts
from fields import unit
from geometry import Mesh, ball, block, cylinder, join, lathe, sheet

COURT = (20.0, 28.0)
TERRACE_HEIGHT = 1.44
ARCH_SPAN = 3.2


def define_court() -> None:
    width, depth = COURT
    sides = [((0.5, depth), (x * width / 2, 0.0)) for x in (-1, 1)]
    sides += [((width - 0.5, 0.5), (0.0, y * depth / 2)) for y in (-1, 1)]
    walls = join(block((x, y, 0.62), (*at, 0)) for (x, y), at in sides)
    coping = join(
        block((x + 0.14, y + 0.14, 0.12), (*at, 0.62 + 0.001 * x)) for (x, y), at in sides
    )
    floor = block((width, depth, 1), (0, 0, -1))
    define(
        "court",
        write_parts(
            "court", tiles=floor.mapped(4.8), masonry=walls.mapped(2.5), sandstone=coping.mapped(2)
        ),
        [solid((width, depth, 1), (0, 0, -1))]
        + [solid((x + 0.14, y + 0.14, 0.74), (*at, 0)) for (x, y), at in sides],
    )


def define_terrace() -> None:
    size = (13, 9.7, TERRACE_HEIGHT)
    parts = write_parts(
        "terrace",
        masonry=block((12.8, 9.5, TERRACE_HEIGHT - 0.1)).mapped(2.6),
        sandstone=block((13, 9.7, 0.16), (0, 0, TERRACE_HEIGHT - 0.165)).mapped(2),
        tiles=block((12, 8.7, 0.1), (0, 0, TERRACE_HEIGHT - 0.1), 0.002).mapped(3.6),
    )
    define("terrace", parts, [solid(size)])

    # The top step ends at the origin.
    steps = [((4, 0.36 * (8 - i), 0.18), (0, -0.18 * (8 - i), 0.18 * i)) for i in range(8)]
    cheeks = [
        ((0.7, 1.5, z), (x, y, 0)) for x in (-2.35, 2.35) for y, z in ((-0.75, 1.5), (-2.25, 0.8))
    ]
    caps = [block((0.84, 1.6, 0.1), (at[0], at[1], cheek[2])) for cheek, at in cheeks]
    parts = write_parts(
        "stairs",
        marble=join([*caps, *(block(*step) for step in steps)]).mapped(3),
        masonry=join(block(*cheek) for cheek in cheeks).mapped(2.6),
    )
    shapes = [solid(*step) for step in steps] + [
        solid((x, y, z + 0.1), at) for (x, y, z), at in cheeks
    ]
    define("stairs", parts, shapes)


def fluted_shaft(bottom: float, top: float) -> Mesh:
    angles = np.linspace(0, 2 * np.pi, 32, endpoint=False)
    outwards = np.stack([np.cos(angles), np.sin(angles), 0 * angles], axis=-1)
    ring = outwards * np.resize([1, 0.9], 32)[:, None]
    rings = np.stack([ring * 0.25 + (0, 0, bottom), ring * 0.21 + (0, 0, top)])
    return sheet(rings, rings).faceted()


def define_columns() -> None:
    foot = [
        block((0.7, 0.7, 0.14)),
        lathe([(0.28, 0.14), (0.33, 0.19), (0.3, 0.26), (0.2, 0.3)], 16),
    ]
    head = [
        lathe([(0.2, 2.68), (0.25, 2.72), (0.32, 2.86)], 16),
        block((0.68, 0.68, 0.14), (0, 0, 2.86)),
    ]
    whole = join([*foot, fluted_shaft(0.25, 2.75), *head])
    define("column", write_parts("column", marble=whole.mapped(3)), [solid((0.5, 0.5, 3))])
    stump = join(
        [*foot, fluted_shaft(0.25, 1.3), lathe([(0.2, 1.3), (0, 1.42)], 7).lumpy(1, 0.02, 9)]
    )
    define("stump", write_parts("stump", marble=stump.mapped(3)), [solid((0.5, 0.5, 1.35))])


def define_temple() -> None:
    """Its columns are objects of their own, which stand 0.3 above its origin."""
    base = [(3.3, 0), (3.3, 0.15), (2.95, 0.15), (2.95, 0.3), (0, 0.3)]
    beam = [
        (0, 4.2),
        (1.95, 3.7),
        (1.95, 3.3),
        (2.62, 3.3),
        (2.62, 3.7),
        (2.85, 3.82),
        (2.85, 3.94),
        (0, 3.95),
    ]
    altar = [(0.5, 0.3), (0.5, 0.42), (0.28, 0.55), (0.28, 0.95), (0.5, 1.1), (0, 1.1)]
    dome = [(2.45 * np.cos(a), 3.94 + 1.6 * np.sin(a)) for a in np.linspace(0, np.pi / 2, 9)]
    spire = lathe([(0.4, 5.48), (0.14, 5.65), (0.05, 5.9), (0, 6.6)], 12)
    band = lathe([(2.62, 3.46), (2.65, 3.47), (2.65, 3.57), (2.62, 3.58)], 40)
    parts = write_parts(
        "temple",
        marble=join(
            [lathe(base, 40), lathe(beam[1:], 40), lathe(beam[:2], 40), lathe(altar, 16)]
        ).mapped(3),
        copper=lathe(dome, 24).faceted().mapped(3),
        metal_30=join([spire, band, ball(0.17, 3).moved(z=5.95)]).painted((0, 0)),
    )
    shapes = round_solid(3.2, 0.15) + round_solid(2.85, 0.3) + [solid((0.8, 0.8, 1.1))]
    define("temple", parts, shapes + round_solid(2.6, 1, (0, 0, 3.3)))


def wedge(index: int, count: int, spring: float) -> Mesh:
    """One stone of an arch: a block, bent around it."""
    is_keystone = index == count // 2
    stone = block((0.56, 0.82 if is_keystone else 0.7, 0.66 if is_keystone else 0.52))
    along, across, out = np.moveaxis(stone.points, -1, 0)
    angle = np.pi * ((index + 0.5 + along / 0.56) / count - 0.5)
    radius = ARCH_SPAN / 2 - 0.35 + out
    points = np.stack([radius * np.sin(angle), across, spring + radius * np.cos(angle)], axis=-1)
    turned = stone.turned("y", 180 * ((index + 0.5) / count - 0.5))
    return replace(stone, points=points, normals=unit(turned.normals))


def define_arcade() -> None:
    spring = 2.3
    stones = [
        block((0.7, 0.72, 0.45), (0, 0, 0.35 + 0.45 * i)).lumpy(i, 0.008, 2) for i in range(4)
    ]
    ends = [block((0.9, 0.92, 0.35)), block((0.9, 0.92, 0.15), (0, 0, spring - 0.15))]
    define(
        "pier",
        write_parts("pier", sandstone=join(stones + ends).mapped(2)),
        [solid((0.8, 0.8, spring))],
    )
    arch = join(wedge(index, 9, spring) for index in range(9))
    define(
        "arch", write_parts("arch", sandstone=arch.mapped(2)), [solid((2, 0.7, 0.6), (0, 0, 3.5))]
    )


def define_furniture() -> None:
    basin = [(1.6, 0), (1.55, 0.36), (1.66, 0.4), (1.66, 0.5), (1.36, 0.5), (1.36, 0.2)]
    stem = [
        (0.4, 0.2),
        (0.2, 0.5),
        (0.16, 0.9),
        (0.3, 1.0),
        (0.55, 1.12),
        (0.66, 1.3),
        (0.56, 1.3),
        (0, 1.15),
    ]
    parts = write_parts(
        "fountain",
        marble=join([lathe(basin, 32), lathe(stem, 20)]).mapped(3),
        water=cylinder(1.4, 0.3, 0.42, 16).mapped(2),
    )
    define("fountain", parts, round_solid(1.6, 0.5) + [solid((0.7, 0.7, 1.3))])
    plinth = join(
        [block((0.72, 0.72, 0.12)), block((0.54, 0.54, 0.6)), block((0.68, 0.68, 0.1), (0, 0, 0.6))]
    )
    define("plinth", write_parts("plinth", marble=plinth.mapped(3)), [solid((0.7, 0.7, 0.7))])
    define(
        "block",
        write_parts("block", sandstone=block((1, 1, 1), radius=0.04).mapped(2)),
        [solid((1, 1, 1))],
    )


def define_buildings() -> None:
    define_court()
    define_terrace()
    define_columns()
    define_temple()
    define_arcade()
    define_furniture()
