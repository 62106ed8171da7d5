#include "base/files.hpp"
#include "commands/commands.hpp"
#include "files/data_file.hpp"
#include "files/report.hpp"
#include "files/search.hpp"
#include "json/text_scan.hpp"

#include <reflgen/json.hpp>
#include <reflgen/value.hpp>

#include <algorithm>
#include <iostream>
#include <map>
#include <set>

namespace reflgen::tool {
namespace {

namespace fs = std::filesystem;

struct Conversion {
    fs::path input;
    fs::path output;
};

enum class Outcome { Whole, DroppedData, Failed };

/// Returns whether a warning is about data that a save leaves out.
bool report_warnings(const Job& job, const fs::path& file, std::string_view bytes,
                     const Result<Object>& value, const std::vector<Error>& warnings) {
    const std::set<std::string> kept =
        value && !warnings.empty()
            ? preserved_warnings(value->ref(), format_of(file, bytes), job.context)
            : std::set<std::string>();
    bool drops_data = false;
    for (const Error& warning : warnings) {
        const bool is_dropped = value && !kept.contains(warning.cause());
        drops_data = drops_data || is_dropped;
        report(job.options.strict ? Severity::Error : Severity::Warning, file,
               {warning.code(),
                warning.cause() + (is_dropped && !job.options.strict ? " (dropped)" : ""),
                warning.path(), warning.position()},
               bytes);
    }
    return drops_data;
}

bool has_comments(const std::string& text) {
    std::string blanked = text;
    return !detail::json::blank_comments(blanked) && blanked != text;
}

/// The reader passes over a file's "$schema", but its author wants it to stay.
Result<std::string> with_schema_key(std::string written, FileFormat format, const Value& original) {
    constexpr const char* key = "$schema";
    const Value* schema = original.find(key);
    Value after = schema != nullptr ? tree_of(written, format) : Value();
    Value::Members* members = after.as_object();
    if (schema == nullptr || members == nullptr) {
        return written;
    }
    after.erase(key);
    members->insert(members->begin(), {key, *schema});
    return encode(Ref{after}, format, {});
}

/// Why the input must not be replaced by its conversion, or nothing.
std::string_view loss_in_place(const std::string& bytes, FileFormat format, bool drops_data) {
    if (drops_data) {
        return "the data that is dropped";
    }
    if (format.linked != nullptr) {
        // In YAML and TOML, any of these outside a string begins a comment or an anchor.
        const std::string data = json::write(tree_of(bytes, format)).value_or("");
        const auto is_outside = [&](char mark) {
            return std::ranges::count(bytes, mark) != std::ranges::count(data, mark);
        };
        return format.linked->is_text && (is_outside('#') || is_outside('&'))
                   ? "its comments or anchors"
                   : "";
    }
    return format.is_json() && has_comments(bytes) ? "its comments" : "";
}

Result<void> write_output(const Job& job, const fs::path& file, Ref value, const Value& original) {
    const Result<FileFormat> format = format_by_name(file);
    Result<std::string> bytes = format ? encode(value, *format, job.context) : format.error();
    if (bytes && !format->is_binary) {
        bytes = with_schema_key(*std::move(bytes), *format, original);
    }
    if (!bytes) {
        return bytes.error();
    }
    std::error_code reported_by_the_write;
    fs::create_directories(file.parent_path(), reported_by_the_write);
    return detail::replace_file(file, *bytes);
}

Outcome convert(const Job& job, const Conversion& conversion) {
    const auto& [input, output] = conversion;
    const Result<std::string> bytes = detail::read_file(input, default_max_bytes);
    if (!bytes) {
        report(Severity::Error, input, bytes.error());
        return Outcome::Failed;
    }
    std::vector<Error> warnings;
    const FileFormat format = format_of(input, *bytes);
    const Result<Object> value = decode(*bytes, format, job.type, job.context, warnings);
    const bool drops_data = report_warnings(job, input, *bytes, value, warnings);
    if (!value) {
        report(Severity::Error, input, value.error(), *bytes);
    }
    if (!value || (job.options.strict && !warnings.empty())) {
        return Outcome::Failed;
    }
    if (std::error_code absent; fs::equivalent(input, output, absent)) {
        if (const std::string_view loss = loss_in_place(*bytes, format, drops_data);
            !loss.empty()) {
            report_error(input, "not overwritten, since it would lose " + std::string(loss) +
                                    "; convert it to another file");
            return Outcome::Failed;
        }
    }
    const bool may_have_schema = !format.is_binary && bytes->find("$schema") != std::string::npos;
    if (const Result<void> written = write_output(
            job, output, value->ref(), may_have_schema ? tree_of(*bytes, format) : Value());
        !written) {
        report(Severity::Error, output, written.error());
        return Outcome::Failed;
    }
    if (drops_data) {
        report(Severity::Warning, output,
               Error("it lacks the data that was dropped from " + detail::path_text(input)));
    }
    return drops_data ? Outcome::DroppedData : Outcome::Whole;
}

fs::path output_for(const Options& options, const fs::path& relative) {
    std::string extension = options.extension;
    if (extension.empty()) {
        extension = peek_is_binary(options.input / relative) ? "json" : "bin";
    }
    return (options.output / relative).replace_extension(extension);
}

/// One name for a file, whichever links lead to it and whether or not it exists.
fs::path identity(const fs::path& file) {
    std::error_code failure;
    const fs::path resolved = fs::weakly_canonical(fs::absolute(file), failure);
    return failure ? file : resolved;
}

/// Reports each output that is also another conversion's output or input.
bool has_collisions(const std::vector<Conversion>& conversions) {
    std::map<fs::path, const Conversion*> readers;
    for (const Conversion& conversion : conversions) {
        readers.emplace(identity(conversion.input), &conversion);
    }
    std::map<fs::path, const Conversion*> writers;
    bool collides = false;
    for (const Conversion& conversion : conversions) {
        const fs::path output = identity(conversion.output);
        const std::string input = detail::path_text(conversion.input);
        const auto reader = readers.find(output);
        if (const auto [first, is_new] = writers.emplace(output, &conversion); !is_new) {
            report_error(conversion.output, "both " + detail::path_text(first->second->input) +
                                                " and " + input + " would be written here");
            collides = true;
        } else if (reader != readers.end() && reader->second != &conversion) {
            report_error(conversion.output,
                         "it is an input too, and " + input + " would replace it");
            collides = true;
        }
    }
    return collides;
}

} // namespace

bool convert_file(const Job& job) {
    return convert(job, {job.options.input, job.options.output}) != Outcome::Failed;
}

bool convert_folder(const Job& job) {
    const Options& options = job.options;
    const Found found = find_data_files(options.input, options.globs, options.output);
    std::vector<Conversion> conversions;
    conversions.reserve(found.files.size());
    for (const fs::path& file : found.files) {
        conversions.push_back({options.input / file, output_for(options, file)});
    }
    if (has_collisions(conversions)) {
        report_error(options.input, "nothing was converted; choose fewer files with --match");
        return false;
    }

    std::map<Outcome, std::size_t> counts;
    std::size_t started = 0;
    for (const Conversion& conversion : conversions) {
        std::cout << '[' << ++started << '/' << conversions.size() << "] "
                  << detail::path_text(conversion.input) << " -> "
                  << detail::path_text(conversion.output) << '\n'
                  << std::flush;
        ++counts[convert(job, conversion)];
    }
    const std::size_t failed = counts[Outcome::Failed];
    std::cout << counted(conversions.size() - failed, "file") << " converted";
    if (const std::size_t dropped = counts[Outcome::DroppedData]; dropped != 0) {
        std::cout << ", " << dropped << " of them with data dropped";
    }
    std::cout << (failed != 0 ? "; " + std::to_string(failed) + " failed\n" : "\n");
    return found.is_complete && failed == 0;
}

} // namespace reflgen::tool
