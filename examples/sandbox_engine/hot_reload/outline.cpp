#include "hot_reload/outline.hpp"

#include "hot_reload/text_file.hpp"

#include <algorithm>

namespace sandbox {
namespace {

std::size_t end_of_braces(const std::string& code, std::size_t at) {
    for (int depth = 0; at < code.size(); ++at) {
        depth += code[at] == '{' ? 1 : 0;
        if (code[at] == '}' && --depth == 0) {
            return at + 1;
        }
    }
    return at;
}

} // namespace

std::string code_in(const std::filesystem::path& file) {
    std::string text = contents_of(file);
    text.erase(0, text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    std::erase(text, '\r');
    std::string code;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = std::string_view(text).substr(at);
        std::size_t length = 1;
        if (rest.starts_with("\\\n")) {
            length = 2;
        } else if (rest.starts_with("/*")) {
            length = std::min(rest.find("*/", 2), rest.size()) + 2;
        } else if (rest.starts_with("//")) {
            length = std::min(rest.find('\n'), rest.size());
        } else {
            length += rest[0] == '"' ? std::min(rest.find_first_of("\"\n", 1), rest.size()) : 0;
            code += rest.substr(0, length);
        }
        at += length;
    }
    return code;
}

std::string outline_of(const std::filesystem::path& file) {
    std::string code;
    for (const std::string& line : lines_of(code_in(file))) {
        code += line.substr(0, line.find('#')) + ' ';
    }
    std::string outline;
    for (std::size_t start = 0, mark = 0;
         (mark = code.find_first_of(";{}", start)) != std::string::npos;) {
        start = code.find_first_not_of(" \t", start);
        const std::string head = code.substr(start, mark - start);
        std::size_t end = mark + 1;
        if (code[mark] == '}' || (code[mark] == '{' && head.starts_with("namespace"))) {
            outline += head + code[mark] + '\n';
        } else if (code[mark] == '{') {
            end = end_of_braces(code, mark);
            if (head.starts_with("enum ")) {
                outline += code.substr(start, end - start) + ";\n";
            } else if (head.starts_with("STRUCT(") || head.starts_with("CLASS(")) {
                const std::string arguments = head.substr(head.find('(') + 1);
                outline += "struct " + arguments.substr(0, arguments.find_first_of(",)")) + ";\n";
            }
        }
        start = end;
    }
    return outline;
}

} // namespace sandbox
