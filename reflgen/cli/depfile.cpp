#include "cli/depfile.hpp"

namespace reflgen::cli {
namespace {

std::string escaped(const std::filesystem::path& file) {
    std::string text;
    for (const char byte : std::filesystem::absolute(file).generic_string()) {
        if (byte == ' ' || byte == '#' || byte == '$') {
            text += byte == '$' ? '$' : '\\';
        }
        text += byte;
    }
    return text;
}

} // namespace

std::string depfile_text(const std::filesystem::path& output, const std::set<std::string>& inputs) {
    std::string text = escaped(output) + ':';
    for (const std::string& input : inputs) {
        text += " \\\n  " + escaped(input);
    }
    return text + '\n';
}

} // namespace reflgen::cli
