// The keys of the model.
#pragma once

#include "model/keys.hpp"
#include "model/model.hpp"

#define REFLGEN_NAMED name, cpp_name, id, doc, properties, line, column
#define REFLGEN_NAMED_TYPE                                                                    \
    REFLGEN_NAMED, short_name, cpp_type, fingerprint, is_shared, is_repeat, is_declared_here, \
        cpp_namespace, is_nested

REFLGEN_KEYS(reflgen::model::Property, name, value);
REFLGEN_KEYS(reflgen::model::Named, REFLGEN_NAMED);
REFLGEN_KEYS(reflgen::model::TypeShape, name, kind, id, extent, is_typed, parts);
REFLGEN_KEYS(reflgen::model::Alias, id, cpp_type, properties);
REFLGEN_KEYS(reflgen::model::Accessor, getter, is_const, lends_text, setter, cpp_parameter,
             starts_from_current);
REFLGEN_KEYS(reflgen::model::Field, REFLGEN_NAMED, type, kind, shape, cpp_type, cpp_owner,
             declared_type, is_extra, is_bit_field, is_required, is_transient, is_const, accessor,
             cpp_adapter, needs_adapter, aliases);
REFLGEN_KEYS(reflgen::model::Passed, name, type, cpp_type, cpp_value_type, index, is_reflected,
             is_by_value, is_move_only, has_default);
REFLGEN_KEYS(reflgen::model::Call, count, arguments);
REFLGEN_KEYS(reflgen::model::Method, REFLGEN_NAMED, is_const, is_static, result, parameters,
             required, calls);
REFLGEN_KEYS(reflgen::model::Initialized, name, cpp_name, cpp_type, index);
REFLGEN_KEYS(reflgen::model::ConstructorCall, count, arguments);
REFLGEN_KEYS(reflgen::model::Constructor, parameters, required, calls, is_aggregate, replaces);
REFLGEN_KEYS(reflgen::model::Hook, cpp_name, takes_context);
REFLGEN_KEYS(reflgen::model::Migration, cpp_name, takes_context, cpp_version_type);
REFLGEN_KEYS(reflgen::model::Base, name, cpp_type, is_virtual);
REFLGEN_KEYS(reflgen::model::Enumerator, REFLGEN_NAMED, value);
REFLGEN_KEYS(reflgen::model::Enum, REFLGEN_NAMED_TYPE, underlying, has_fixed_type, is_scoped,
             enumerators);
REFLGEN_KEYS(reflgen::model::MemberCheck, absent, bound, member_count, initialized, measured);
REFLGEN_KEYS(reflgen::model::Class, REFLGEN_NAMED_TYPE, bases, fields, all_fields, methods,
             before_save, after_load, migrate, member_check, constructor, tag_value, tag_base,
             nested_enums, nested_classes);
REFLGEN_KEYS(reflgen::model::Container, REFLGEN_NAMED_TYPE, cpp_base);
REFLGEN_KEYS(reflgen::model::Header, path, stem, include, id, has_types, has_named_types, has_calls,
             std_traits, types_with_traits, types_without_traits, used_entries, undefined_pointees,
             pointee_includes, enums, classes, containers, aliases);
REFLGEN_KEYS(reflgen::model::Model, format, target, export_macro, includes, headers);
