// Pointers, in both their shapes: the value alone, or a wrapper around it.
#include "document/pointer_filler.hpp"
#include "reflect/type_index.hpp"
#include "json/readers.hpp"
#include "json/wrapper.hpp"

namespace reflgen::detail::json {
namespace {

class PointerReader {
public:
    PointerReader(Reader& in, const Plan& plan, void* pointer)
        : m_in(in), m_type(plan.type), m_base(plan.type.element_type),
          m_table(plan.type.details<PointerTable>()), m_pointer(pointer),
          m_filler(plan.type, pointer, in.options().registry) {}

    Token read(Token at) {
        if (is_null(m_in, at)) {
            clear_pointer(m_type, m_pointer);
            return at + 1;
        }
        const bool may_be_wrapper =
            m_type.is_polymorphic ? m_in.peek(at) == '{' : is_own_wrapper(at);
        if (!may_be_wrapper) {
            return read_bare(at);
        }
        if (const Token name_at = find_member(m_in, at, type_key)) {
            return read_typed(at, name_at);
        }
        if (const Token id_at = find_member(m_in, at, reference_key)) {
            return read_reference(at, id_at);
        }
        if (m_type.is_polymorphic && find_member(m_in, at, id_key) == nullptr) {
            return read_bare(at);
        }
        return m_base != nullptr ? read_wrapped(at, *m_base, read_untyped_wrapper)
                                 : m_in.fail(at, m_filler.name_is_missing());
    }

private:
    /// A variant's wrapper belongs to the variant, unless it is around a shared one or is empty.
    bool is_own_wrapper(Token at) {
        const TypeInfo* saved = m_base;
        while (saved->shape == Shape::Adapter) {
            saved = saved->element_type;
        }
        if (!is_wrapper_key(first_key(m_in, at))) {
            return false;
        }
        const Token name_at =
            saved->shape == Shape::Variant ? find_member(m_in, at, type_key) : nullptr;
        return name_at == nullptr || (m_in.peek(name_at) == '"' && m_in.string(name_at) == "");
    }

    Token read_typed(Token at, Token name_at) {
        const std::optional<std::string_view> name = read_type_name(m_in, name_at);
        if (!name) {
            return nullptr;
        }
        if (name->empty()) {
            clear_pointer(m_type, m_pointer);
            return read_wrapper(m_in, at, nullptr, nullptr);
        }
        const TypeInfo* type = m_filler.find_type(*name);
        return type != nullptr ? read_wrapped(at, *type, read_wrapper)
                               : read_unmatched(at, name_at, *name);
    }

    template <class ReadWrapper>
    Token read_wrapped(Token at, const TypeInfo& type, ReadWrapper read_it) {
        const Token id_at =
            m_table.sharing != Sharing::Unshared ? find_member(m_in, at, id_key) : nullptr;
        const std::optional<std::uint64_t> id = id_at != nullptr ? read_id(m_in, id_at) : 0;
        if (!id) {
            return nullptr;
        }
        const Result<void*> object = id_at != nullptr ? m_filler.define(m_in.objects(), *id, type)
                                                      : m_filler.object_to_fill(type);
        if (!object) {
            return m_in.fail(object.error().code() == ErrorCode::RepeatedKey ? id_at : at,
                             object.error());
        }
        return *object != nullptr ? read_it(m_in, at, &plan_for(type), *object)
                                  : m_in.look_past(at);
    }

    /// With no name, the object is the pointee itself. Where it could be of other types, a person
    /// may have left the name out, so its first key must be the pointee's own.
    Token read_bare(Token at) {
        if (m_type.is_polymorphic && (m_base == nullptr || !m_base->table.can_create ||
                                      m_base->members.find(first_key(m_in, at)) == nullptr)) {
            if (m_in.peek(at) != '{') {
                return m_in.fail_expecting(at, R"(null or an object with a "$typeName")");
            }
            read_any(m_in, at, nullptr);
            return m_in.fail(at, m_filler.name_is_missing());
        }
        const Result<void*> object = m_filler.object_to_fill(*m_base);
        const Plan& plan = plan_for(*m_base);
        return object ? plan.read(m_in, at, plan, *object) : m_in.fail(at, object.error());
    }

    Token read_reference(Token at, Token id_at) {
        const std::optional<std::uint64_t> id = read_id(m_in, id_at);
        if (!id) {
            return nullptr;
        }
        const Result<void> referred = m_filler.refer(m_in.objects(), *id);
        return referred ? read_untyped_wrapper(m_in, at, nullptr, nullptr)
                        : m_in.fail(id_at, referred.error());
    }

    Token read_unmatched(Token at, Token name_at, std::string_view name) {
        if (const Result<void> is_unknown = m_filler.check_is_unknown(name); !is_unknown) {
            return m_in.fail(name_at, is_unknown.error());
        }
        const auto warning = [&] {
            return m_filler.unknown_type(name, m_table.owner_offset != 0 && !m_in.options().strict);
        };
        if (m_table.owner_offset == 0 && m_table.type_name == nullptr) {
            return m_in.fail(name_at, ErrorCode::UnknownType, warning());
        }
        if (!m_in.warn(name_at, ErrorCode::UnknownType, warning)) {
            return nullptr;
        }
        if (m_table.owner_offset == 0) {
            m_table.reset(m_pointer, nullptr, name);
            return read_any(m_in, at, nullptr);
        }
        Value data;
        const Token after = read_kept(m_in, at, data);
        if (after != nullptr) {
            keep_unknown_pointee(m_type, m_pointer, std::move(data));
        }
        return after;
    }

    Reader& m_in;
    const TypeInfo& m_type;
    const TypeInfo* m_base;
    const PointerTable& m_table;
    void* m_pointer;
    PointerFiller m_filler;
};

/// Whether the token is this key, with its colon right after it.
[[gnu::always_inline]] inline bool is_key(const Reader& in, Token at, std::string_view key) {
    const char* text = in.raw(at);
    return in.bytes_from(at) > key.size() + 2 && text[0] == '"' &&
           std::memcmp(text + 1, key.data(), key.size()) == 0 && text[key.size() + 1] == '"' &&
           text[key.size() + 2] == ':';
}

/// Null unless the name, as it stands, means a type that the pointer can be filled with quickly.
const KnownPointee* find_pointee(Reader& in, const Plan& pointer, std::string_view name) {
    KnownPointee& known = in.known_pointee(hash_name(name) + pointer.type.id);
    if (known.pointer == &pointer && is_same_name(known.name, name)) [[likely]] {
        return &known;
    }
    const TypeInfo* type =
        name.find('\\') == std::string_view::npos
            ? current_index(in.options().registry).find(name, pointer.type.element_type)
            : nullptr;
    const std::optional<std::size_t> offset =
        type != nullptr ? pointee_offset(pointer.type, *type) : std::nullopt;
    return offset ? &(known = {&pointer, name, &plan_for(*type), *offset}) : nullptr;
}

} // namespace

// Takes an empty pointer, and a wrapper that starts as we write it.
Token read_owner(Reader& in, Token at, const Plan& plan, void* value) {
    const bool is_usual = *in.raw(at) == '{' && is_key(in, at + 1, type_key) &&
                          *in.raw(at + 3) == '"' && *in.raw(at + 4) == ',' &&
                          is_key(in, at + 5, content_key) && in.depth_left() > 0;
    const KnownPointee* known =
        is_usual ? find_pointee(in, plan, in.escaped_string(at + 3)) : nullptr;
    if (known == nullptr) {
        return read_pointer(in, at, plan, value);
    }
    const Plan& held = *known->object;
    void* object = fill_empty_pointer(plan.type.details<PointerTable>(), value, held.type.table,
                                      known->offset);
    if (object == nullptr) {
        return read_pointer(in, at, plan, value);
    }
    in.open(at, '{');
    at = held.read(in, at + 7, held, object);
    return at != nullptr && *in.raw(at) == '}' ? in.close(at) : finish_wrapper(in, at);
}

[[gnu::noinline]] Token read_pointer(Reader& in, Token at, const Plan& plan, void* value) {
    return PointerReader(in, plan, value).read(at);
}

} // namespace reflgen::detail::json
