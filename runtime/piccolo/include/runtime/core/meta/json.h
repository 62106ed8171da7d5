#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace reflgen {
class Value;
}

/// A reflgen::Value that never changes, with json11's interface. Copies share it. Asking for the
/// wrong kind gives zero, or something empty.
class Json {
public:
    using array = std::vector<Json>;
    using object = std::map<std::string, Json>;

    Json() = default;
    Json(std::nullptr_t) {}
    Json(bool flag);
    Json(int number);
    Json(double number);
    Json(const char* text);
    Json(const std::string& text);
    Json(const array& elements);
    Json(const object& members);
    /// It would become a bool.
    Json(const void*) = delete;
    explicit Json(reflgen::Value value);

    /// After a failure the result is null. After a success `error` is empty.
    static Json parse(const std::string& text, std::string& error);
    std::string dump() const;

    bool is_null() const;
    bool is_bool() const;
    bool is_number() const;
    bool is_string() const;
    bool is_array() const;
    bool is_object() const;

    bool bool_value() const;
    int int_value() const;
    double number_value() const;
    const std::string& string_value() const;
    const array& array_items() const;
    const object& object_items() const;

    /// Null if there is no such element or member.
    const Json& operator[](std::size_t index) const;
    const Json& operator[](const std::string& key) const;

    bool operator==(const Json& other) const;

    const reflgen::Value& value() const;

private:
    struct Node;
    const Node& node_with_items() const;

    std::shared_ptr<Node> m_node;
};
