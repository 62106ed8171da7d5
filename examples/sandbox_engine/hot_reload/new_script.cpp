#include "hot_reload/new_script.hpp"

#include "hot_reload/sources.hpp"
#include "hot_reload/text_file.hpp"

#include <reflgen/registry.hpp>

namespace sandbox {
namespace {

/// Keywords, common macros, and the names that the new file needs for something else.
constexpr std::string_view taken_names =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class compl concept const consteval constexpr constinit const_cast continue co_await"
    " co_return co_yield decltype default delete do double dynamic_cast else enum explicit export"
    " extern false float for friend goto if inline int long mutable namespace new noexcept not"
    " not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires"
    " return short signed sizeof static static_assert static_cast struct switch template this"
    " thread_local throw true try typedef typeid typename union unsigned using virtual void"
    " volatile wchar_t while xor xor_eq assert errno stdin stdout stderr EOF INFINITY NAN NULL"
    " CLASS META STRUCT Entity ScriptWorld Self from_glm glm m_speed m_turned reflgen sandbox"
    " scripts seconds std to_glm update world world_up ";

/// Empty if it is fine.
std::string fault_of(const std::string& name) {
    constexpr std::size_t longest = 64;
    if (!is_identifier(name) || name.size() > longest) {
        return "a script's name is a C++ identifier: up to 64 letters (A to Z), digits and "
               "underscores, with no digit first";
    }
    if (taken_names.find(' ' + name + ' ') != std::string_view::npos || name.starts_with('_') ||
        name.find("__") != std::string::npos) {
        return "C++ or the engine reserves that name";
    }
    return {};
}

} // namespace

reflgen::Result<std::filesystem::path> create_script(const std::filesystem::path& root,
                                                     const std::filesystem::path& data,
                                                     std::string_view name) {
    const auto refusal = [&](const std::string& cause) {
        return reflgen::Error("cannot create the script \"" + std::string(name) + "\": " + cause);
    };
    if (const std::string fault = fault_of(std::string(name)); !fault.empty()) {
        return refusal(fault);
    }
    std::filesystem::path file = script_source(root, std::string(name));
    std::error_code failure;
    if (std::filesystem::exists(std::filesystem::symlink_status(file, failure))) {
        return refusal(file.string() + " is already there");
    }
    if (const reflgen::Type* type = reflgen::find_type(name);
        type != nullptr && type->name() == name) {
        return refusal("there is already a type of that name");
    }
    const std::filesystem::path pattern = data / "sdk/engine/script/new_script.cxx.in";
    std::string text = contents_of(pattern);
    if (text.empty()) {
        return refusal("cannot read " + pattern.string());
    }
    constexpr std::string_view mark = "@NAME@";
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
        text.replace(at, mark.size(), name);
    }
    std::filesystem::create_directories(file.parent_path(), failure);
    if (failure || !write_contents(file, text)) {
        return refusal("cannot write " + file.string() + "; --root chooses another folder");
    }
    return file;
}

} // namespace sandbox
