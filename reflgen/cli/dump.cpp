#include "cli/commands.hpp"

#include "base/files.hpp"

#include <reflgen/binary.hpp>
#include <reflgen/json.hpp>
#include <reflgen/value.hpp>

#include <iostream>
#include <limits>

namespace reflgen::cli {
namespace {

std::string path_and_cause(const Error& error) {
    return (error.path().empty() ? "" : error.path() + ": ") + error.cause();
}

Result<Value> load_value(const std::filesystem::path& file) {
    const Result<std::string> bytes = detail::read_file(file, default_max_bytes);
    if (!bytes) {
        return bytes.error();
    }
    if (!binary::is_binary(*bytes) && json::read<Value>(*bytes)) {
        return Error("this file is JSON already; dump takes a binary file");
    }
    return binary::read<Value>(*bytes);
}

} // namespace

void run_dump(const std::filesystem::path& file, model::Diagnostics& diagnostics) {
    const std::string name = detail::path_text(file);
    const Result<Value> value = load_value(file);
    if (!value) {
        diagnostics.error({name}, path_and_cause(value.error()));
        return;
    }
    // The text is larger and deeper than the file, which the reader has held to its limits.
    constexpr std::size_t no_limit = std::numeric_limits<std::ptrdiff_t>::max();
    WriteOptions layout{.indent = 2, .max_depth = no_limit, .max_bytes = no_limit};
    Result<std::string> text = json::write(*value, layout);
    if (!text && text.error().code() == ErrorCode::Encoding) {
        const Error warning(ErrorCode::Encoding,
                            "this string is not UTF-8; here and below, each stray byte is printed "
                            "as U+FFFD",
                            text.error().path());
        std::cerr << name << ": warning: " << warning.message() << '\n';
        layout.replace_invalid_utf8 = true;
        text = json::write(*value, layout);
    }
    if (!text) {
        diagnostics.error({name}, path_and_cause(text.error()));
    } else if (!(std::cout << *text).flush()) {
        diagnostics.error({}, "cannot write to standard output");
    }
}

} // namespace reflgen::cli
