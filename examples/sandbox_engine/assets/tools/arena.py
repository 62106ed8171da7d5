"""What the game in ../../game needs."""

from files import write_json
from geometry import lathe, write_obj
from materials import write_material, write_palette

# As in contestant.cpp.
COLOURS = (0xF25C0F, 0x1F7AF2, 0x2EB838, 0xB83DE6, 0xFAD11A, 0xF24D8C)


def write_arena() -> None:
    for number, colour in enumerate(COLOURS):
        red, green, blue = (byte / 255 for byte in colour.to_bytes(3, "big"))
        write_palette(f"palette_{number}", (red, green, blue))
    write_material("gold", (1.0, 0.68, 0.12), 0.3, 0.6, glow=(0.36, 0.18, 0.0))
    face = [(0.3, 0.045), (0.24, 0.045), (0.22, 0.02), (0.1, 0.02), (0, 0.05)]
    coin = lathe([(radius, -z) for radius, z in reversed(face)] + face, 24)
    write_obj("asset/mesh/coin.obj", coin.turned("x", 90).moved(z=0.7).painted((0, 0)))
    write_json("asset/config/engine.json", {"game_instance": "Party"})
