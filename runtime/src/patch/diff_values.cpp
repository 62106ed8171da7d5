#include "patch/json_patch.hpp"

#include <algorithm>
#include <map>

namespace reflgen::detail {
namespace {

std::string child_path(const std::string& path, std::string_view key) {
    std::string child = path + '/';
    for (const char byte : key) {
        if (byte == '~' || byte == '/') {
            child += byte == '~' ? "~0" : "~1";
        } else {
            child += byte;
        }
    }
    return child;
}

class Differ {
public:
    void compare(const std::string& path, const Value& from, const Value& to) {
        if (from.as_object() != nullptr && to.as_object() != nullptr && same_type_name(from, to)) {
            compare_objects(path, *from.as_object(), *to.as_object());
        } else if (from.as_array() != nullptr && to.as_array() != nullptr) {
            compare_arrays(path, *from.as_array(), *to.as_array());
        } else if (from != to) {
            add("replace", path, &to);
        }
    }

    Value::Array take_operations() { return std::move(m_operations); }

private:
    /// An object of another type is a new object, whatever fields the two share.
    static bool same_type_name(const Value& from, const Value& to) {
        const Value* one = from.find("$typeName");
        const Value* other = to.find("$typeName");
        return one == nullptr || other == nullptr ? one == other : *one == *other;
    }

    void compare_objects(const std::string& path, const Value::Members& from,
                         const Value::Members& to) {
        std::map<std::string_view, const Value*> added;
        for (const auto& [key, value] : to) {
            added.emplace(key, &value);
        }
        for (const auto& [key, value] : from) {
            if (const auto kept = added.extract(key)) {
                compare(child_path(path, key), value, *kept.mapped());
            } else {
                add("remove", child_path(path, key), nullptr);
            }
        }
        for (const auto& [key, value] : to) {
            if (added.contains(key)) {
                add("add", child_path(path, key), &value);
            }
        }
    }

    void compare_arrays(const std::string& path, const Value::Array& from, const Value::Array& to) {
        const auto [from_end, to_end] = differing_ends(from, to);
        const std::size_t shared = std::min(from_end, to_end);
        for (std::size_t index = 0; index < shared; ++index) {
            compare(child_path(path, std::to_string(index)), from[index], to[index]);
        }
        for (std::size_t index = from_end; index-- > shared;) {
            add("remove", child_path(path, std::to_string(index)), nullptr);
        }
        for (std::size_t index = shared; index < to_end; ++index) {
            add("add", child_path(path, std::to_string(index)), &to[index]);
        }
    }

    void add(const char* operation, const std::string& path, const Value* value) {
        Value& added = m_operations.emplace_back(Value::Members{{"op", operation}, {"path", path}});
        if (value != nullptr) {
            added.set("value", *value);
        }
    }

    Value::Array m_operations;
};

} // namespace

DifferingEnds differing_ends(const Value::Array& from, const Value::Array& to) {
    if (from.size() == to.size()) {
        return {from.size(), to.size()};
    }
    std::size_t same = 0;
    while (same < std::min(from.size(), to.size()) &&
           from[from.size() - same - 1] == to[to.size() - same - 1]) {
        ++same;
    }
    return {from.size() - same, to.size() - same};
}

Value::Array diff_values(const Value& from, const Value& to) {
    Differ differ;
    differ.compare("", from, to);
    return differ.take_operations();
}

} // namespace reflgen::detail
