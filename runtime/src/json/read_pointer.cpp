// Pointers, in both their shapes: the value alone, or {"$typeName": ..., "$context": ...}.
#include "base/messages.hpp"
#include "reflect/pointers.hpp"
#include "reflect/type_index.hpp"
#include "json/key_set.hpp"
#include "json/reader.hpp"
#include "json/readers.hpp"

namespace reflgen::detail::json {
namespace {

/// The token of the $typeName's value in the object at `at`, or null. It looks ahead, since
/// $context may come first, and leaves most mistakes for the read to report.
Token find_type_name(Reader& in, Token at) {
    for (++at; in.peek(at) == '"' && in.peek(at + 1) == ':'; ++at) {
        if (in.string(at) == type_key) {
            return at + 2;
        }
        at = in.look_past(at + 2);
        if (in.peek(at) != ',') {
            break;
        }
    }
    return nullptr;
}

/// The first key of the object at `at`, or an empty one.
std::string_view first_key(Reader& in, Token at) {
    return in.peek(at) == '{' && in.peek(at + 1) == '"' ? in.string(at + 1).value_or("") : "";
}

bool starts_like_wrapper(Reader& in, Token at) {
    const std::string_view key = first_key(in, at);
    return key == type_key || key == content_key;
}

/// Reads the wrapper's keys. `read_content` takes the token of $context's value.
template <class ReadContent> Token read_wrapper(Reader& in, Token at, ReadContent read_content) {
    bool has_type = false;
    bool has_content = false;
    std::optional<KeySet> others;
    for (at = in.open(at, '{'); at != nullptr && in.peek(at) != '}';) {
        const std::optional<std::string_view> key = in.key(at);
        if (!key) {
            return nullptr;
        }
        if (*key == type_key && !std::exchange(has_type, true)) {
            at += 3;
        } else if (*key == content_key && !std::exchange(has_content, true)) {
            at = read_content(at + 2);
        } else if (*key == type_key || *key == content_key ||
                   !(others ? *others : others.emplace()).insert(*key)) {
            return in.fail_repeated(at, *key);
        } else {
            const auto cause = [&] {
                return "unknown key " + in_quotes(*key) +
                       R"( beside "$typeName"; an object's keys go inside "$context")";
            };
            const bool goes_on = *key == schema_key || in.warn(at, ErrorCode::UnknownKey, cause);
            at = goes_on ? read_any(in, at + 2, nullptr) : nullptr;
        }
        at = at != nullptr ? in.next(at, '}') : nullptr;
    }
    return at != nullptr ? in.close(at) : nullptr;
}

bool is_null(Reader& in, Token at) { return in.peek(at) == 'n' && in.word(at) == "null"; }

Token read_empty_wrapper(Reader& in, Token at) {
    return read_wrapper(in, at, [&](Token content) {
        return is_null(in, content)
                   ? content + 1
                   : in.fail_expecting(content, R"(null, as "$typeName" is empty)");
    });
}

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
            m_table.is_polymorphic ? m_in.peek(at) == '{' : starts_like_wrapper(m_in, at);
        const Token name_at = may_be_wrapper ? find_type_name(m_in, at) : nullptr;
        return name_at != nullptr ? read_typed(at, name_at) : read_bare(at);
    }

private:
    Token read_typed(Token at, Token name_at) {
        if (m_in.peek(name_at) != '"') {
            return m_in.fail_expecting(name_at, "a type's name");
        }
        const std::optional<std::string_view> name = m_in.string(name_at);
        if (!name) {
            return nullptr;
        }
        if (name->empty()) {
            clear_pointer(m_type, m_pointer);
            return read_empty_wrapper(m_in, at);
        }
        const TypeIndex& index = current_index(m_in.options().registry);
        const TypeInfo* type = index.find(*name, m_base);
        if (type == nullptr && !m_table.is_polymorphic && *name == m_base->name()) {
            type = m_base;
        }
        if (type == nullptr) {
            return read_unmatched(at, name_at, *name, index);
        }
        if (!m_table.is_polymorphic && type->id != m_base->id) {
            return m_in.fail(name_at, ErrorCode::WrongType,
                             "this pointer holds only a " + std::string(m_base->name()) +
                                 ", not a " + std::string(type->name()));
        }
        void* object = object_to_fill(name_at, *type);
        if (object == nullptr) {
            return nullptr;
        }
        const Plan& plan = plan_for(*type);
        return read_wrapper(m_in, at,
                            [&](Token content) { return plan.read(m_in, content, plan, object); });
    }

    /// With no name, the object is the pointee itself. Where it could be of other types, a person
    /// may have left the name out, so its first key must be the pointee's own.
    Token read_bare(Token at) {
        if (m_table.is_polymorphic && (m_base == nullptr || m_base->table.create == nullptr ||
                                       m_base->members.find(first_key(m_in, at)) == nullptr)) {
            if (m_in.peek(at) != '{') {
                return m_in.fail_expecting(at, R"(null or an object with a "$typeName")");
            }
            return read_any(m_in, at, nullptr) == nullptr
                       ? nullptr
                       : m_in.fail(at, ErrorCode::MissingKey,
                                   R"("$typeName" is missing)" + expected_types());
        }
        void* object = object_to_fill(at, *m_base);
        const Plan& plan = plan_for(*m_base);
        return object != nullptr ? plan.read(m_in, at, plan, object) : nullptr;
    }

    /// An object of the right type stays, so that its absent fields keep their values.
    void* object_to_fill(Token at, const TypeInfo& type) {
        const Pointee held = pointee_of(m_type, m_pointer);
        if (held.type != nullptr && held.type->id == type.id) {
            return held.object;
        }
        if (type.table.create == nullptr) {
            m_in.fail(at, ErrorCode::NotCreatable, cannot_create(type));
            return nullptr;
        }
        return emplace_pointee(m_type, m_pointer, type);
    }

    Token read_unmatched(Token at, Token name_at, std::string_view name, const TypeIndex& index) {
        if (const auto kin = index.candidates(name, m_base); !kin.empty()) {
            return m_in.fail(name_at, ErrorCode::UnknownType,
                             in_quotes(name) + " could be " + choices(kin) + "; write it in full");
        }
        if (const auto others = index.candidates(name, nullptr); !others.empty()) {
            return m_in.fail(name_at, ErrorCode::WrongType,
                             std::string(others.front()) + " is not a " +
                                 std::string(m_base->name()) + expected_types());
        }
        const auto cause = [&] {
            return "unknown type " + in_quotes(name) + suggestion(name, kin_names(name));
        };
        if (m_table.owner == nullptr) {
            return m_in.fail(name_at, ErrorCode::UnknownType, cause());
        }
        Value data;
        const Token after =
            m_in.warn(name_at, ErrorCode::UnknownType, cause) ? read_any(m_in, at, &data) : nullptr;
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
                names.push_back(is_short && colon != name.npos ? name.substr(colon + 1) : name);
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
};

} // namespace

Token skip_empty_pointer(Reader& in, Token at) {
    if (is_null(in, at)) {
        return at + 1;
    }
    const Token name_at = starts_like_wrapper(in, at) ? find_type_name(in, at) : nullptr;
    const bool is_empty = name_at != nullptr && in.peek(name_at) == '"' && in.string(name_at) == "";
    return is_empty ? read_empty_wrapper(in, at) : at;
}

Token read_pointer(Reader& in, Token at, const Plan& plan, void* value) {
    return PointerReader(in, plan, value).read(at);
}

} // namespace reflgen::detail::json
