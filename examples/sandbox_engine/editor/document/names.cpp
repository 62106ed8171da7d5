#include "editor/document/names.hpp"

#include "function/framework/object_record.hpp"

#include <cctype>
#include <charconv>

namespace sandbox {
namespace {

struct NumberedName {
    std::string_view stem;
    std::uint64_t number = 1;
};

NumberedName split_number(std::string_view name) {
    const std::size_t space = name.rfind(' ');
    if (space == std::string_view::npos) {
        return {name};
    }
    const char* end = name.data() + name.size();
    std::uint32_t number = 0;
    const auto [stop, failure] = std::from_chars(&name[space] + 1, end, number);
    return failure == std::errc() && stop == end ? NumberedName{name.substr(0, space), number}
                                                 : NumberedName{name};
}

} // namespace

std::string name_for_definition(const std::string& url) {
    std::string name = std::filesystem::path(url).filename().string();
    name = name.substr(0, name.find('.'));
    if (name.empty()) {
        return "Object";
    }
    std::ranges::replace(name, '_', ' ');
    name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
    return name;
}

std::string unused_name(World& world, const std::string& name) {
    const std::string_view stem = split_number(name).stem;
    bool is_taken = false;
    std::uint64_t highest = 1;
    world.entities().each<const ObjectRecord>([&](Entity /*entity*/, const ObjectRecord& record) {
        if (const NumberedName other = split_number(record.name); other.stem == stem) {
            is_taken = is_taken || record.name == name;
            highest = std::max(highest, other.number);
        }
    });
    return is_taken ? std::string(stem) + ' ' + std::to_string(highest + 1) : name;
}

} // namespace sandbox
