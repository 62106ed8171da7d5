"""The sky's cube maps, and the two files of global settings."""

import numpy as np

from fields import grid, mix, noise, sample, smoothstep, unit
from files import Array, to_srgb, write_hdr, write_image, write_json
from schema import vector

TOWARDS_SUN = (-0.8, -0.36, 0.5)
FACES = [f"{sign}_{axis}" for axis in "xzy" for sign in ("positive", "negative")]


def cube_points(side: int) -> Array:
    """The centres of the pixels of a cube with sides of 2, in the order of FACES."""
    s, t = (2 * axis - 1 for axis in grid(side))
    one = np.ones_like(s)
    faces = [(one, -s, -t), (-one, s, -t), (s, t, one), (s, -t, -one), (s, one, -t), (-s, -one, -t)]
    return np.stack([np.stack(face, axis=-1) for face in faces])


def add_clouds(sky: Array, direction: Array) -> Array:
    """Heaps of cloud, as slices that shrink as they rise. Those behind are painted first."""
    field = noise(21, 512, 5, 1.95)
    x, y, z = direction.T
    clouds = sky
    for rise in np.linspace(1, 0, 20):
        reach = 0.085 * (1 + 0.2 * rise) / (z + 0.22)
        u, v = x * reach, y * reach
        density = sample(field, u, v) - 0.75 - 1.3 * rise**2
        sunward = sample(field, u + 0.006 * TOWARDS_SUN[0], v + 0.006 * TOWARDS_SUN[1])
        lit = 0.3 + 1.3 * rise + 0.5 * (sample(field, u, v) - sunward) - 0.25 * density
        colour = mix((0.36, 0.43, 0.58), (1.0, 0.96, 0.9), lit)
        clouds = mix(clouds, colour, 0.4 * smoothstep(0, 0.3, density))
    return mix(sky, clouds, smoothstep(0.0, 0.14, z))


def light_from(direction: Array) -> Array:
    z = direction[..., 2]
    horizon = (0.42, 0.58, 0.74)
    sky = mix((0.008, 0.055, 0.3), (0.04, 0.2, 0.6), np.exp(-3 * abs(z)))
    sky = mix(sky, horizon, np.exp(-11 * abs(z)))
    sky[z > 0] = add_clouds(sky[z > 0], direction[z > 0])
    # Below the horizon is what things on the island see there: the sea, then sunlit stone.
    sky = mix(sky, (0.04, 0.17, 0.3), smoothstep(0.01, 0.04, -z))
    sky = mix(sky, (0.2, 0.135, 0.085), smoothstep(0.04, 0.14, -z))
    from_sun = np.arccos(np.clip(direction @ unit(np.array(TOWARDS_SUN)), -1, 1))
    sky = mix(sky, (1.0, 0.93, 0.78), np.exp(-7 * from_sun))
    return mix(sky, (14.0, 12.0, 9.0), 1 - smoothstep(0.02, 0.035, from_sun))


def irradiance_of(light: Array, side: int) -> Array:
    coarse = light.reshape(6, 16, -1, 16, light.shape[1] // 16, 3).mean(axis=(2, 4)).reshape(-1, 3)
    points = cube_points(16).reshape(-1, 3)
    solid_angles = (2 / 16) ** 2 / np.linalg.norm(points, axis=1) ** 3
    facing = np.maximum(unit(cube_points(side)) @ unit(points).T, 0)
    return np.asarray(facing * solid_angles @ coarse / np.pi)


def write_sky_face(name: str, light: Array) -> str:
    """Only the sun needs HDR, which takes ten times the room."""
    if light.max() > 1.001:
        return write_hdr(f"asset/sky/sky_{name}.hdr", light)
    return write_image(f"asset/sky/sky_{name}.jpg", to_srgb(light), quality=96)


def write_globals() -> None:
    light = light_from(unit(cube_points(512)))
    write_json(
        "asset/global/rendering.global.json",
        {
            "enable_fxaa": True,
            "skybox_irradiance_map": {
                f"{name}_map": write_hdr(f"asset/sky/irradiance_{name}.hdr", face)
                for name, face in zip(FACES, irradiance_of(light, 16))
            },
            "skybox_specular_map": {
                f"{name}_map": write_sky_face(name, face) for name, face in zip(FACES, light)
            },
            "ambient_light": {"r": 0, "g": 0, "b": 0},
            "directional_light": {
                "direction": vector(TOWARDS_SUN),
                "color": {"r": 5.0, "g": 3.9, "b": 2.6},
            },
            "camera_config": {
                "pose": {
                    "position": vector((6, -12, 6.5)),
                    "target": vector((0, 1, 1)),
                    "up": vector((0, 0, 1)),
                },
                "aspect": {"x": 16, "y": 9},
                "z_near": 0.1,
                "z_far": 1000,
            },
        },
    )
    u, v = grid(32)
    spark = mix((1, 1, 1), (0, 0, 0), smoothstep(0.1, 0.5, np.hypot(u - 0.5, v - 0.5)))
    write_json(
        "asset/global/particle.global.json",
        {
            "emit_gap": 2,
            "emit_count": 20,
            "time_step": 0.016667,
            "gravity": vector((0, 0, -4)),
            "particle_billboard_texture_path": write_image("asset/texture/spark.png", spark),
        },
    )
