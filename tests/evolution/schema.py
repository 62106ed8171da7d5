"""C++ types: each has its spelling, its default, and samples that reach its extremes, as JSON."""
from dataclasses import dataclass, field
from typing import Any


def side_by_side(columns):
    """Rows in which every value of every column appears."""
    count = max(map(len, columns), default=1)
    return [[column[row % len(column)] for column in columns] for row in range(count)]


def words(*items):
    return ", ".join(item for item in items if item)


def alias_word(alias):
    return f'Alias:"{alias}"' if alias else ""


def meta(text):
    return f"META({text}) " if text else ""


class Type:
    def declare(self, name):
        return f"{self.cpp()} {name}"

    def default(self):
        return self.samples()[0]


@dataclass
class Plain(Type):
    """Its first sample is its default."""
    spelling: str
    name: str
    values: list

    def cpp(self):
        return self.spelling

    def samples(self):
        return self.values


@dataclass
class Integer(Type):
    name: str
    width: int = 0  # of a bit-field

    def cpp(self):
        return f"std::{'u' * (self.name[0] == 'u')}int{self.name[1:]}_t"

    def declare(self, name):
        return f"{self.cpp()} {name}" + (f" : {self.width}" if self.width else "")

    def range(self):
        bits = self.width or int(self.name[1:])
        return (0, 2**bits - 1) if self.name[0] == "u" else (-2**(bits - 1), 2**(bits - 1) - 1)

    def samples(self):
        return sorted({0, *self.range()}, key=abs)


@dataclass
class Chars(Type):
    size: int

    def declare(self, name):
        return f"char {name}[{self.size}]"

    def samples(self):
        return ["", "x" * (self.size - 1)]


@dataclass
class Duration(Type):
    unit: str

    def cpp(self):
        return f"std::chrono::duration<int, std::{self.unit}>"

    def samples(self):
        return [f"{count}{'ms' if self.unit == 'milli' else 'us'}" for count in (0, 1500, 2**31 - 1)]


BOOL = Plain("bool", "bool", [False, True])
F32 = Plain("float", "f32", [0.0, -1.25, 3.4028234663852886e38])
F64 = Plain("double", "f64", [0.0, 0.1, 1.7976931348623157e308])
STRING = Plain("std::string", "string", ["", "a rather long text, größer"])
PATH = Plain("std::filesystem::path", "path", ["", "levels/one.json"])
BYTES = Plain("std::vector<std::byte>", "list<byte>", ["", "AP8="])
VALUE = Plain("reflgen::Value", "value", [None, {"any": [1, "thing"]}])


@dataclass
class Sequence(Type):
    kind: str  # vector, deque, set or multiset
    element: Any

    def cpp(self):
        return f"std::{self.kind}<{self.element.cpp()}>"

    def samples(self):
        values = self.element.samples()
        if self.kind == "set":
            return [[], sorted(values)]
        repeated = values + values[:1]
        if isinstance(self.element, Holder) and self.element.kind == "shared_ptr":
            return [[], repeated, [{"$id": 1, "$context": values[1]}, {"$ref": 1}]]
        return [[], sorted(repeated) if self.kind == "multiset" else repeated]


@dataclass
class Fixed(Type):
    kind: str  # array or tuple
    parts: list

    def cpp(self):
        if self.kind == "array":
            return f"std::array<{self.parts[0].cpp()}, {len(self.parts)}>"
        return f"std::tuple<{words(*(part.cpp() for part in self.parts))}>"

    def samples(self):
        return side_by_side([part.samples() for part in self.parts])

    def default(self):
        return [part.default() for part in self.parts]


@dataclass
class Map(Type):
    key: Any
    mapped: Any
    kind: str = "map"

    def cpp(self):
        return f"std::{self.kind}<{self.key.cpp()}, {self.mapped.cpp()}>"

    def is_object(self):
        return self.kind == "map" and self.key not in (BOOL, F32, F64)

    def from_pairs(self, pairs):
        return {str(key): value for key, value in pairs} if self.is_object() else pairs

    def to_pairs(self, value):
        if not self.is_object():
            return value
        return [[int(key) if isinstance(self.key, Integer) else key, held] for key, held in value.items()]

    def samples(self):
        rows = side_by_side([self.key.samples(), self.mapped.samples()])
        copies = 2 if self.kind == "multimap" else 1
        all_keys = [rows] if isinstance(self.key, Enum) else []
        return [self.from_pairs(pairs) for pairs in [[]] + [[row] * copies for row in rows] + all_keys]


@dataclass
class Holder(Type):
    kind: str  # optional, unique_ptr or shared_ptr
    held: Any

    def cpp(self):
        return f"std::{self.kind}<{self.held.cpp()}>"

    def samples(self):
        return [None] + self.held.samples()


def typed(types):
    return [{"$typeName": each.name, "$context": value} for each in types for value in each.samples()]


@dataclass
class Variant(Type):
    parts: list

    def cpp(self):
        return f"std::variant<{words(*(part.cpp() for part in self.parts))}>"

    def samples(self):
        return typed(self.parts)

    def default(self):
        return {"$typeName": self.parts[0].name, "$context": self.parts[0].default()}


@dataclass
class Polymorphic(Type):
    pointer: str  # reflgen::Ptr, std::unique_ptr or reflgen::Object
    base: Any
    module: Any = field(repr=False)

    def cpp(self):
        return self.pointer if self.base is None else f"{self.pointer}<{self.base.cpp()}>"

    def pointees(self):
        """An Object could hold the class that holds it too, which would never end."""
        return [each for each in self.module.classes() if each.role != "Root" and
                (self.base is None or self.base in each.hierarchy())]

    def samples(self):
        return [None] + typed(self.pointees())


@dataclass(eq=False)
class Declared(Type):
    """`role` tells which type of the other side it is, whatever its name."""
    role: str
    scope: str
    short_name: str = ""
    alias: str = ""

    def cpp(self):
        return self.short_name or self.role

    @property
    def name(self):
        return f"{self.scope}::{self.cpp()}"

    def answers_to(self, name):
        return name in (self.name, f"{self.scope}::{self.alias}")


@dataclass
class Enumerator:
    name: str
    value: int
    alias: str = ""
    is_fallback: bool = False


@dataclass(eq=False)
class Enum(Declared):
    enumerators: list = field(default_factory=list)
    underlying: str = "int"
    is_flags: bool = False

    def definition(self):
        items = (f"{each.name} {meta(words(alias_word(each.alias), 'Fallback' * each.is_fallback))}= {each.value}"
                 for each in self.enumerators)
        return (f"enum class {meta(words('Flags' * self.is_flags, alias_word(self.alias)))}{self.cpp()} "
                f": {self.underlying} {{ {words(*items)} }};")

    def samples(self):
        names = [each.name for each in self.enumerators]
        return names + ["|".join(names)] * self.is_flags

    def default(self):
        return next((each.name for each in self.enumerators if each.value == 0), 0)


@dataclass
class Field:
    name: str
    type: Any
    alias: str = ""
    word: str = ""  # Required or Transient
    initial: Any = None

    def default(self):
        return self.type.default() if self.initial is None else self.initial

    def definition(self):
        return (f"{meta(words(self.word, alias_word(self.alias)))}{self.type.declare(self.name)} "
                f"{{{'' if self.initial is None else self.initial}}};")


@dataclass(eq=False)
class Class(Declared):
    fields: list = field(default_factory=list)
    base: Any = None
    is_virtual: bool = False
    has_extra: bool = False
    version: int = 0
    # Its Migrate moves the first key's number into the second, as text, behind the old version.
    migration: tuple = ()

    def hierarchy(self):
        return (self.base.hierarchy() if self.base else []) + [self]

    def all_fields(self):
        return [each for part in self.hierarchy() for each in part.fields]

    def saved_fields(self):
        return [each for each in self.all_fields() if each.word != "Transient"]

    def keeps_extra(self):
        return any(part.has_extra for part in self.hierarchy())

    def version_key(self, part):
        return "$version" if part is self else f"$version:{part.name}"

    def versions(self):
        return {self.version_key(part): part.version for part in self.hierarchy() if part.version}

    def definition(self):
        lines = [each.definition() for each in self.fields]
        lines += ["reflgen::Extra extra;"] * self.has_extra
        lines += [f"virtual ~{self.cpp()}() = default;"] * self.is_virtual
        if self.migration:
            old, new = self.migration
            lines.append(
                "META(Migrate) static void migrate(reflgen::Value& data, int version) { "
                f'data.set("{new}", std::to_string(version) + ":" + std::to_string(*data.find("{old}")->as_int())); '
                f'data.erase("{old}"); }}')
        head = words(self.cpp(), alias_word(self.alias), f"Version:{self.version}" * (self.version > 0))
        base = f" : {self.base.cpp()}" if self.base else ""
        return f"STRUCT({head}){base} {{\n" + "".join(f"    {line}\n" for line in lines) + "};"

    def samples(self):
        fields = self.saved_fields()
        stray = {"stray": [1, "two"]} if self.keeps_extra() else {}
        return [{**self.versions(), **{each.name: value for each, value in zip(fields, row)}, **stray}
                for row in side_by_side([each.type.samples() for each in fields])]

    def default(self):
        return {**self.versions(), **{each.name: each.default() for each in self.saved_fields()}}


@dataclass(eq=False)
class Module:
    """One side of one case: a namespace."""
    scope: str
    types: list = field(default_factory=list)

    def add(self, kind, role, **rest):
        """Before the others, which may then use it."""
        self.types.insert(0, kind(role, self.scope, **rest))
        return self.types[0]

    def find(self, role):
        return next((each for each in self.types if each.role == role), None)

    def classes(self):
        return [each for each in self.types if isinstance(each, Class)]

    def definition(self):
        return f"namespace {self.scope} {{\n" + "\n".join(each.definition() for each in self.types) + "\n}\n"
