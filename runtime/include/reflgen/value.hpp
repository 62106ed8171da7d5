#pragma once

#include <reflgen/detail/config.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace reflgen {

namespace detail {
struct ObjectId;
struct ValueAccess;
} // namespace detail

/// A tree of data with no C++ type. Numbers keep all their digits, and members their order.
class REFLGEN_DETAIL_API Value {
public:
    enum class Kind { Null, Boolean, Number, String, Array, Object };

    struct Member;
    using Array = std::vector<Value>;
    /// An object. Writing one whose keys repeat is an error.
    using Members = std::vector<Member>;

    Value() noexcept;
    Value(std::nullptr_t) noexcept;
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text);
    Value(Array elements);
    Value(Members members);

    /// NaN and the infinities become the strings that stand for them in JSON.
    template <class T>
        requires std::is_arithmetic_v<T>
    Value(T number) : Value() {
        if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
            assign(
                static_cast<std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>>(
                    number));
        } else {
            assign(number);
        }
    }

    Value(const Value& other);
    Value(Value&& other) noexcept;
    /// By value, so that a part of this very value can be assigned to it.
    Value& operator=(Value other) noexcept;
    ~Value();

    [[nodiscard]] Kind kind() const {
        return std::holds_alternative<Id>(m_data) ? Kind::Number
                                                  : static_cast<Kind>(m_data.index());
    }

    // Each is empty, or null, if the value is of another kind or does not fit.
    [[nodiscard]] std::optional<bool> as_bool() const;
    [[nodiscard]] std::optional<std::int64_t> as_int() const;
    [[nodiscard]] std::optional<std::uint64_t> as_uint() const;
    [[nodiscard]] std::optional<double> as_double() const;
    [[nodiscard]] const std::string* as_string() const;
    [[nodiscard]] const Array* as_array() const;
    [[nodiscard]] Array* as_array();
    [[nodiscard]] const Members* as_object() const;
    [[nodiscard]] Members* as_object();

    /// Null unless this is an object with that key.
    [[nodiscard]] const Value* find(std::string_view key) const;
    [[nodiscard]] Value* find(std::string_view key);

    /// Adds or replaces a member. Any other kind of value first becomes an empty object.
    Value& set(std::string_view key, Value value);
    /// Returns whether there was such a member.
    bool erase(std::string_view key);

    /// 1 equals 1.0, and the order of members does not count.
    bool operator==(const Value& other) const;

private:
    friend struct detail::ValueAccess;

    struct Number {
        std::string literal;
    };

    /// The number after "$id" or "$ref" in unknown data, which knows the object that it stands for.
    using Id = std::shared_ptr<const detail::ObjectId>;

    void assign(bool flag);
    void assign(std::int64_t number);
    void assign(std::uint64_t number);
    void assign(float number);
    void assign(double number);

    std::variant<std::monostate, bool, Number, std::string, Array, Members, Id> m_data;
    /// A second reading, of another kind: YAML's 1.10 is a number, and is text to a string field.
    std::unique_ptr<const Value> m_other;
    /// A ValueAccess::Form.
    std::uint8_t m_form = 0;
};

struct Value::Member {
    std::string key;
    Value value;
};

/// As a member of a reflected class, keeps the keys that name no field, and writes them back.
class REFLGEN_DETAIL_API Extra {
public:
    [[nodiscard]] const Value::Members& members() const { return m_members; }
    [[nodiscard]] Value::Members& members() { return m_members; }
    [[nodiscard]] bool empty() const { return m_members.empty(); }

    /// Null if the key was not kept.
    [[nodiscard]] const Value* find(std::string_view key) const;

    bool operator==(const Extra& other) const;

private:
    Value::Members m_members;
};

} // namespace reflgen
