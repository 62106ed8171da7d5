#include "same_values.hpp"

#include <nlohmann/json.hpp>

namespace piccolo_test {
namespace {

using Json = nlohmann::json;

bool is_empty_pointer(const Json& value) {
    static const Json empty_pointer{{"$typeName", ""}, {"$context", nullptr}};
    return value == empty_pointer;
}

Json parse_normalized(std::string_view text) {
    return Json::parse(text, [](int /*depth*/, Json::parse_event_t /*event*/, Json& value) {
        if (value.is_number()) {
            value = value.get<float>();
        } else if (is_empty_pointer(value)) {
            value = nullptr;
        }
        return true;
    });
}

} // namespace

std::vector<std::string> differing_paths(std::string_view first, std::string_view second) {
    std::vector<std::string> paths;
    for (const Json& change : Json::diff(parse_normalized(first), parse_normalized(second))) {
        paths.push_back(change.at("path").get<std::string>());
    }
    return paths;
}

} // namespace piccolo_test
