"""Textures and material files. Colours are sRGB."""

from typing import Optional, Union

import numpy as np

from fields import Colour, grid, mix, noise, smoothstep, unit
from files import Array, write_image, write_json

# The swatches of the material "palette": colour, roughness, metallic, glow.
PALETTE = {
    "cream": ((0.95, 0.92, 0.85), 0.3, 0, 0),
    "orange": ((0.95, 0.36, 0.06), 0.3, 0, 0),
    "steel": ((0.72, 0.75, 0.8), 0.35, 1, 0),
    "visor": ((0.02, 0.03, 0.06), 0.25, 0, 0),
    "light": ((0.03, 0.8, 1.0), 0.5, 0, 1),
    "red": ((0.8, 0.1, 0.1), 0.8, 0, 0),
    "yellow": ((0.98, 0.72, 0.1), 0.8, 0, 0),
    "blue": ((0.06, 0.36, 0.7), 0.8, 0, 0),
}
ROUGHNESSES = (10, 30, 55)


def material_url(name: str) -> str:
    return f"asset/material/{name}.material.json"


def swatch(name: str) -> tuple[float, float]:
    return (list(PALETTE).index(name) + 0.5) / len(PALETTE), 0.5


def normals_of(height: Array) -> Array:
    """Heights are in widths of the texture."""
    slopes = [(np.roll(height, 1, a) - np.roll(height, -1, a)) * len(height) / 2 for a in (1, 0)]
    return unit(np.stack([*slopes, np.ones_like(height)], axis=-1)) / 2 + 0.5


def write_material(
    name: str,
    colour: Colour,
    roughness: Union[float, Array],
    metallic: Union[float, Array] = 0,
    height: Optional[Array] = None,
    glow: Optional[Colour] = None,
) -> None:
    def texture(kind: str, values: Optional[Colour]) -> str:
        if values is None:
            return ""
        pixels = np.array(values, dtype=float, ndmin=3)
        return write_image(
            f"asset/texture/{name}_{kind}.{'jpg' if len(pixels) > 8 else 'png'}", pixels
        )

    surface = np.stack(np.broadcast_arrays(1, roughness, metallic), axis=-1)
    write_json(
        material_url(name),
        {
            "base_colour_texture_file": texture("colour", colour),
            "metallic_roughness_texture_file": texture("surface", surface),
            "normal_texture_file": texture(
                "normal", None if height is None else normals_of(height)
            ),
            "emissive_texture_file": texture("glow", glow),
        },
    )


def courses(seed: int, columns: int, rows: int, stagger: float) -> tuple[Array, Array, Array]:
    """For each pixel of laid stones: the way to the joint, a number of its stone, and its parity."""
    u, v = grid(512)
    row = np.floor(v * rows).astype(int)
    across = u * columns + row * stagger
    column = np.floor(across).astype(int) % columns
    inside = np.minimum(
        (0.5 - abs(across % 1 - 0.5)) / columns, (0.5 - abs(v * rows % 1 - 0.5)) / rows
    )
    luck = np.random.RandomState(seed).uniform(size=(rows, columns))
    return inside + 0.0006 * noise(seed, 512, 20, 2.5), luck[row, column], (row + column) % 2


def write_stone() -> None:
    grain, stains = noise(1, 512, 30, 2.4), noise(2, 512, 4, 1.9)
    mottle = (1 + 0.018 * grain + 0.035 * stains)[..., None]

    inside, luck, parity = courses(3, 6, 6, 0)
    pale = mix((0.72, 0.6, 0.44), (0.8, 0.71, 0.55), luck)
    clay = mix((0.56, 0.33, 0.21), (0.66, 0.45, 0.29), luck)
    joint = mix((0.3, 0.25, 0.19), (0.25, 0.36, 0.12), stains)
    colour = mix(joint, mix(pale, clay, parity) * mottle, smoothstep(0.001, 0.0035, inside))
    height = 0.0022 * smoothstep(0, 0.007, inside) + 0.00008 * grain + 0.0005 * stains
    write_material("tiles", colour, (0.58 + 0.15 * luck + 0.05 * stains)[::4, ::4], height=height)

    inside, luck, _ = courses(4, 4, 8, 0.5)
    blocks = mix((0.66, 0.52, 0.36), (0.82, 0.7, 0.52), luck) * mottle
    colour = mix((0.38, 0.3, 0.22), blocks, smoothstep(0.001, 0.005, inside))
    height = 0.005 * smoothstep(0, 0.011, inside) + 0.0003 * grain + 0.001 * stains
    write_material("masonry", colour, 0.85, height=height)

    half = (slice(None, None, 2),) * 2
    height = (0.0004 * grain + 0.002 * stains)[half]
    write_material("sandstone", (mottle * (0.8, 0.68, 0.5))[half], 0.8, height=height)
    write_material("rock", (mottle**3 * (0.5, 0.45, 0.4))[half], 0.9, height=height * 3)
    veins = np.exp(-5 * abs(noise(5, 256, 2, 2.4)))
    write_material("marble", mix((0.84, 0.8, 0.72), (0.72, 0.68, 0.61), veins), 0.45)
    write_material("terracotta", (mottle * (0.72, 0.35, 0.19))[::4, ::4], 0.75)


def write_nature() -> None:
    leaves, patches = noise(6, 256, 16, 3.5), noise(7, 256, 3, 2.5)
    share = 0.5 + 0.25 * leaves + 0.12 * patches
    write_material(
        "leaves", mix((0.08, 0.22, 0.08), (0.27, 0.46, 0.13), share), 0.9, height=0.004 * leaves
    )
    write_material("grass", mix((0.24, 0.4, 0.1), (0.42, 0.54, 0.17), share), 0.95)
    blossom = mix(
        (0.14, 0.33, 0.1), (0.86, 0.16, 0.46), smoothstep(-0.1, 0.4, leaves + patches / 2)
    )
    write_material("blossom", blossom, 0.9, height=0.004 * leaves)
    waves = noise(8, 256, 7, 3.2)
    write_material("sea", (0.0, 0.36, 0.55), 0.35, height=0.0014 * waves)
    write_material("water", (0.03, 0.45, 0.52), 0.08, height=0.001 * waves)
    write_material("haze", (0.3, 0.42, 0.52), 1, glow=(0.04, 0.08, 0.14))


def write_props() -> None:
    _, v = grid(256)
    grain = noise(9, 256, 30, 1.3, stretch=14)
    plank = smoothstep(0, 0.05, 0.5 - abs(v * 5 % 1 - 0.5))
    wood = mix((0.48, 0.29, 0.13), (0.7, 0.48, 0.25), 0.5 + 0.2 * grain)
    write_material(
        "wood", mix((0.16, 0.1, 0.05), wood, plank), 0.7, height=0.008 * plank + 0.0005 * grain
    )
    write_material(
        "copper", mix((0.1, 0.47, 0.46), (0.2, 0.6, 0.55), 0.5 + 0.25 * noise(10, 64, 4)), 0.4
    )
    write_material("gem", (0.0, 0.75, 0.8), 0.12, glow=(0.0, 0.3, 0.6))
    paints = ((0.75, 0.05, 0.06), (0.05, 0.25, 0.72), (0.95, 0.66, 0.08))
    metals = ((0.95, 0.95, 0.96), (1.0, 0.8, 0.4), (0.96, 0.6, 0.45))
    for percent, paint, metal in zip(ROUGHNESSES, paints, metals):
        write_material(f"paint_{percent}", paint, percent / 100)
        write_material(f"metal_{percent}", metal, percent / 100, 1)
    write_palette("palette", PALETTE["orange"][0])


def write_palette(name: str, paint: tuple[float, float, float]) -> None:
    """With this paint in place of the robot's orange."""
    swatches = PALETTE | {"orange": (paint, *PALETTE["orange"][1:])}
    colours, roughness, metallic, glow = (
        np.array(column, dtype=float)[None].repeat(8, axis=1) for column in zip(*swatches.values())
    )
    write_material(name, colours, roughness, metallic, glow=colours * glow[..., None])


def write_materials() -> None:
    write_stone()
    write_nature()
    write_props()
