#include "patch/json_patch.hpp"

#include <algorithm>
#include <map>

namespace reflgen::detail {
namespace {

std::string child_path(std::string path, std::string_view key) {
    append_to_pointer(path, key);
    return path;
}

class Differ {
public:
    explicit Differ(Value::Array& operations) : m_operations(operations) {}

    void compare(const std::string& path, const Value& from, const Value& to) {
        if (from.as_object() != nullptr && to.as_object() != nullptr && same_type_name(from, to)) {
            compare_objects(path, *from.as_object(), *to.as_object());
        } else if (from.as_array() != nullptr && to.as_array() != nullptr) {
            compare_arrays(path, *from.as_array(), *to.as_array());
        } else if (from != to) {
            add("replace", path, &to);
        }
    }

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
        for_each_change(differing_ends(from, to), [&](ListChange change, std::size_t index) {
            const std::string element = child_path(path, std::to_string(index));
            switch (change) {
            case ListChange::Compare: compare(element, from[index], to[index]); break;
            case ListChange::Remove: add("remove", element, nullptr); break;
            case ListChange::Add: add("add", element, &to[index]); break;
            }
            return true;
        });
    }

    void add(const char* operation, const std::string& path, const Value* value) {
        m_operations.push_back(make_operation(operation, path, value));
    }

    Value::Array& m_operations;
};

} // namespace

void append_to_pointer(std::string& pointer, std::string_view key) {
    pointer += '/';
    for (const char byte : key) {
        if (byte == '~' || byte == '/') {
            pointer += byte == '~' ? "~0" : "~1";
        } else {
            pointer += byte;
        }
    }
}

Value make_operation(std::string_view name, const std::string& path, const Value* value) {
    Value operation(Value::Members{{"op", name}, {"path", path}});
    if (value != nullptr) {
        operation.set("value", *value);
    }
    return operation;
}

void diff_values(const std::string& path, const Value& from, const Value& to,
                 Value::Array& operations) {
    Differ(operations).compare(path, from, to);
}

} // namespace reflgen::detail
