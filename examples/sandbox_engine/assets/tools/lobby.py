"""The lobby: a round plaza on an island of its own. Players face the gate, along +Y."""

from math import cos, radians, sin
from typing import Iterator

from buildings import ARCH_SPAN
from definitions import define, definition_url, round_solid, write_parts
from geometry import cylinder, lathe
from level import Placed, arcade, marker, objects_of, write_level, write_world
from props import BUNTING_LENGTH
from schema import typed

PLAZA_RADIUS = 8.0
RING_RADIUS = 7.0


def on_circle(radius: float, angle: float) -> tuple[float, float]:
    return radius * cos(radians(angle)), radius * sin(radians(angle))


def define_plaza() -> None:
    """It has twelve sides, as its solid does, and its top is at 0."""
    corner = PLAZA_RADIUS / cos(radians(15))
    rim = lathe([(corner, -0.2), (corner, 0.004), (corner - 0.35, 0.004)], 12)
    parts = write_parts(
        "plaza",
        tiles=cylinder(corner - 0.1, -0.2, 0, 12).turned("z", 15).mapped(4.8),
        marble=rim.turned("z", 15).faceted().mapped(3),
    )
    define("plaza", parts, round_solid(PLAZA_RADIUS, 0.2, (0, 0, -0.2)))


def plaza() -> Iterator[Placed]:
    yield Placed("island")
    for east, north, size in ((-260, 420, 80), (330, 380, 55), (400, -250, 70)):
        yield Placed("far_island", east, north, -3, east, size)
    yield Placed("plaza")
    yield Placed("fountain", -3.4, 1.6)
    yield Placed("sparks", -3.4, 1.6, 1.2)
    yield from arcade(-1.5 * ARCH_SPAN, 5.8, 0, 3)
    yield Placed("plinth", y=5.8)
    yield Placed("gem", y=5.8, z=1.7)
    for angle in (15, -15, -45, 165, 195, 225):
        yield Placed("column", *on_circle(RING_RADIUS, angle), heading=angle)
    for angle in (-45, -15, 165, 195):
        span = 2 * RING_RADIUS * sin(radians(15)) / BUNTING_LENGTH
        yield Placed("bunting", *on_circle(RING_RADIUS, angle), 2.9, angle + 105, span)
    yield Placed("ball", 2.6, 0.4, 0.4, 30)
    yield Placed("crate", 4.3, 2.6, 0.4, 25)
    yield Placed("crate", 3.4, 3.1, 0.4, 5)


def garden() -> Iterator[Placed]:
    for index, angle in enumerate((20, 42, 60, 120, 138, 160, 205, 250, 290, 335)):
        yield Placed("cypress", *on_circle(13, angle), -0.1, 70 * index, 1.1 + 0.15 * (index % 3))
    for index, angle in enumerate(range(0, 360, 20)):
        plant = "bush" if index % 3 == 0 else "flowers"
        yield Placed(plant, *on_circle(9.6, angle + 10), -0.1, angle + 100, 1.1)
    for x in (-1.6, 1.6):
        yield Placed("pot", x, 4.8, 0, 40 * x)


def write_lobby() -> None:
    define_plaza()
    rules = typed("WorldSettings", game_mode="Lobby", default_pawn=definition_url("player"))
    streamed = typed(
        "StreamingLevel", level_url=write_level("garden", objects_of(garden())), load_distance=30
    )
    starts = [
        marker(f"Start {number}", typed("PlayerStart"), (x, y, 0), 180)
        for number, (x, y) in enumerate(((0, -3), (1.6, -2), (-1.6, -2), (0.6, -0.8)), 1)
    ]
    objects = [marker("Rules", rules), marker("Garden", streamed), *starts, *objects_of(plaza())]
    write_world("lobby", "Lobby", write_level("lobby", objects))
