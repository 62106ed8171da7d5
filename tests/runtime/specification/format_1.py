"""A reader of the binary format that follows docs/binary-format.md and shares nothing with the
runtime. It gives the JSON that a value stands for, with each real number as a Decimal."""

import base64
import json
import math
import struct
from collections.abc import Callable
from decimal import Decimal
from typing import Any

import xxhash

MAGIC = bytes.fromhex("89 52 46 47 0D 0A 1A 0A")
INTEGERS = dict(zip(range(2, 10), "bhiqBHIQ"))
(BOOL, F32, F64, STRING, BYTES, VALUE, POINTER, OPTIONAL, LIST, ARRAY, TUPLE, MAP, PAIRS, VARIANT,
 ENUM, CLASS, DURATION) = (1, *range(10, 26))
SUFFIXES = {"1/1000000000": "ns", "1/1000000": "us", "1/1000": "ms", "1/1": "s", "60/1": "min",
            "3600/1": "h", "86400/1": "d"}

# A kind, then the parts of its description.
Type = tuple[Any, ...]


def require(holds: bool, problem: str) -> None:
    if not holds:
        raise ValueError(problem)


class Bytes:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def take(self, size: int) -> bytes:
        require(self.at + size <= len(self.data), "cut short")
        self.at += size
        return self.data[self.at - size:self.at]

    def number(self, code: str) -> Any:
        return struct.unpack("<" + code, self.take(struct.calcsize("<" + code)))[0]

    def varint(self) -> int:
        result = shift = 0
        while (byte := self.take(1)[0]) & 0x80:
            result |= (byte & 0x7F) << shift
            shift += 7
        return result | byte << shift

    def flag(self) -> bool:
        byte = self.take(1)[0]
        require(byte < 2, "no flag")
        return byte == 1

    def zero(self) -> None:
        require(self.take(1) == b"\0", "no zero byte")

    def text(self) -> str:
        return self.take(self.varint()).decode("utf-8", "surrogateescape")

    def each(self, read: Callable[[], Any]) -> list[Any]:
        return [read() for _ in range(self.varint())]

    def named(self, read: Callable[[], Any]) -> list[tuple[str, Any]]:
        return self.each(lambda: (self.text(), read()))

    def integer(self, kind: int) -> int:
        return int(self.flag() if kind == BOOL else self.number(INTEGERS[kind]))


def split_file(file: bytes) -> tuple[bytes, list[Type]]:
    """The message and the schema."""
    magic, version, message_size, schema_size, body_sum, header_sum = struct.unpack_from("<8sIIIQI", file)
    require(magic == MAGIC, "another format")
    require(header_sum == xxhash.xxh3_64_intdigest(file[:28]) & 0xFFFFFFFF, "damaged header")
    require(version in (1, 2), "another version")
    require(len(file) == 32 + message_size + schema_size, "wrong size")
    require(body_sum == xxhash.xxh3_64_intdigest(file[32:]), "damaged")
    schema = Bytes(file[32 + message_size:])
    types = schema.each(lambda: read_type(schema))
    require(schema.at == schema_size, "bytes after the schema")
    return file[32:32 + message_size], types


def read_type(data: Bytes) -> Type:
    kind = data.number("B")
    if kind in (OPTIONAL, LIST):
        return kind, data.varint()
    if kind in (ARRAY, MAP, PAIRS):
        return kind, data.varint(), data.varint()
    if kind == TUPLE:
        return kind, data.each(data.varint)
    if kind == VARIANT:
        return kind, data.named(data.varint)
    if kind == ENUM:
        name, number = data.text(), data.number("B")
        return kind, name, number, data.flag(), data.named(lambda: data.integer(number))
    if kind == CLASS:
        return kind, data.text(), data.flag(), data.named(data.varint), data.named(data.varint)
    if kind == DURATION:
        return kind, data.varint(), data.text()
    require(BOOL <= kind <= POINTER, "unknown kind")
    return (kind,)


def real(value: float, code: str) -> Decimal | str:
    if not math.isfinite(value):
        return json.dumps(value)
    texts = (f"{value:.{digits}e}" for digits in range(17))
    return next(Decimal(text) for text in texts
                if struct.pack(code, float(text)) == struct.pack(code, value))


def enum(number: int, is_flags: bool, enumerators: list[tuple[str, int]]) -> int | str:
    for name, bits in enumerators:
        if bits == number:
            return name
    names, rest = [], number
    for name, bits in enumerators:
        if is_flags and bits & number == bits and bits & rest:
            names.append(name)
            rest &= ~bits
    return "|".join(names + [str(rest)] * (rest != 0)) if names else number


class Message(Bytes):
    def __init__(self, data: bytes, types: list[Type]) -> None:
        super().__init__(data)
        self.types = types
        self.root, options = divmod(self.varint(), 4)
        self.has_masks = bool(options & 2)
        self.directory: tuple[int, ...] = ()
        if options & 1:
            count = int.from_bytes(data[-4:], "little")
            self.data = data[:-4 * (count + 1)]
            self.directory = struct.unpack_from(f"<{count}I", data, len(self.data))
        self.ids = {offset: n for n, offset in enumerate(sorted(filter(None, self.directory)), 1)}

    def value(self, number: int) -> Any:
        match self.types[number]:
            case (kind,):
                return self.plain(kind)
            case (kind, inner) if kind == OPTIONAL:
                return self.value(inner) if self.flag() else None
            case (kind, element) if kind == LIST:
                return self.each(lambda: self.value(element))
            case (kind, element, length) if kind == ARRAY:
                return self.fixed([element] * length)
            case (kind, elements) if kind == TUPLE:
                return self.fixed(elements)
            case (kind, key, mapped) if kind == PAIRS:
                return self.each(lambda: self.fixed([key, mapped]))
            case (kind, key, mapped) if kind == MAP:
                pairs = self.each(lambda: (str(self.value(key)), self.value(mapped)))
                return {"$" * text.startswith("$") + text: value for text, value in pairs}
            case (kind, alternatives) if kind == VARIANT:
                name, alternative = alternatives[self.varint()]
                return {"$typeName": name, "$context": self.value(alternative)}
            case (kind, _, underlying, is_flags, enumerators) if kind == ENUM:
                return enum(self.integer(underlying), is_flags, enumerators)
            case (kind, _, has_extra, versions, fields) if kind == CLASS:
                present = self.present(fields)
                members = versions + [(name, self.value(field)) for name, field in present]
                return dict(members + (self.named(self.tree) if has_extra else []))
            case (kind, count, unit) if kind == DURATION:
                amount = self.value(count)
                suffix = SUFFIXES.get(unit, f"[{unit.removesuffix('/1')}]s")
                return amount if isinstance(amount, str) else f"{amount}{suffix}"

    def plain(self, kind: int) -> Any:
        if kind in INTEGERS:
            return self.integer(kind)
        readers: dict[int, Callable[[], Any]] = {
            BOOL: self.flag,
            F32: lambda: real(self.number("f"), "f"),
            F64: lambda: real(self.number("d"), "d"),
            STRING: self.text,
            BYTES: lambda: base64.b64encode(self.take(self.varint())).decode(),
            VALUE: self.tree,
            POINTER: self.pointer,
        }
        return readers[kind]()

    def fixed(self, elements: list[int]) -> list[Any]:
        if not elements:
            self.zero()
        return [self.value(element) for element in elements]

    def present(self, fields: list[tuple[str, int]]) -> list[tuple[str, int]]:
        if not fields:
            self.zero()
        if not self.has_masks:
            return fields
        mask = int.from_bytes(self.take((len(fields) + 7) // 8), "little")
        return [field for bit, field in enumerate(fields) if mask >> bit & 1]

    def pointer(self) -> Any:
        offset, first = self.at, self.number("B")
        require(first <= 4, "no pointer")
        if first == 0:
            return None
        if first >= 3:
            target = self.directory[self.varint() - 1]
            return {"$ref": self.ids[target]} | ({"$owner": True} if first == 4 else {}) if target else None
        record: dict[str, Any] = {"$id": self.ids[offset]} if first == 2 else {}
        number, is_named = divmod(self.varint(), 2)
        end = self.number("I") + self.at
        if is_named:
            kind, *description = self.types[number]
            record["$typeName"] = self.text() if kind == VALUE else description[0]
        value = self.value(number)
        further = []
        while first == 2 and self.at < end:
            further.append(self.pointer())
        require(self.at == end, "a record of the wrong size")
        wrapper = record | {"$context": value} | ({"$objects": further} if further else {})
        return wrapper if record else value

    def tree(self) -> Any:
        readers: list[Callable[[], Any]] = [
            lambda: None, lambda: False, lambda: True, lambda: Decimal(self.text()), self.text,
            lambda: self.each(self.tree), lambda: dict(self.named(self.tree)), self.pointer]
        return readers[self.number("B")]()


def read_message(data: bytes, types: list[Type]) -> Any:
    message = Message(data, types)
    value = message.value(message.root)
    require(message.at == len(message.data), "bytes after the value")
    return value
