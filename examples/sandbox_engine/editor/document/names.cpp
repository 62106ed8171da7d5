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

UnusedNames::UnusedNames(const World& world) {
    for (const GameObject& object : world.objects()) {
        note(record_of(object).name);
    }
}

void UnusedNames::note(const std::string& name) {
    const NumberedName split = split_number(name);
    std::uint64_t& highest = m_highest[std::string(split.stem)];
    highest = std::max({highest, split.number, std::uint64_t{1}});
    m_taken.insert(name);
}

std::string UnusedNames::take(const std::string& name) {
    const std::string stem(split_number(name).stem);
    std::string unused =
        m_taken.contains(name) ? stem + ' ' + std::to_string(m_highest[stem] + 1) : name;
    note(unused);
    return unused;
}

std::string url_for_new_asset(const std::string& name, const std::string& kind) {
    const std::string ending = '.' + kind + ".json";
    if (name.ends_with(".json")) {
        return name.ends_with(ending) ? name : name.substr(0, name.rfind('.')) + ending;
    }
    return "asset/" + kind + '/' + name + ending;
}

reflgen::Result<std::filesystem::path> path_for_new_file(const AssetManager& assets,
                                                         const std::string& url) {
    reflgen::Result<std::filesystem::path> path = assets.path_of(url);
    std::error_code unreadable;
    if (path && (exists(*path, unreadable) ||
                 exists(std::filesystem::path(*path).replace_extension(".bin"), unreadable))) {
        return reflgen::Error(url + " is there already; choose another name");
    }
    return path;
}

} // namespace sandbox
