"""Writes files under the assets' root. Each function returns the URL that it wrote."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image  # type: ignore[import]

Array = NDArray[np.float64]
ROOT = Path(__file__).resolve().parent.parent


def path_of(url: str) -> Path:
    path = ROOT / url
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def short(number: float, digits: int = 4) -> float:
    rounded = round(float(number), digits)
    return int(rounded) if rounded.is_integer() else rounded


def lay_out(value: object, indent: str, width: int) -> str:
    """JSON in which whatever fits on a line is on one."""
    line = json.dumps(value)
    inner = indent + "  "
    if len(line) + len(indent) > width and isinstance(value, dict):
        items = [f"{inner}{json.dumps(k)}: {lay_out(v, inner, width)}" for k, v in value.items()]
        return "{\n" + ",\n".join(items) + f"\n{indent}}}"
    if len(line) + len(indent) > width and isinstance(value, list):
        items = [inner + lay_out(item, inner, width) for item in value]
        return "[\n" + ",\n".join(items) + f"\n{indent}]"
    return line


def write_json(url: str, value: object) -> str:
    path_of(url).write_text(lay_out(value, "", 110) + "\n")
    return url


def write_bulk_json(url: str, value: object) -> str:
    """For long lists of numbers, which nobody reads."""
    path_of(url).write_text(json.dumps(value, separators=(",", ":")) + "\n")
    return url


def to_srgb(linear: Array) -> Array:
    return np.where(linear < 0.0031308, linear * 12.92, 1.055 * np.abs(linear) ** (1 / 2.4) - 0.055)


def write_image(url: str, pixels: Array, quality: int = 88) -> str:
    """Takes RGB from 0 to 1."""
    image = Image.fromarray(np.round(np.clip(pixels, 0, 1) * 255).astype(np.uint8))
    image.save(path_of(url), quality=quality, subsampling=0)
    return url


def pack_runs(channel: bytes) -> bytes:
    packed = bytearray()
    at = 0
    while at < len(channel):
        ahead = channel[at : at + 127]
        run = len(ahead) - len(ahead.lstrip(ahead[:1]))
        if run >= 3:
            packed += bytes([128 + run, ahead[0]])
        else:
            repeats = (
                i for i in range(1, len(ahead) - 2) if ahead[i] == ahead[i + 1] == ahead[i + 2]
            )
            run = next(repeats, len(ahead))
            packed += bytes([run]) + ahead[:run]
        at += run
    return bytes(packed)


def write_hdr(url: str, light: Array) -> str:
    """Radiance's format: three mantissas that share an exponent, run-length coded by channel."""
    height, width, _ = light.shape
    _, exponent = np.frexp(light.max(axis=2, keepdims=True))
    mantissas = np.minimum(np.round(np.ldexp(light, 8 - exponent)), 255)
    pixels = np.concatenate([mantissas, exponent + 128], axis=2).astype(np.uint8)
    with path_of(url).open("wb") as file:
        file.write(f"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {height} +X {width}\n".encode())
        for row in pixels:
            file.write(bytes([2, 2]) + width.to_bytes(2, "big"))
            file.writelines(pack_runs(channel.tobytes()) for channel in row.T)
    return url
