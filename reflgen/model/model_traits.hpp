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
                                 });

} // namespace model

template <> struct StructTraits<model::Property> {
    static constexpr auto name = "Property";
    static constexpr std::tuple fields{
        field("name", &model::Property::name),
        field("value", &model::Property::value),
    };
};

template <> struct StructTraits<model::Field> {
    static constexpr auto name = "Field";
    static constexpr std::tuple own{
        field("type", &model::Field::type),         field("kind", &model::Field::kind),
        field("cpp_type", &model::Field::cpp_type), field("owner", &model::Field::owner),
        field("is_extra", &model::Field::is_extra),
    };
    static constexpr auto fields = std::tuple_cat(model::named_fields, own);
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

template <> struct StructTraits<model::Class> {
    static constexpr auto name = "Class";
    static constexpr std::tuple own{
        field("bases", &model::Class::bases),
        field("fields", &model::Class::fields),
        field("all_fields", &model::Class::all_fields),
    };
    static constexpr auto fields = std::tuple_cat(model::named_type_fields, own);
};

template <> struct StructTraits<model::Enum> {
    static constexpr auto name = "Enum";
    static constexpr std::tuple own{
        field("underlying", &model::Enum::underlying),
        field("has_fixed_type", &model::Enum::has_fixed_type),
        field("enumerators", &model::Enum::enumerators),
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
        field("is_late", &model::Header::is_late),
        field("std_traits", &model::Header::std_traits),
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
