"""What docs/evolution.md says must happen to one value. It shares no code with what it tests."""
import struct

from schema import (F32, F64, PATH, STRING, VALUE, Chars, Class, Duration, Enum, Fixed, Holder, Integer, Map,
                    Polymorphic, Sequence, Variant)

UNITS = {"milli": ("ms", 1000), "micro": ("us", 1)}


class Single(float):
    """Has been a C++ float, so JSON gives it with fewer digits."""

    def __eq__(self, other):
        return isinstance(other, (int, float)) and struct.pack("f", self) == struct.pack("f", other)

    __hash__ = float.__hash__


def is_number(kind):
    return isinstance(kind, Integer) or kind in (F32, F64)


def is_text(kind):
    return isinstance(kind, Chars) or kind in (STRING, PATH)


class Expectation:
    def __init__(self, value, old, new, has_untyped_scalars):
        self.has_untyped_scalars = has_untyped_scalars
        self.is_refused = False
        self.is_warned = False
        self.is_lost = False
        # A binary file names the type of its root.
        self.is_other_root = not new.answers_to(old.name)
        self.value = self.carry(value, old, new)

    def is_whole(self):
        return not (self.is_refused or self.is_lost or self.is_other_root)

    def refuse(self):
        self.is_refused = True

    def carry(self, value, old, new):
        if new == VALUE:
            return Single(value) if old == F32 else value
        if old == VALUE:
            return self.refuse()
        if isinstance(old, Holder) or isinstance(new, Holder):
            return self.carry_held(value, old, new)
        if isinstance(old, Duration) or isinstance(new, Duration):
            return self.carry_duration(value, old, new)
        if is_number(old) and is_number(new):
            return self.carry_number(value, old, new)
        if isinstance(old, Enum) and is_text(new):
            return self.carry_spelling(value, new)
        if is_number(old) and is_text(new) and self.has_untyped_scalars:
            return self.carry_spelling(value, new)
        if is_text(old) and is_text(new):
            return self.refuse() if isinstance(new, Chars) and len(value.encode()) >= new.size else value
        if isinstance(old, (Sequence, Fixed)) and isinstance(new, (Sequence, Fixed)):
            return self.carry_elements(value, old, new)
        if is_text(old) and isinstance(new, Enum):
            return self.carry_enum(value, old, new)
        if isinstance(old, Class) and isinstance(new, Polymorphic):
            return {"$typeName": new.base.name, "$context": self.carry(value, old, new.base)}
        ways = {Map: self.carry_map, Variant: self.carry_variant, Polymorphic: self.carry_pointer,
                Enum: self.carry_enum, Class: self.carry_class}
        if type(old) is type(new) and type(old) in ways:
            return ways[type(old)](value, old, new)
        return value if old == new else self.refuse()

    def carry_spelling(self, value, new):
        """It arrives as its text, which is not the value that was saved."""
        self.is_lost = True
        return self.carry(str(value), STRING, new)

    def carry_held(self, value, old, new):
        if value is None:
            return None if isinstance(new, Holder) else self.refuse()
        if isinstance(value, dict) and ("$id" in value or "$ref" in value):
            return value if new.kind == "shared_ptr" else self.refuse()
        return self.carry(value, *(each.held if isinstance(each, Holder) else each for each in (old, new)))

    def carry_duration(self, value, old, new):
        count, unit = Integer("i32"), isinstance(new, Duration) and UNITS[new.unit]
        if not isinstance(old, Duration):
            carried = self.carry(value, old, count)
            return None if self.is_refused else f"{carried}{unit[0]}"
        if is_text(new):
            return self.carry_spelling(value, new)
        if not unit:
            return self.refuse()
        scaled, rest = divmod(int(value[:-2]) * UNITS[old.unit][1], unit[1])
        return self.refuse() if rest else f"{self.carry(scaled, count, count)}{unit[0]}"

    def carry_number(self, value, old, new):
        if isinstance(new, Integer):
            low, high = new.range()
            return int(value) if value == int(value) and low <= value <= high else self.refuse()
        if new == F32 and abs(value) > F32.values[-1]:
            return self.refuse()
        rounded = struct.unpack("f", struct.pack("f", value))[0] if new == F32 else float(value)
        self.is_lost |= rounded != value
        return Single(rounded) if F32 in (old, new) else rounded

    def carry_elements(self, value, old, new):
        if isinstance(new, Fixed) and len(new.parts) != len(value):
            return self.refuse()
        parts = (each.parts if isinstance(each, Fixed) else [each.element] * len(value) for each in (old, new))
        elements = [self.carry(*row) for row in zip(value, *parts)]
        if new.kind in ("set", "multiset") and not self.is_refused:
            ordered = sorted(set(elements) if new.kind == "set" else elements)
            self.is_lost |= ordered != elements
            self.is_warned |= len(ordered) < len(elements)
            return ordered
        return elements

    def carry_map(self, value, old, new):
        pairs = []
        for key, held in old.to_pairs(value):
            if is_text(new.key) and not is_text(old.key) and old.is_object():
                key = self.carry_spelling(key, new.key)
            else:
                key = self.carry(key, old.key, new.key)
            pairs.append([key, self.carry(held, old.mapped, new.mapped)])
        if new.kind == "map" and len({key for key, _ in pairs}) < len(pairs):
            self.refuse()
        return new.from_pairs(pairs)

    def carry_typed(self, value, old_types, new_types):
        """None if no new type has the name."""
        name = value["$typeName"]
        old = next(each for each in old_types if each.name == name)
        matches = ([new for new in new_types if new.name == name or (isinstance(new, Class) and new.answers_to(name))]
                   or [new for new in new_types if is_number(old) and is_number(new) and
                       isinstance(old, Integer) == isinstance(new, Integer)])
        if len(matches) != 1:
            return None
        return {"$typeName": matches[0].name, "$context": self.carry(value["$context"], old, matches[0])}

    def carry_variant(self, value, old, new):
        return self.carry_typed(value, old.parts, new.parts) or self.refuse()

    def carry_pointer(self, value, old, new):
        carried = value and self.carry_typed(value, old.pointees(), new.pointees())
        if value is None or carried:
            return carried
        is_known = any(each.answers_to(value["$typeName"]) for each in new.module.classes())
        if is_known or new.pointer == "std::unique_ptr":
            return self.refuse()
        self.is_warned = self.is_lost = True
        return value

    def carry_enum(self, value, old, new):
        if "|" in value and not new.is_flags:
            return self.refuse()
        names = []
        for name in value.split("|"):
            successors = [each for each in new.enumerators if name and name in (each.name, each.alias)]
            self.is_warned |= not successors
            successors = successors or [each for each in new.enumerators if each.is_fallback]
            if not successors:
                return self.refuse()
            names.append(successors[0].name)
        return "|".join(names)

    def migrate(self, data, types, old, new):
        for part in new.hierarchy():
            saved = data.pop(new.version_key(part), 0)
            if saved > part.version or (saved < part.version and not part.migration):
                self.refuse()
            elif saved < part.version:
                source, target = part.migration
                data[target] = f"{saved}:{data.pop(source)}"
                types[target] = STRING

    def carry_class(self, value, old, new):
        data = dict(value)
        types = {each.name: each.type for each in old.saved_fields()}
        self.migrate(data, types, old, new)
        result = new.versions()
        for each in new.saved_fields():
            keys = [key for key in (each.name, each.alias) if key in data]
            if not keys and each.word == "Required":
                self.refuse()
            for overruled in keys[1:]:
                self.is_warned = self.is_lost = True
                del data[overruled]
            result[each.name] = self.carry(data.pop(keys[0]), types[keys[0]], each.type) if keys else each.default()
        transient = {each.name for each in new.all_fields() if each.word == "Transient"}
        for key, left in data.items():
            if new.keeps_extra() and key not in transient:
                result[key] = left
            else:
                self.is_warned = self.is_lost = True
        return result
