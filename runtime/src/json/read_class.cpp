#include "base/messages.hpp"
#include "reflect/integers.hpp"
#include "json/key_set.hpp"
#include "json/reader.hpp"
#include "json/readers.hpp"

namespace reflgen::detail::json {
namespace {

/// Reads an object whatever its keys are like, from its start or from where the quick reader
/// gave up.
class ClassReader {
public:
    ClassReader(Reader& in, Token opening, const Plan& plan, void* object, std::uint64_t seen)
        : m_in(in), m_opening(opening), m_plan(plan), m_type(plan.type), m_object(object),
          m_first_seen(seen), m_later_seen(std::max<std::size_t>(plan.fields.size(), 64) - 64) {}

    /// From a key or the closing bracket.
    Token read_from(Token at) {
        while (at != nullptr && m_in.peek(at) != '}') {
            at = read_member(at);
            at = at != nullptr ? m_in.next(at, '}') : nullptr;
        }
        if (at == nullptr || !check_version() || !check_required()) {
            return nullptr;
        }
        store_kept_members();
        if (!m_type.after_load.empty()) {
            const Result<void> ran = run_hooks(m_type.after_load, m_object, m_in.options().context);
            if (!ran) {
                return m_in.fail(m_opening, ran.error());
            }
        }
        return m_in.close(at);
    }

private:
    Token read_member(Token at) {
        const std::optional<std::string_view> key = m_in.key(at);
        if (!key) {
            return nullptr;
        }
        const std::uint32_t* position = m_type.members.find(*key);
        if (position != nullptr && m_plan.field_at[*position] != nullptr) {
            return read_field(at, *key, *m_plan.field_at[*position]);
        }
        if (!m_other_keys.insert(*key)) {
            return m_in.fail_repeated(at, *key);
        }
        if (*key == version_key) {
            m_version_at = at + 2;
            return number_reader(Shape::UInt64)(
                m_in, at + 2, plan_for(info_of(builtin_table(Shape::UInt64))), &m_version);
        }
        if (is_wrapper_key(*key)) {
            return m_in.fail(at, ErrorCode::WrongType,
                             "expected the keys of a " + std::string(m_type.name()) + ", found " +
                                 in_quotes(*key) +
                                 R"(; only a pointer is written as )"
                                 R"({"$typeName": ..., "$context": {...}})");
        }
        return read_unknown(at, std::string(*key), position != nullptr);
    }

    Token read_field(Token at, std::string_view key, const FieldPlan& field) {
        const std::string_view name = m_type.field_views[field.position].name();
        if (was_seen(field)) {
            return key == name ? m_in.fail_repeated(at, key)
                               : m_in.fail(at, ErrorCode::RepeatedKey,
                                           in_quotes(key) + " is an old name of " +
                                               in_quotes(name) + ", which is given too");
        }
        mark_seen(field);
        if (is_filtered_out(field)) {
            return read_any(m_in, at + 2, nullptr);
        }
        const FieldInfo& info = m_type.field_infos[field.position];
        void* place = info.route.follow(m_object);
        if (info.table->proxy != nullptr) {
            return read_through(m_in, at + 2, *field.plan, *info.table->proxy, place, 0);
        }
        return field.read(m_in, at + 2, *field.plan, place);
    }

    Token read_unknown(Token at, std::string key, bool is_transient) {
        const auto cause = [&] {
            return is_transient ? in_quotes(key) + " is Transient, and is not loaded"
                                : "unknown key " + in_quotes(key) + " in " +
                                      std::string(m_type.name()) + suggestion(key, field_names());
        };
        // Editors use $schema to find a file's JSON Schema.
        if (key != schema_key && !m_in.warn(at, ErrorCode::UnknownKey, cause)) {
            return nullptr;
        }
        if (!m_type.extra || is_transient) {
            return read_any(m_in, at + 2, nullptr);
        }
        m_kept.push_back({std::move(key), {}});
        return read_any(m_in, at + 2, &m_kept.back().value);
    }

    bool check_version() {
        if (m_version == m_type.version) {
            return true;
        }
        m_in.fail(m_version_at != nullptr ? m_version_at : m_opening, ErrorCode::Version,
                  "the data is of version " + std::to_string(m_version) + ", and " +
                      std::string(m_type.name()) + " is of version " +
                      std::to_string(m_type.version));
        return false;
    }

    bool check_required() {
        const auto missing = std::ranges::find_if(m_plan.fields, [&](const FieldPlan& field) {
            return m_type.field_infos[field.position].is_required && !was_seen(field) &&
                   !is_filtered_out(field);
        });
        if (missing == m_plan.fields.end()) {
            return true;
        }
        const std::string_view name = m_type.field_views[missing->position].name();
        m_in.fail(m_opening, ErrorCode::MissingKey,
                  "the required key " + in_quotes(name) + " is missing", name);
        return false;
    }

    /// Like fields, keys that were kept before stay unless they were read again.
    void store_kept_members() {
        if (m_kept.empty() || !m_type.extra) {
            return;
        }
        Value::Members& members = static_cast<Extra*>(m_type.extra->follow(m_object))->members();
        std::erase_if(members, [&](const auto& old) { return m_other_keys.contains(old.key); });
        std::ranges::move(m_kept, std::back_inserter(members));
    }

    [[nodiscard]] bool is_filtered_out(const FieldPlan& field) const {
        const FieldFilter& filter = m_in.options().filter;
        return filter && !filter(m_type.field_views[field.position]);
    }

    [[nodiscard]] std::size_t index_of(const FieldPlan& field) const {
        return static_cast<std::size_t>(&field - m_plan.fields.data());
    }

    [[nodiscard]] bool was_seen(const FieldPlan& field) const {
        const std::size_t index = index_of(field);
        return index < 64 ? (m_first_seen >> index & 1U) != 0 : m_later_seen[index - 64];
    }

    void mark_seen(const FieldPlan& field) {
        if (const std::size_t index = index_of(field); index < 64) {
            m_first_seen |= std::uint64_t{1} << index;
        } else {
            m_later_seen[index - 64] = true;
        }
    }

    [[nodiscard]] std::vector<std::string_view> field_names() const {
        std::vector<std::string_view> names;
        names.reserve(m_plan.fields.size());
        for (const FieldPlan& field : m_plan.fields) {
            names.push_back(m_type.field_views[field.position].name());
        }
        return names;
    }

    Reader& m_in;
    Token m_opening;
    const Plan& m_plan;
    const TypeInfo& m_type;
    void* m_object;
    std::uint64_t m_first_seen;
    std::vector<bool> m_later_seen;
    KeySet m_other_keys;
    Value::Members m_kept;
    std::uint64_t m_version = 0;
    Token m_version_at = nullptr;
};

/// Out of line, to keep ClassReader off the quick reader's stack.
[[gnu::noinline]] Token read_rest(Reader& in, Token opening, Token at, const Plan& plan,
                                  void* object, std::uint64_t seen) {
    return ClassReader(in, opening, plan, object, seen).read_from(at);
}

/// The index of the field whose key the text starts with, or the number of fields.
[[gnu::noinline]] std::size_t find_key(const Plan& plan, const char* text) {
    const auto found = std::ranges::find_if(
        plan.fields, [&](const FieldPlan& field) { return field.key.starts(text); });
    return static_cast<std::size_t>(found - plan.fields.begin());
}

} // namespace

Token read_class(Reader& in, Token at, const Plan& plan, void* value) {
    return read_rest(in, at, in.open(at, '{'), plan, value, 0);
}

// Takes known keys that are spelled as we write them, and expects them in our order.
Token read_plain_class(Reader& in, Token at, const Plan& plan, void* value) {
    const Token opening = at;
    at = in.open(at, '{');
    const FieldPlan* fields = plan.fields.data();
    const std::size_t count = plan.fields.size();
    std::uint64_t seen = 0;
    if (at == nullptr || in.options().filter) [[unlikely]] {
        return read_rest(in, opening, at, plan, value, seen);
    }
    for (std::size_t index = 0; in.bytes_from(at) >= plan.key_reach; ++index) {
        if (index == count || !fields[index].key.starts(in.raw(at))) [[unlikely]] {
            index = find_key(plan, in.raw(at));
            if (index == count) {
                break;
            }
        }
        const std::uint64_t bit = std::uint64_t{1} << index;
        if ((seen & bit) != 0) [[unlikely]] {
            break;
        }
        seen |= bit;
        const FieldPlan& field = fields[index];
        at = field.read(in, at + 2, *field.plan, static_cast<char*>(value) + field.offset);
        if (at == nullptr) [[unlikely]] {
            return nullptr;
        }
        const char after = *in.raw(at);
        if (after == ',') {
            ++at;
        } else if (after == '}' && (plan.required & ~seen) == 0) [[likely]] {
            return in.close(at);
        } else {
            at = in.next(at, '}');
            break;
        }
    }
    return read_rest(in, opening, at, plan, value, seen);
}

} // namespace reflgen::detail::json
