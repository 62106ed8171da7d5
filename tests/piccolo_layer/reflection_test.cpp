#include "_generated/reflection/all_reflection.h"
#include "_generated/serializer/all_serializer.ipp"
#include "runtime/core/meta/reflection/reflection_register.h"
#include "support/catch.hpp"

using namespace Piccolo;
using namespace Piccolo::Reflection;

namespace {

using Names = std::vector<std::string>;

struct Registered {
    Registered() { TypeMetaRegister::metaRegister(); }
    ~Registered() { TypeMetaRegister::metaUnregister(); }
};

TypeMeta meta(const char* name) { return TypeMeta::newMetaFromName(name); }

Names fields_of(const char* name) {
    FieldAccessor* fields = nullptr;
    const int count = meta(name).getFieldsList(fields);
    REQUIRE(fields != nullptr);
    Names names;
    for (int index = 0; index < count; ++index) {
        names.push_back(std::string(fields[index].getFieldTypeName()) + ' ' +
                        fields[index].getFieldName());
    }
    delete[] fields;
    return names;
}

} // namespace

TEST_CASE("types are found between metaRegister and metaUnregister") {
    CHECK_FALSE(meta("Door").isValid());
    TypeMetaRegister::metaRegister();
    TypeMetaRegister::metaRegister();
    CHECK(fields_of("Door") == Names{"int m_knocks"});
    const FieldAccessor kept = meta("Door").getFieldByName("m_knocks");
    TypeMetaRegister::metaUnregister();
    CHECK_FALSE(meta("Door").isValid());
    CHECK(kept.getFieldName() == std::string("m_knocks"));
}

TEST_CASE_METHOD(Registered, "a meta lists its own fields, with their declared types") {
    CHECK(fields_of("Point") == Names{"float y", "float x"});
    CHECK(fields_of("Disc") == Names{"float m_radius", "Point m_centre"});
    CHECK(fields_of("Scene") == Names{"Reflection::ReflectionPtr<Shape> m_floor",
                                      "std::vector<Reflection::ReflectionPtr<Shape>> m_shapes",
                                      "std::vector<int*> m_counts", "Disc m_sun"});
    CHECK(fields_of("Shape").empty());
    CHECK_FALSE(meta("Shape").isValid());
}

TEST_CASE_METHOD(Registered, "what is unknown has a placeholder or keeps its name") {
    CHECK(TypeMeta().getTypeName() == "UnknownType");
    CHECK(meta("Nothing").getTypeName() == "Nothing");
    const FieldAccessor inherited = meta("Door").getFieldByName("m_name");
    CHECK(inherited.getFieldName() == std::string("Unknown"));
    CHECK(inherited.getFieldTypeName() == std::string("UnknownType"));
    CHECK(inherited.get(nullptr) == nullptr);
    CHECK(ArrayAccessor().getElementTypeName() == std::string("UnKnownType"));
    CHECK(TypeMeta::newFromNameAndJson("Nothing", Json()).m_instance == nullptr);
    CHECK(TypeMeta::writeByName("Nothing", nullptr).is_null());
}

TEST_CASE_METHOD(Registered, "accessors reach private fields and methods") {
    Door door;
    const FieldAccessor knocks = meta("Door").getFieldByName("m_knocks");
    int five = 5;
    knocks.set(&door, &five);
    MethodAccessor* methods = nullptr;
    REQUIRE(meta("Door").getMethodsList(methods) == 1);
    const MethodAccessor knock = methods[0];
    delete[] methods;
    CHECK(knock.getMethodName() == std::string("knock"));
    knock.invoke(&door);
    meta("Door").getMethodByName("knock").invoke(&door);
    CHECK(door.knocks() == 7);
    CHECK(*static_cast<int*>(knocks.get(&door)) == 7);
    CHECK(knocks.getOwnerTypeMeta().getTypeName() == "Door");

    TypeMeta type;
    CHECK_FALSE(knocks.getTypeMeta(type));
    CHECK(type.getTypeName() == "int");
    CHECK(meta("Disc").getFieldByName("m_centre").getTypeMeta(type));
}

TEST_CASE_METHOD(Registered, "set is the field's own assignment") {
    Scene scene;
    Disc disc;
    disc.m_cache = 9;
    meta("Scene").getFieldByName("m_sun").set(&scene, &disc);
    CHECK(scene.m_sun.m_cache == 9);
    ReflectionPtr<Shape> floor("Disc", &disc);
    meta("Scene").getFieldByName("m_floor").set(&scene, &floor);
    CHECK(scene.m_floor == &disc);
}

TEST_CASE_METHOD(Registered, "bases come with adjusted pointers") {
    Door door;
    const ReflectionInstance instance = TypeMetaDef(Door, &door);
    ReflectionInstance* bases = nullptr;
    CHECK(meta("Named").getBaseClassReflectionInstanceList(bases, &door) == 0);
    CHECK(bases == nullptr);
    REQUIRE(instance.m_meta.getBaseClassReflectionInstanceList(bases, instance.m_instance) == 1);
    CHECK(bases[0].m_meta.getTypeName() == "Named");
    CHECK(bases[0].m_instance == static_cast<Named*>(&door));
    delete[] bases;
}

TEST_CASE_METHOD(Registered, "vectors have accessors") {
    CHECK(meta("Scene").getFieldByName("m_counts").isArrayType());
    CHECK_FALSE(meta("Scene").getFieldByName("m_floor").isArrayType());
    ArrayAccessor array;
    CHECK_FALSE(TypeMeta::newArrayAccessorFromName("std::vector<Door>", array));
    REQUIRE(TypeMeta::newArrayAccessorFromName("std::vector<int*>", array));
    CHECK(array.getArrayTypeName() == std::string("std::vector<int*>"));
    CHECK(array.getElementTypeName() == std::string("int*"));
    std::vector<int*> counts(2);
    int count = 0;
    int* pointer = &count;
    array.set(1, &counts, static_cast<void*>(&pointer));
    CHECK(counts == std::vector<int*>{nullptr, &count});
    CHECK(array.getSize(&counts) == 2);
    CHECK(array.get(1, &counts) == static_cast<void*>(&counts[1]));
}

TEST_CASE_METHOD(Registered, "objects are made and written by name") {
    const ReflectionInstance made = TypeMeta::newFromNameAndJson("Point", Json::object{{"x", 2.5}});
    const std::unique_ptr<Point> point(static_cast<Point*>(made.m_instance));
    CHECK(made.m_meta.getTypeName() == "Point");
    CHECK(TypeMeta::writeByName("Point", point.get()).dump() == R"({"x":2.5,"y":0})");
}

TEST_CASE_METHOD(Registered, "a fork can use the operator classes, and add tuples") {
    using Operator = TypeFieldReflectionOparator::TypeDiscOperator;
    REGISTER_FIELD_TO_MAP(
        "Ring",
        new FieldFunctionTuple(&Operator::set_m_radius, &Operator::get_m_radius,
                               &Operator::getClassName, &Operator::getFieldName_m_radius,
                               &Operator::getFieldTypeName_m_radius, &Operator::isArray_m_radius))
    CHECK(fields_of("Ring") == Names{"float m_radius"});

    REGISTER_BASE_CLASS_TO_MAP(
        "Point", new ClassFunctionTuple(&Operator::getDiscBaseClassReflectionInstanceList,
                                        &Operator::constructorWithJson,
                                        [](void*) { return Json("second"); }))
    Point point;
    CHECK(TypeMeta::writeByName("Point", &point).is_object());
}

TEST_CASE_METHOD(Registered, "members that Piccolo could not reflect do not get in the way") {
    CHECK(fields_of("Modern") ==
          Names{"std::vector<std::unique_ptr<int>> m_owned", "std::vector<bool> m_bits"});
    Modern modern{};
    std::vector<std::unique_ptr<int>> owned;
    owned.push_back(std::make_unique<int>(4));
    meta("Modern").getFieldByName("m_owned").set(&modern, &owned);
    REQUIRE(modern.m_owned.size() == 1);
    CHECK(*modern.m_owned[0] == 4);
}

TEST_CASE("a ReflectionPtr keeps its name and owns nothing") {
    ReflectionPtr<Shape> shape;
    CHECK(shape == nullptr);
    shape = PICCOLO_REFLECTION_NEW(Disc, 3.F) const ReflectionPtr<Disc> disc = shape;
    CHECK(disc.getTypeName() == "Disc");
    CHECK(disc->m_radius == 3.F);
    CHECK(static_cast<Disc*>(shape) == disc.getPtr());

    ReflectionPtr<Shape> other;
    other = PICCOLO_REFLECTION_NEW(Disc);
    PICCOLO_REFLECTION_DEEP_COPY(Disc, other, std::as_const(shape));
    CHECK(other != shape);
    CHECK(static_cast<const Disc*>(std::as_const(other))->m_radius == 3.F);

    PICCOLO_REFLECTION_DELETE(other);
    PICCOLO_REFLECTION_DELETE(shape);
    CHECK_FALSE(shape);
    CHECK(shape.getTypeName() == "Disc");
}

TEST_CASE("the target's own templates are rendered too") {
    const Names names{
#include "class_names.inc"
    };
    CHECK(names == Names{"Named", "Door", "Scene", "Link", "Modern", "Point", "Shape", "Disc"});
}
