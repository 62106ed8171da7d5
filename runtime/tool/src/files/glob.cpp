#include "files/glob.hpp"

#include "base/utf8.hpp"

#include <algorithm>

namespace reflgen::tool {
namespace {

bool matches(std::string_view glob, std::string_view path) {
    if (glob.starts_with("**/")) {
        const std::size_t slash = path.find('/');
        return matches(glob.substr(3), path) ||
               (slash != std::string_view::npos && matches(glob, path.substr(slash + 1)));
    }
    if (glob.starts_with('*')) {
        const bool spans = glob.starts_with("**");
        return matches(glob.substr(spans ? 2 : 1), path) ||
               (!path.empty() && (spans || path[0] != '/') && matches(glob, path.substr(1)));
    }
    if (glob.empty() || path.empty()) {
        return glob.empty() && path.empty();
    }
    if (glob[0] == '?') {
        const std::size_t size = std::max<std::size_t>(detail::utf8_character_size(path), 1);
        return path[0] != '/' && matches(glob.substr(1), path.substr(size));
    }
    return glob[0] == path[0] && matches(glob.substr(1), path.substr(1));
}

} // namespace

bool matches_glob(std::string_view glob, std::string_view path) {
    const bool has_folders = glob.find('/') != std::string_view::npos;
    return matches(glob, has_folders ? path : path.substr(path.rfind('/') + 1));
}

} // namespace reflgen::tool
