// Lets the runtime read and write the model. The generator cannot run on its own headers.
#pragma once

#include "model/model.hpp"

#include <reflgen/traits.hpp>

#include <tuple>

namespace reflgen {

namespace model {

inline constexpr std::tuple named_fields{
    field("name", &Named::name),
    field("cpp_name", &Named::cpp_name),
    field("id", &Named::id),
    field("doc", &Named::doc),
    field("properties", &Named::properties),
    field("line", &Named::line),
    field("column", &Named::column),
};

inline constexpr std::tuple named_type_fields =
    std::tuple_cat(named_fields, std::tuple{
                                     field("short_name", &NamedType::short_name),
                                     field("cpp_type", &NamedType::cpp_type),
                                     field("fingerprint", &NamedType::fingerprint),
                                     field("is_shared", &NamedType::is_shared),
                                     field("is_repeat", &NamedType::is_repeat),
                                     field("is_declared_here", &NamedType::is_declared_here),
                                     field("cpp_namespace", &NamedType::cpp_namespace),
                                     field("is_nested", &NamedType::is_nested),
                                 });

} // namespace model

template <> struct StructTraits<model::Property> {
    static constexpr auto name = "Property";
    static constexpr std::tuple fields{
        field("name", &model::Property::name),
        field("value", &model::Property::value),
    };
};

template <> struct StructTraits<model::TypeShape> {
    static constexpr auto name = "TypeShape";
    static constexpr std::tuple fields{
        field("name", &model::TypeShape::name),
        field("kind", &model::TypeShape::kind),
        field("id", &model::TypeShape::id),
        field("extent", &model::TypeShape::extent),
        field("is_typed", &model::TypeShape::is_typed),
        field("parts", &model::TypeShape::parts),
    };
};

template <> struct StructTraits<model::Field> {
    static constexpr auto name = "Field";
    static constexpr std::tuple own{
        field("type", &model::Field::type),
        field("kind", &model::Field::kind),
        field("shape", &model::Field::shape),
        field("cpp_type", &model::Field::cpp_type),
        field("cpp_owner", &model::Field::cpp_owner),
        field("declared_type", &model::Field::declared_type),
        field("is_extra", &model::Field::is_extra),
        field("is_bit_field", &model::Field::is_bit_field),
        field("is_required", &model::Field::is_required),
        field("is_transient", &model::Field::is_transient),
    };
    static constexpr auto fields = std::tuple_cat(model::named_fields, own);
};

template <> struct StructTraits<model::Named> {
    static constexpr auto name = "Named";
    static constexpr auto fields = model::named_fields;
};

template <> struct StructTraits<model::Passed> {
    static constexpr auto name = "Passed";
    static constexpr std::tuple fields{
        field("name", &model::Passed::name),
        field("type", &model::Passed::type),
        field("cpp_type", &model::Passed::cpp_type),
        field("cpp_value_type", &model::Passed::cpp_value_type),
        field("index", &model::Passed::index),
        field("is_reflected", &model::Passed::is_reflected),
        field("is_by_value", &model::Passed::is_by_value),
        field("is_move_only", &model::Passed::is_move_only),
        field("has_default", &model::Passed::has_default),
    };
};

template <> struct StructTraits<model::Call> {
    static constexpr auto name = "Call";
    static constexpr std::tuple fields{
        field("count", &model::Call::count),
        field("arguments", &model::Call::arguments),
    };
};

template <> struct StructTraits<model::Method> {
    static constexpr auto name = "Method";
    static constexpr std::tuple own{
        field("is_const", &model::Method::is_const),
        field("is_static", &model::Method::is_static),
        field("result", &model::Method::result),
        field("parameters", &model::Method::parameters),
        field("required", &model::Method::required),
        field("calls", &model::Method::calls),
    };
    static constexpr auto fields = std::tuple_cat(model::named_fields, own);
};

template <> struct StructTraits<model::Hook> {
    static constexpr auto name = "Hook";
    static constexpr std::tuple fields{
        field("cpp_name", &model::Hook::cpp_name),
        field("takes_context", &model::Hook::takes_context),
    };
};

template <> struct StructTraits<model::Migration> {
    static constexpr auto name = "Migration";
    static constexpr std::tuple fields{
        field("cpp_name", &model::Migration::cpp_name),
        field("takes_context", &model::Migration::takes_context),
        field("cpp_version_type", &model::Migration::cpp_version_type),
    };
};

template <> struct StructTraits<model::Base> {
    static constexpr auto name = "Base";
    static constexpr std::tuple fields{
        field("name", &model::Base::name),
        field("cpp_type", &model::Base::cpp_type),
        field("is_virtual", &model::Base::is_virtual),
    };
};

template <> struct StructTraits<model::Enumerator> {
    static constexpr auto name = "Enumerator";
    static constexpr std::tuple own{field("value", &model::Enumerator::value)};
    static constexpr auto fields = std::tuple_cat(model::named_fields, own);
};

template <> struct StructTraits<model::Enum> {
    static constexpr auto name = "Enum";
    static constexpr std::tuple own{
        field("underlying", &model::Enum::underlying),
        field("has_fixed_type", &model::Enum::has_fixed_type),
        field("is_scoped", &model::Enum::is_scoped),
        field("enumerators", &model::Enum::enumerators),
    };
    static constexpr auto fields = std::tuple_cat(model::named_type_fields, own);
};

template <> struct StructTraits<model::MemberCheck> {
    static constexpr auto name = "MemberCheck";
    static constexpr std::tuple fields{
        field("absent", &model::MemberCheck::absent),
        field("bound", &model::MemberCheck::bound),
        field("member_count", &model::MemberCheck::member_count),
        field("initialized", &model::MemberCheck::initialized),
        field("measured", &model::MemberCheck::measured),
    };
};

template <> struct StructTraits<model::Class> {
    static constexpr auto name = "Class";
    static constexpr std::tuple own{
        field("bases", &model::Class::bases),
        field("fields", &model::Class::fields),
        field("all_fields", &model::Class::all_fields),
        field("methods", &model::Class::methods),
        field("before_save", &model::Class::before_save),
        field("after_load", &model::Class::after_load),
        field("migrate", &model::Class::migrate),
        field("member_check", &model::Class::member_check),
        field("nested_enums", &model::Class::nested_enums),
        field("nested_classes", &model::Class::nested_classes),
    };
    static constexpr auto fields = std::tuple_cat(model::named_type_fields, own);
};

template <> struct StructTraits<model::Header> {
    static constexpr auto name = "Header";
    static constexpr std::tuple fields{
        field("path", &model::Header::path),
        field("stem", &model::Header::stem),
        field("include", &model::Header::include),
        field("id", &model::Header::id),
        field("has_types", &model::Header::has_types),
        field("has_calls", &model::Header::has_calls),
        field("std_traits", &model::Header::std_traits),
        field("undefined_pointees", &model::Header::undefined_pointees),
        field("pointee_includes", &model::Header::pointee_includes),
        field("enums", &model::Header::enums),
        field("classes", &model::Header::classes),
    };
};

template <> struct StructTraits<model::Model> {
    static constexpr auto name = "Model";
    static constexpr std::tuple fields{
        field("format", &model::Model::format),
        field("target", &model::Model::target),
        field("export_macro", &model::Model::export_macro),
        field("includes", &model::Model::includes),
        field("headers", &model::Model::headers),
    };
};

} // namespace reflgen
