"""Where everything stands. The stairs lead along +Y to the temple."""

from collections import Counter
from math import atan2, cos, degrees, radians, sin
from typing import Iterable, Iterator, NamedTuple

from buildings import ARCH_SPAN, TERRACE_HEIGHT
from definitions import definition_url
from files import write_json
from materials import ROUGHNESSES
from schema import Json, Vector, transform, typed

TEMPLE_Y = 8.9


class Placed(NamedTuple):
    definition: str
    x: float = 0
    y: float = 0
    z: float = 0
    heading: float = 0
    scale: float = 1


def arcade(x: float, y: float, heading: float, arches: int) -> Iterator[Placed]:
    for half_spans in range(2 * arches + 1):
        along = half_spans * ARCH_SPAN / 2
        at = (x + along * cos(radians(heading)), y + along * sin(radians(heading)))
        yield Placed("arch" if half_spans % 2 else "pier", *at, heading=heading)


def buildings() -> Iterator[Placed]:
    yield Placed("court")
    yield Placed("terrace", y=8.85)
    yield Placed("stairs", y=4)
    yield Placed("temple", y=TEMPLE_Y, z=TERRACE_HEIGHT)
    for angle in (22.5 + 45 * index for index in range(8)):
        x, y = 2.3 * cos(radians(angle)), TEMPLE_Y + 2.3 * sin(radians(angle))
        yield Placed("column", x, y, TERRACE_HEIGHT + 0.3, angle)
    yield Placed("gem", y=TEMPLE_Y, z=TERRACE_HEIGHT + 2.1)
    yield from arcade(-9, -7.6, 90, 5)
    yield from arcade(9, -1.2, 90, 3)
    yield from (Placed("stump", 9, y) for y in (-4.4, -10.8))
    yield Placed("column", 9, -7.6)
    yield Placed("fountain", -4.3, -2.6)
    yield Placed("sparks", -4.3, -2.6, 1.2)
    for x in (-6, 6):
        yield Placed("column", x, 4.6, TERRACE_HEIGHT)
        heading = degrees(atan2(TEMPLE_Y - 1.5 - 4.6, x / 3 - x))
        yield Placed("bunting", x, 4.6, TERRACE_HEIGHT + 3.2, heading, 0.68)


def playthings() -> Iterator[Placed]:
    for index, percent in enumerate(ROUGHNESSES):
        for finish, x, y in (
            ("metal", 2.7 + 1.15 * index, -1.4 - 0.5 * index),
            ("paint", -3.9 - 1.1 * index, 3.2),
        ):
            yield Placed("plinth", x, y)
            yield Placed(f"sphere_{finish}_{percent}", x, y, 1.1)
    # Each is one jump above the last, and the terrace is one above them.
    yield Placed("block", 4.4, 1.6, -0.6, 12, 1.1)
    yield Placed("block", 5.6, 3.1, 0, -6)
    yield Placed("crate", 5.5, -4.4, 0.4, 20)
    yield Placed("crate", 6.45, -4.2, 0.4, 8)
    yield Placed("crate", 5.95, -4.3, 1.2, 40)
    yield Placed("crate", -6.6, -5.6, 0.4, 30)
    yield Placed("ball", 3.0, -6.2, 0.4)
    yield Placed("ball", -1.5, -0.8, 0.4, 70)
    yield Placed("capsule", -2.2, -6.4, 0.25, -50)


def nature() -> Iterator[Placed]:
    yield Placed("island")
    for east, north, size in ((-330, 330, 90), (-420, 200, 50), (260, 480, 70), (300, -400, 80)):
        yield Placed("far_island", east, north, -3, east, size)
    trees = [
        (-12, 12, 1.3),
        (-8.5, 15.6, 1.55),
        (-5.8, 16.2, 1.25),
        (5.6, 16, 1.5),
        (8.4, 15.5, 1.25),
    ]
    trees += [(12, 10, 1.35), (12.5, 4, 1.1), (12.5, -9, 1.2), (-4, -16.5, 1.2), (1, -17, 1.4)]
    for index, (x, y, scale) in enumerate(trees):
        yield Placed("cypress", x, y, 0, 70 * index, scale)
    for x in (-2.35, 2.35):
        yield Placed("pot", x, 1.5, 0.9, 40 * x)
        yield Placed("pot", x, 3.4, 1.6, 90 * x)
        yield Placed("bush", 2 * x, 6.4, TERRACE_HEIGHT, 9 * x)
        yield Placed("flowers", 3.25 * x, 4.2, 0, 20 * x, 1.1)
        yield Placed("bush", 3.6 * x, -12.6, 0, 10 * x)
    yield Placed("bush", -8.2, -1.4, 0, 80)


def marker(name: str, component: Json, position: Vector = (0, 0, 0), heading: float = 0) -> Json:
    """An object with no definition."""
    placement = typed("TransformComponent", transform=transform(position, heading))
    return {"name": name, "instanced_components": [placement, component]}


def objects_of(things: Iterable[Placed]) -> list[Json]:
    placed = list(things)
    totals = Counter(thing.definition for thing in placed)
    seen: Counter[str] = Counter()
    objects: list[Json] = []
    for definition, x, y, z, heading, scale in placed:
        seen[definition] += 1
        name = definition.replace("_", " ").capitalize()
        placement = typed("TransformComponent", transform=transform((x, y, z), heading, scale))
        objects.append(
            {
                "name": f"{name} {seen[definition]}" if totals[definition] > 1 else name,
                "definition": definition_url(definition),
                "instanced_components": [placement],
            }
        )
    return objects


def write_level(name: str, objects: list[Json], character: str = "") -> str:
    level = {"gravity": {"x": 0, "y": 0, "z": -15}, "character_name": character, "objects": objects}
    return write_json(f"asset/level/{name}.level.json", level)


def write_world(name: str, title: str, level_url: str) -> None:
    world = {"name": title, "level_urls": [level_url], "default_level_url": level_url}
    write_json(f"asset/world/{name}.world.json", world)


def write_courtyard() -> None:
    placed = [Placed("player", 0.9, -7.2, 0, 187), *buildings(), *playthings(), *nature()]
    write_world("hello", "Courtyard", write_level("courtyard", objects_of(placed), "Player"))
