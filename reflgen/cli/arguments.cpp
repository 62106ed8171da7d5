#include "cli/options.hpp"

#include "scan/command_line.hpp"

#include <algorithm>
#include <sstream>
#include <string_view>

namespace reflgen::cli {
namespace {

void add_argument(std::string_view argument, Arguments& arguments) {
    constexpr std::string_view shell = "SHELL:";
    if (argument.starts_with(shell)) {
        std::ranges::move(scan::shell_words(argument.substr(shell.size())),
                          std::back_inserter(arguments));
    } else {
        arguments.emplace_back(argument);
    }
}

} // namespace

Result<Arguments> expand_arguments(std::span<char*> given) {
    Arguments arguments;
    for (const std::string argument : given) {
        if (!argument.starts_with('@') || std::ranges::count(arguments, "--") > 0) {
            add_argument(argument, arguments);
            continue;
        }
        const Result<std::string> text = scan::read_arguments_file(argument.substr(1));
        if (!text) {
            return Error("cannot read the arguments in " + argument.substr(1) + ": " +
                         text.error().cause());
        }
        std::istringstream file(*text);
        for (std::string line; std::getline(file, line);) {
            line.resize(line.size() - (line.ends_with('\r') ? 1 : 0));
            if (!line.empty()) {
                add_argument(line, arguments);
            }
        }
    }
    return arguments;
}

} // namespace reflgen::cli
