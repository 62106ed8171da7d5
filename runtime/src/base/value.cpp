#include "base/number_parsing.hpp"
#include "base/number_printing.hpp"
#include "base/value_access.hpp"

#include <reflgen/value.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace reflgen {
namespace {

using detail::ValueAccess;

template <class Float> Value from_float(Float number) {
    std::array<char, detail::longest_number> buffer{};
    const std::string_view text(buffer.data(), detail::print_float(buffer.data(), number));
    Value value =
        std::isfinite(number) ? ValueAccess::number(text) : text.substr(1, text.size() - 2);
    ValueAccess::set_form(value, sizeof number == sizeof(float) ? ValueAccess::Form::Float
                                                                : ValueAccess::Form::Double);
    return value;
}

/// Null unless either of its readings is a number.
const std::string* literal_of(const Value& value) {
    const Value* other = ValueAccess::other_reading(value);
    const bool takes_other = value.kind() == Value::Kind::String && other != nullptr;
    return ValueAccess::literal(takes_other ? *other : value);
}

template <class Integer> std::optional<Integer> to_integer(const Value& value) {
    using Limits = std::numeric_limits<Integer>;
    if (const std::string* literal = literal_of(value)) {
        const auto parsed = detail::parse_integer(*literal, {Limits::min(), Limits::max()});
        if (parsed.status == detail::ParsedInteger::Status::Fits) {
            return static_cast<Integer>(parsed.bits);
        }
    }
    return std::nullopt;
}

bool equal_numbers(const Value& left, const Value& right) {
    // Integers first: a double cannot tell large neighbours apart.
    return *ValueAccess::literal(left) == *ValueAccess::literal(right) ||
           (left.as_int() == right.as_int() && left.as_uint() == right.as_uint() &&
            left.as_double() && left.as_double() == right.as_double());
}

bool equal_members(const Value::Members& left, const Value::Members& right) {
    const auto sorted = [](const Value::Members& members) {
        std::vector<const Value::Member*> order;
        order.reserve(members.size());
        for (const Value::Member& member : members) {
            order.push_back(&member);
        }
        std::ranges::sort(order, {}, &Value::Member::key);
        return order;
    };
    return std::ranges::equal(sorted(left), sorted(right), [](const auto* one, const auto* other) {
        return one->key == other->key && one->value == other->value;
    });
}

const Value* find_member(const Value::Members& members, std::string_view key) {
    const auto found = std::ranges::find(members, key, &Value::Member::key);
    return found != members.end() ? &found->value : nullptr;
}

} // namespace

Value::Value() noexcept = default;
Value::Value(std::nullptr_t) noexcept {}
Value::Value(std::string text) : m_data(std::move(text)) {}
Value::Value(std::string_view text) : Value(std::string(text)) {}
Value::Value(const char* text) : Value(std::string(text)) {}
Value::Value(Array elements) : m_data(std::move(elements)) {}
Value::Value(Members members) : m_data(std::move(members)) {}
Value::Value(const Value& other)
    : m_data(other.m_data),
      m_other(other.m_other ? std::make_unique<const Value>(*other.m_other) : nullptr),
      m_form(other.m_form) {}
Value::Value(Value&& other) noexcept = default;
Value::~Value() = default;

Value& Value::operator=(Value other) noexcept {
    m_data = std::move(other.m_data);
    m_other = std::move(other.m_other);
    m_form = other.m_form;
    return *this;
}

void Value::assign(bool flag) { m_data = flag; }
void Value::assign(std::int64_t number) { m_data = Number{std::to_string(number)}; }
void Value::assign(std::uint64_t number) { m_data = Number{std::to_string(number)}; }
void Value::assign(float number) { *this = from_float(number); }
void Value::assign(double number) { *this = from_float(number); }

std::optional<bool> Value::as_bool() const {
    const bool* flag =
        std::get_if<bool>(m_other && kind() == Kind::String ? &m_other->m_data : &m_data);
    return flag != nullptr ? std::optional(*flag) : std::nullopt;
}

std::optional<std::int64_t> Value::as_int() const { return to_integer<std::int64_t>(*this); }
std::optional<std::uint64_t> Value::as_uint() const { return to_integer<std::uint64_t>(*this); }

std::optional<double> Value::as_double() const {
    if (const std::string* literal = literal_of(*this)) {
        return detail::parse_float<double>(*literal);
    }
    return as_string() != nullptr ? detail::parse_non_finite<double>(*as_string()) : std::nullopt;
}

const std::string* Value::as_string() const { return std::get_if<std::string>(&m_data); }
const Value::Array* Value::as_array() const { return std::get_if<Array>(&m_data); }
Value::Array* Value::as_array() { return std::get_if<Array>(&m_data); }
const Value::Members* Value::as_object() const { return std::get_if<Members>(&m_data); }
Value::Members* Value::as_object() { return std::get_if<Members>(&m_data); }

const Value* Value::find(std::string_view key) const {
    const Members* members = as_object();
    return members != nullptr ? find_member(*members, key) : nullptr;
}

Value* Value::find(std::string_view key) {
    return const_cast<Value*>(std::as_const(*this).find(key));
}

Value& Value::set(std::string_view key, Value value) {
    if (Value* existing = find(key)) {
        return *existing = std::move(value);
    }
    Member member{std::string(key), std::move(value)};
    Members& members = *(kind() == Kind::Object ? * this : * this = Members()).as_object();
    return members.emplace_back(std::move(member)).value;
}

bool Value::erase(std::string_view key) {
    Members* members = as_object();
    // A copy, since `key` may be a view of the key that goes.
    return members != nullptr &&
           std::erase_if(*members, [copy = std::string(key)](const Member& member) {
               return member.key == copy;
           }) > 0;
}

bool Value::operator==(const Value& other) const {
    if (kind() != other.kind()) {
        return false;
    }
    switch (kind()) {
    case Kind::Null: return true;
    case Kind::Boolean: return as_bool() == other.as_bool();
    case Kind::Number: return equal_numbers(*this, other);
    case Kind::String: return *as_string() == *other.as_string();
    case Kind::Array: return *as_array() == *other.as_array();
    case Kind::Object: return equal_members(*as_object(), *other.as_object());
    }
    return false;
}

const Value* Extra::find(std::string_view key) const { return find_member(m_members, key); }

bool Extra::operator==(const Extra& other) const {
    return equal_members(m_members, other.m_members);
}

} // namespace reflgen
