"""The cases: each is one namespace before and after a change. Every kind of change is in each run;
the seed picks the types, where they lie, and what else changes beside them."""
import copy
import random
from dataclasses import dataclass

from schema import (BOOL, BYTES, F32, F64, PATH, STRING, VALUE, Chars, Class, Duration, Enum, Enumerator, Field,
                    Fixed, Holder, Integer, Map, Module, Polymorphic, Sequence, Variant)

INTEGERS = [Integer(sign + bits) for sign in "iu" for bits in ("8", "16", "32", "64")]
I8, I16, I32, I64, U8, U16, U32, U64 = INTEGERS
SCALARS = INTEGERS + [BOOL, F32, F64, STRING]


@dataclass
class Case:
    title: str
    before: Module
    after: Module


def vector(element):
    return Sequence("vector", element)


def type_pairs(dice):
    """Each is tried in both directions."""
    narrow, wide = dice.choice([(I8, I16), (U8, I32), (U16, U64), (I32, I64)])
    scalar = dice.choice(SCALARS)
    pairs = [(dice.choice(INTEGERS), dice.choice(INTEGERS + [F32, F64])) for _ in range(4)] + [
        (narrow, wide), (I32, U32), (I16, F32), (I32, F32), (U32, F64), (I64, F64), (F32, F64),
        (BOOL, U8), (I32, STRING), (STRING, PATH), (Duration("milli"), Duration("micro")),
        (Duration("milli"), I64),
    ]
    wrapped = []
    for old, new in pairs:
        wrap = dice.choice([lambda each: each] * 3 + [vector, lambda each: Holder("optional", each),
                                                      lambda each: Map(STRING, each)])
        wrapped.append((wrap(old), wrap(new)))
    return wrapped + [
        (Integer("u32", dice.randrange(1, 9)), dice.choice([U8, Integer("u32", 9)])),
        (Integer("i32", 5), Integer("u32", 5)),
        (Chars(4), dice.choice([Chars(5), STRING])),
        (scalar, VALUE),
        (scalar, Holder(dice.choice(["optional", "unique_ptr"]), scalar)),
        (Holder("optional", narrow), Holder("unique_ptr", wide)),
        (vector(Holder("unique_ptr", I32)), vector(Holder("shared_ptr", I32))),
        (narrow, vector(narrow)),
        (vector(narrow), Sequence("deque", wide)),
        (Sequence("set", narrow), dice.choice([vector(wide), Sequence("multiset", narrow)])),
        (Fixed("array", [narrow] * 2), dice.choice([vector(wide), Fixed("array", [narrow] * 3)])),
        (Fixed("array", [narrow] * 2), Fixed("tuple", [wide, narrow])),
        (BYTES, vector(U8)),
        (Map(narrow, STRING), Map(wide, STRING)),
        (Map(I16, BOOL), dice.choice([Map(F32, BOOL), Map(I16, BOOL, "multimap")])),
        (Map(I16, BOOL), Map(STRING, BOOL)),
        (Variant([I32, STRING]), Variant([STRING, F32, I32])),
        (Variant([narrow, BOOL]), Variant([wide, BOOL])),
    ]


# Each change below gets the class Part of both sides, and the two modules.

def add_field(dice, old, new, *_):
    new.fields.append(Field("added", dice.choice(INTEGERS), initial=50))


def add_required_field(dice, old, new, *_):
    new.fields.append(Field("needed", dice.choice(SCALARS), word="Required"))


def require_field(dice, old, new, *_):
    old.fields.append(Field("wanted", I32))
    new.fields.append(Field("wanted", I32, word="Required"))


def remove_field_with_extra(dice, old, new, *_):
    old.fields.append(Field("removed", dice.choice([I64, STRING, vector(U8)])))
    old.has_extra = dice.random() < 0.5
    new.has_extra = True


def make_transient(dice, old, new, *_):
    old.fields.append(Field("cache", I32))
    new.fields.append(Field("cache", I32, word="Transient"))
    old.has_extra = new.has_extra = True


def rename_field(dice, old, new, *_):
    old.fields.append(Field("hp", I16))
    new.fields.append(Field("health", I16))


def rename_field_with_alias(dice, old, new, *_):
    old.fields += [Field("hit_points", I32), Field("loot", vector(STRING)), Field("age", U8)]
    new.fields += [Field("age", U8), Field("mana", I32, initial=50), Field("life", I32, "hit_points"),
                   Field("loot", vector(STRING))]


def merge_fields(dice, old, new, *_):
    old.fields += [Field("left", I32), Field("right", I32)]
    new.fields.append(Field("left", I32, "right"))


def give_bases(old, new, before, after):
    for part, module in ((old, before), (new, after)):
        part.base = part.base or module.add(Class, "Base", fields=[Field("id", U16)])


def move_to_base(dice, old, new, before, after):
    give_bases(old, new, before, after)
    moved = Field("moved", dice.choice(SCALARS))
    old.fields.append(moved)
    new.base.fields.append(moved)


def rename_class(dice, old, new, *_):
    new.short_name = "Piece"


def rename_class_with_alias(dice, old, new, *_):
    new.short_name, new.alias = "Piece", "Part"


def raise_version(dice, old, new, *_):
    old.version = dice.randrange(3)
    new.version = old.version + 1


def migrate(dice, old, new, *_):
    raise_version(dice, old, new)
    old.fields.append(Field("degrees", I16))
    new.fields.append(Field("angle", STRING))
    new.migration = ("degrees", "angle")


def migrate_base(dice, old, new, before, after):
    give_bases(old, new, before, after)
    migrate(dice, old.base, new.base)


def enum_change(edit, use=None):
    def change(dice, old, new, before, after):
        wrap = use or dice.choice([lambda each: each, vector, lambda each: Holder("optional", each)])
        for part, module in ((old, before), (new, after)):
            values = [Enumerator("Red", 1), Enumerator("Green", 2), Enumerator("Blue", 4)]
            part.fields.append(Field("color", wrap(module.add(Enum, "Color", enumerators=values))))
        edit(dice, after.find("Color"))
    change.__name__ = edit.__name__
    return change


def renumber(dice, color):
    color.underlying = dice.choice(["unsigned char", "long long"])
    for enumerator, value in zip(color.enumerators, dice.sample(range(200), 3)):
        enumerator.value = value


def rename_enum(dice, color):
    color.short_name = "Tint"


def rename_enumerator(dice, color):
    dice.choice(color.enumerators).name = "Teal"


def rename_enumerator_with_alias(dice, color):
    enumerator = dice.choice(color.enumerators)
    enumerator.name, enumerator.alias = "Teal", enumerator.name


def remove_enumerator(dice, color):
    color.enumerators.pop(dice.randrange(3))


def remove_enumerator_with_fallback(dice, color):
    remove_enumerator(dice, color)
    dice.choice(color.enumerators).is_fallback = True


def make_flags(dice, color):
    color.is_flags = True


def enum_to_string(dice, old, new, before, after):
    old.fields.append(Field("color", before.add(Enum, "Color", enumerators=[Enumerator("Red", 0)])))
    new.fields.append(Field("color", STRING))


def change_pointer(dice, old, new, before, after):
    pointer = dice.choice(["reflgen::Ptr", "std::unique_ptr"])
    before.find("Root").fields.append(Field("other", Polymorphic(pointer, old, before)))
    after.find("Root").fields.append(Field("other", Polymorphic("reflgen::Ptr", new.base, after)))


def make_pointer(dice, old, new, before, after):
    before.find("Root").fields.append(Field("other", old))
    after.find("Root").fields.append(Field("other", Polymorphic("reflgen::Ptr", new, after)))


def point_at_anything(dice, old, new, before, after):
    for module in (before, after):
        module.add(Class, "Stranger", fields=[Field("id", U16)])
    before.find("Root").fields.append(Field("any", Polymorphic("reflgen::Ptr", old.base, before)))
    after.find("Root").fields.append(Field("any", Polymorphic("reflgen::Object", None, after)))


def leave_base(dice, old, new, *_):
    new.fields += new.base.fields
    new.base = None


def add_subclass(dice, old, new, before, after):
    after.types.insert(-1, Class("Heir", after.scope, base=new, fields=[Field("more", U8)]))


WAYS = ["value", "vector", "optional", "unique_ptr", "map", "variant", "base", "reflgen::Ptr", "std::unique_ptr"]
POINTERS = WAYS[-2:]
BESIDE = [add_field, require_field, rename_field_with_alias]
CHANGES = [(change, WAYS) for change in BESIDE + [
    add_required_field, remove_field_with_extra, make_transient, rename_field, merge_fields, move_to_base,
    rename_class, rename_class_with_alias, raise_version, migrate, migrate_base, enum_to_string,
    *map(enum_change, [renumber, rename_enum, rename_enumerator, rename_enumerator_with_alias, remove_enumerator,
                       remove_enumerator_with_fallback, make_flags]),
    enum_change(remove_enumerator_with_fallback, lambda color: Map(color, BOOL)),
]] + [(rename_class_with_alias, ["variant"]), (rename_class_with_alias, POINTERS),
      (make_pointer, ["value"])] + [
    (change, POINTERS) for change in (change_pointer, point_at_anything, leave_base, add_subclass)]


def make_module(dice, scope, way):
    """A Root that holds a Part in that way."""
    module = Module(scope)
    root = module.add(Class, "Root", fields=[Field("count", dice.choice(SCALARS))])
    part = module.add(Class, "Part", fields=[Field(name, dice.choice(SCALARS)) for name in "ab"])
    if way == "base":
        root.base = part
    elif way in POINTERS:
        part.base = module.add(Class, "Base", fields=[Field("id", U16)], is_virtual=True)
        root.fields.append(Field("part", Polymorphic(way, part.base, module)))
    else:
        held = {"value": part, "vector": vector(part), "map": Map(STRING, part), "variant": Variant([BOOL, part])}
        root.fields.append(Field("part", held.get(way) or Holder(way, part)))
    return module


def make_cases(seed):
    dice = random.Random(seed)
    cases = []
    for old, new in type_pairs(dice):
        sides = [Module(f"case{len(cases)}") for _ in range(2)]
        for module, changed in zip(sides, (old, new)):
            module.add(Class, "Root", fields=[Field("first", U8), Field("changed", changed), Field("last", I16)])
        cases.append(Case(f"{old.declare('')} and {new.declare('')}", *sides))
    for change, ways in CHANGES:
        way = dice.choice(ways)
        before = make_module(dice, f"case{len(cases)}", way)
        after = copy.deepcopy(before)
        made = [change] + dice.sample([each for each in BESIDE if each is not change], dice.random() < 0.3)
        for each in made:
            each(dice, before.find("Part"), after.find("Part"), before, after)
        for each in after.classes():
            dice.shuffle(each.fields)
        cases.append(Case(f"{', '.join(each.__name__ for each in made)} in {way}", before, after))
    return cases
