#include "reflect/construction.hpp"

#include "base/messages.hpp"
#include "reflect/copy.hpp"
#include "reflect/defaults.hpp"
#include "reflect/equal.hpp"
#include "reflect/stored_kind.hpp"
#include "reflect/visit.hpp"

#include <reflgen/value.hpp>

#include <algorithm>

namespace reflgen::detail {

bool takes_construction(const TypeInfo& type) {
    const auto is_supplied = [](const Type* part) {
        return part != nullptr && info_of(*part).table.is_supplied;
    };
    if (type.shape == Shape::Class) {
        return needs_construction(type, &type);
    }
    const StoredKind kind = stored_kind(type);
    return kind != StoredKind::Array && kind != StoredKind::Tuple && kind != StoredKind::Adapter &&
           !type.is_polymorphic &&
           (is_supplied(type.element_type) || is_supplied(type.key_type) ||
            std::ranges::any_of(type.part_types, is_supplied));
}

Construction::Construction(const TypeInfo& type, void* old, const Context& context)
    : m_type(type), m_old(old), m_context(context), m_arguments(type.parameters.size()),
      m_object(nullptr, {type.table.manage}) {}

Result<void> Construction::check() const {
    if (m_type.constructor == nullptr) {
        return Error(ErrorCode::NotCreatable, cannot_create(m_type));
    }
    for (const FieldInfo* parameter : m_type.parameters) {
        if (!can_make(value_type(*parameter))) {
            return Error(ErrorCode::NotCreatable, cannot_create(value_type(*parameter)));
        }
    }
    return {};
}

Result<void> Construction::copy_from_old(std::size_t parameter, void* argument) const {
    const FieldInfo& field = *m_type.parameters[parameter];
    Result<void> copied;
    const Result<void> got = with_field(field, m_old, m_context, [&](const void* value) {
        return (copied = copy_sharing(value_type(field), argument, value, m_context)).has_value();
    });
    return got ? copied : got;
}

Result<void> Construction::make_empty_unless_given(std::size_t parameter, const FieldInfo& stored) {
    Owned& argument = m_arguments[parameter];
    const TypeInfo& type = value_type(*m_type.parameters[parameter]);
    if (argument || !type.table.can_create) {
        return {};
    }
    argument = Owned(type.table.create(), {type.table.manage});
    return stored.omit == Omit::Empty ? make_empty(value_type(stored), argument.get(), m_context)
                                      : Result<void>();
}

bool Construction::changes_old() const {
    return std::ranges::any_of(m_type.parameters, [&](const FieldInfo* field) {
        const void* argument = m_arguments[*field->parameter].get();
        bool is_same = argument == nullptr;
        if (!is_same) {
            static_cast<void>(with_field(*field, m_old, m_context, [&](const void* value) {
                return is_same = is_same_data(value_type(*field), value, argument, m_context);
            }));
        }
        return !is_same;
    });
}

/// For an argument that the call needs, and that was not given.
Result<void> Construction::complete(std::size_t parameter) {
    const FieldInfo& field = *m_type.parameters[parameter];
    const TypeInfo& type = value_type(field);
    if (m_old == nullptr && (field.is_required || !type.table.can_create ||
                             parameter >= m_type.constructor->required)) {
        return Error(ErrorCode::MissingKey, "the key " + in_quotes(field.table->metadata.name) +
                                                " is missing, and the constructor of " +
                                                std::string(m_type.name()) + " needs it");
    }
    Result<void> copied;
    m_arguments[parameter] = fill_owned(type, [&](void* argument) {
        return m_old == nullptr || (copied = copy_from_old(parameter, argument)).has_value();
    });
    return copied;
}

Result<void*> Construction::construct() {
    if (m_old != nullptr && !changes_old()) {
        return m_old;
    }
    std::size_t count = m_arguments.size();
    while (m_old == nullptr && count > m_type.constructor->required && !m_arguments[count - 1]) {
        --count;
    }
    std::vector<void*> arguments;
    for (std::size_t parameter = 0; parameter < count; ++parameter) {
        if (const Result<void> made = m_arguments[parameter] ? Result<void>() : complete(parameter);
            !made) {
            return made.error();
        }
        arguments.push_back(m_arguments[parameter].get());
    }
    const Returned returned = m_type.constructor->call(arguments.data(), count);
    if (const std::unique_ptr<Error> failure{returned.failure}) {
        return *failure;
    }
    m_object.reset(returned.object);
    return m_old == nullptr ? m_object.get() : replace_old().transform([&] { return m_old; });
}

Result<void> Construction::replace_old() {
    // What is not saved is the constructor's to work out.
    for (const FieldInfo& field : m_type.declared_infos) {
        if (!field.parameter && !field.is_const && !field.is_transient) {
            if (Result<void> copied = copy_field(field, m_object.get(), m_old, m_context);
                !copied) {
                return copied;
            }
        }
    }
    if (m_type.extra) {
        *static_cast<Extra*>(m_type.extra->follow(m_object.get())) =
            std::move(*static_cast<Extra*>(m_type.extra->follow(m_old)));
    }
    m_type.constructor->replace(m_old, m_object.get());
    return {};
}

void Construction::finish() {
    if (m_old == nullptr) {
        Supply::give(m_object.release(), m_type.table.manage);
    }
}

} // namespace reflgen::detail
