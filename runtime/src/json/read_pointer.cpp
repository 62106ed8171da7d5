// Pointers, in both their shapes: the value alone, or a wrapper around it.
#include "base/messages.hpp"
#include "reflect/pointers.hpp"
#include "reflect/type_index.hpp"
#include "json/readers.hpp"
#include "json/wrapper.hpp"

#include <algorithm>

namespace reflgen::detail::json {
namespace {

class PointerReader {
public:
    PointerReader(Reader& in, const Plan& plan, void* pointer)
        : m_in(in), m_type(plan.type), m_base(plan.type.element_type),
          m_table(plan.type.details<PointerTable>()), m_pointer(pointer) {}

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
        const TypeInfo* type = type_in(at);
        return type != nullptr ? read_wrapped(at, *type, read_untyped_wrapper) : nullptr;
    }

private:
    /// A variant's wrapper belongs to the variant, unless it is around a shared one.
    bool is_own_wrapper(Token at) {
        const TypeInfo* saved = m_base;
        while (saved->shape == Shape::Adapter) {
            saved = saved->element_type;
        }
        return is_wrapper_key(first_key(m_in, at)) &&
               (saved->shape != Shape::Variant || find_member(m_in, at, type_key) == nullptr);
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
        const TypeInfo* type = find_type(*name);
        return type != nullptr ? read_wrapped(at, *type, read_wrapper)
                               : read_unmatched(at, name_at, *name);
    }

    template <class ReadWrapper>
    Token read_wrapped(Token at, const TypeInfo& type, ReadWrapper read_it) {
        const Token id_at =
            m_table.sharing != Sharing::None ? find_member(m_in, at, id_key) : nullptr;
        void* object =
            id_at != nullptr ? shared_object_to_fill(at, id_at, type) : object_to_fill(at, type);
        return object != nullptr ? read_it(m_in, at, &plan_for(type), object) : nullptr;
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
            return fail_for_no_name(at);
        }
        void* object = object_to_fill(at, *m_base);
        const Plan& plan = plan_for(*m_base);
        return object != nullptr ? plan.read(m_in, at, plan, object) : nullptr;
    }

    Token read_reference(Token at, Token id_at) {
        if (m_table.sharing == Sharing::None) {
            return m_in.fail(id_at, ErrorCode::WrongType,
                             "this pointer cannot share its object with another");
        }
        const std::optional<std::uint64_t> id = ReadSharing::read_id(m_in, id_at);
        if (!id) {
            return nullptr;
        }
        ReadSharing::Target& target = m_in.sharing().target(*id);
        if (target.shared.object != nullptr) {
            return share(id_at, target) ? read_untyped_wrapper(m_in, at, nullptr, nullptr)
                                        : nullptr;
        }
        if (!m_in.sharing().expect(m_in, *id)) {
            return m_in.fail(id_at, ErrorCode::MissingKey,
                             R"(no object has the "$id" )" + std::to_string(*id));
        }
        const TypeInfo* type = type_in(target.wrapper);
        if (type == nullptr || !can_hold_new(target.wrapper, *type)) {
            return nullptr;
        }
        target.shared = emplace_shared(m_type, m_pointer, *type);
        return read_untyped_wrapper(m_in, at, nullptr, nullptr);
    }

    /// The type that a wrapper names, or else the pointee's. Null after an error.
    const TypeInfo* type_in(Token wrapper) {
        const Token name_at = find_member(m_in, wrapper, type_key);
        if (name_at == nullptr) {
            if (m_base == nullptr) {
                fail_for_no_name(wrapper);
            }
            return m_base;
        }
        const std::string_view name = read_type_name(m_in, name_at).value_or("");
        const TypeInfo* type = find_type(name);
        if (type == nullptr) {
            read_unmatched(wrapper, name_at, name);
        }
        return type;
    }

    [[nodiscard]] const TypeInfo* find_type(std::string_view name) const {
        if (!m_type.is_polymorphic && name == m_base->name()) {
            return m_base;
        }
        return current_index(m_in.options().registry).find(name, m_base);
    }

    bool can_hold_new(Token at, const TypeInfo& type) {
        if (!m_type.is_polymorphic && type.id != m_base->id) {
            m_in.fail(at, ErrorCode::WrongType,
                      "this pointer holds only a " + std::string(m_base->name()) + ", not a " +
                          std::string(type.name()));
            return false;
        }
        if (type.table.create == nullptr) {
            m_in.fail(at, ErrorCode::NotCreatable, cannot_create(type));
        }
        return type.table.create != nullptr;
    }

    /// An object of the right type stays, so that its absent fields keep their values. Not so one
    /// that others may own too.
    void* object_to_fill(Token at, const TypeInfo& type) {
        if (m_table.sharing == Sharing::None && m_table.type_name == nullptr) {
            const Pointee held = pointee_of(m_type, m_pointer);
            if (held.type != nullptr && held.type->id == type.id) {
                return held.object;
            }
        }
        if (!can_hold_new(at, type)) {
            return nullptr;
        }
        if (m_table.sharing == Sharing::Weak) {
            m_weakly_held = emplace_shared(m_type, m_pointer, type);
            return m_weakly_held.object;
        }
        return emplace_pointee(m_type, m_pointer, type);
    }

    void* shared_object_to_fill(Token at, Token id_at, const TypeInfo& type) {
        const std::optional<std::uint64_t> id = ReadSharing::read_id(m_in, id_at);
        if (!id || !can_hold_new(at, type)) {
            return nullptr;
        }
        ReadSharing::Target& target = m_in.sharing().target(*id);
        if (target.wrapper != nullptr && target.wrapper != at) {
            m_in.fail(id_at, ErrorCode::RepeatedKey,
                      R"(another object has the "$id" )" + std::to_string(*id));
            return nullptr;
        }
        target.wrapper = at;
        target.is_read = true;
        if (target.shared.object == nullptr) {
            target.shared = emplace_shared(m_type, m_pointer, type);
        } else if (target.shared.type->id != type.id) {
            m_in.fail(at, ErrorCode::WrongType,
                      "an earlier pointer takes this object for a " +
                          std::string(target.shared.type->name()));
            return nullptr;
        } else if (!share(id_at, target)) {
            return nullptr;
        }
        return target.shared.object;
    }

    bool share(Token at, const ReadSharing::Target& target) {
        const Result<void> given = give_share(m_type, m_pointer, target.shared);
        if (!given) {
            m_in.fail(at, given.error());
        }
        return static_cast<bool>(given);
    }

    Token fail_for_no_name(Token at) {
        return m_in.fail(at, ErrorCode::MissingKey, R"("$typeName" is missing)" + expected_types());
    }

    Token read_unmatched(Token at, Token name_at, std::string_view name) {
        const TypeIndex& index = current_index(m_in.options().registry);
        if (const auto kin = index.candidates(name, m_base); !kin.empty()) {
            return m_in.fail(name_at, ErrorCode::UnknownType,
                             in_quotes(name) + " could be " + choices(kin) + "; write it in full");
        }
        if (const auto others = index.candidates(name, nullptr); !others.empty()) {
            const std::string other(others.front());
            return m_in.fail(name_at, ErrorCode::WrongType,
                             other + " is not a " + std::string(m_base->name()) + expected_types());
        }
        const bool is_kept = m_table.owner != nullptr && !m_in.options().strict;
        const auto warning = [&] {
            return "unknown type " + in_quotes(name) + (is_kept ? ", whose data is kept" : "") +
                   suggestion(name, kin_names(name));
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
        const Token after = read_any(m_in, at, &data);
        if (after != nullptr) {
            keep_unknown_pointee(m_type, m_pointer, std::move(data));
        }
        return after;
    }

    /// The types that the pointer can hold. They are short if `like` is.
    [[nodiscard]] std::vector<std::string_view> kin_names(std::string_view like) const {
        const bool is_short = like.find("::") == std::string_view::npos;
        std::vector<std::string_view> names;
        for (const TypeIndex::Entry& entry : current_index(m_in.options().registry).entries()) {
            if (entry.is_kin_of(m_base)) {
                const std::string_view name = entry.name;
                const std::size_t colon = name.rfind(':', name.find('<'));
                names.push_back(is_short && colon != std::string_view::npos ? name.substr(colon + 1)
                                                                            : name);
            }
        }
        std::ranges::sort(names);
        return names;
    }

    [[nodiscard]] std::string expected_types() const {
        const std::vector<std::string_view> names = kin_names("::");
        return m_base == nullptr || names.empty() ? "" : "; expected " + choices(names);
    }

    Reader& m_in;
    const TypeInfo& m_type;
    const TypeInfo* m_base;
    const PointerTable& m_table;
    void* m_pointer;
    /// An object that was typed in a weak pointer's place lives while it is read.
    Shared m_weakly_held;
};

} // namespace

Token read_pointer(Reader& in, Token at, const Plan& plan, void* value) {
    return PointerReader(in, plan, value).read(at);
}

} // namespace reflgen::detail::json
