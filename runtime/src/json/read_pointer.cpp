// Pointers, in both their shapes: the value alone, or a wrapper around it.
#include "document/pointer_filler.hpp"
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
            m_table.sharing != Sharing::None ? find_member(m_in, at, id_key) : nullptr;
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
        if (m_type.is_polymorphic && (m_base == nullptr || m_base->table.create == nullptr ||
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
            return m_filler.unknown_type(name, m_table.owner != nullptr && !m_in.options().strict);
        };
        if (m_table.owner == nullptr && m_table.type_name == nullptr) {
            return m_in.fail(name_at, ErrorCode::UnknownType, warning());
        }
        if (!m_in.warn(name_at, ErrorCode::UnknownType, warning)) {
            return nullptr;
        }
        if (m_table.owner == nullptr) {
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

} // namespace

Token read_pointer(Reader& in, Token at, const Plan& plan, void* value) {
    return PointerReader(in, plan, value).read(at);
}

} // namespace reflgen::detail::json
