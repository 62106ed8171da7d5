// diff and merge.
#include "base/files.hpp"
#include "commands/commands.hpp"
#include "files/data_file.hpp"
#include "files/report.hpp"
#include "guarded.hpp"
#include "reflect/ref_access.hpp"
#include "json/text_scan.hpp"

#include <reflgen/merge.hpp>

#include <algorithm>
#include <iostream>
#include <optional>

namespace reflgen::tool {
namespace {

namespace fs = std::filesystem;

struct Version {
    std::string bytes;
    FileFormat format;
    Object value;
    /// About data that the value lacks.
    std::vector<Error> dropped;
};

/// Git's files have names of their own. For a base that does not exist, it gives an empty one.
std::optional<Version> load_version(const Job& job, const fs::path& file, bool is_base = false) {
    Result<std::string> bytes = detail::read_file(file, default_max_bytes);
    if (!bytes) {
        report(Severity::Error, file, bytes.error());
        return std::nullopt;
    }
    const FileFormat format = format_of(job.options.name.empty() ? file : job.options.name, *bytes);
    const bool is_absent = bytes->empty() && is_base;
    std::vector<Error> warnings;
    Result<Object> value = is_absent ? guarded([&] { return job.type.create(); })
                                     : decode(*bytes, format, job.type, job.context, warnings);
    if (!value) {
        report(Severity::Error, file, value.error(), *bytes);
        return std::nullopt;
    }
    if (!warnings.empty()) {
        const std::set<std::string> kept = preserved_warnings(value->ref(), format, job.context);
        std::erase_if(warnings,
                      [&](const Error& warning) { return kept.contains(warning.cause()); });
    }
    return Version{*std::move(bytes), format, *std::move(value), std::move(warnings)};
}

/// For YAML and TOML it may take a part of a string for one, which only makes a merge more careful.
std::set<std::string_view> comments_in(std::string_view text, const FileFormat& format) {
    std::set<std::string_view> comments;
    const bool has_hashes = format.linked != nullptr && format.linked->is_text;
    for (std::size_t at = 0; at < text.size() && (has_hashes || format.is_json()); ++at) {
        std::size_t end = at;
        if (has_hashes && text[at] == '#' && (at == 0 || detail::json::is_space(text[at - 1]))) {
            end = text.find_first_of("\r\n", at);
        } else if (!has_hashes) {
            end = detail::json::comment_end(text, at);
        }
        if (end != at) {
            at += comments.insert(text.substr(at, end - at)).first->size() - 1;
        } else if (!has_hashes && text[at] == '"') {
            at = detail::json::string_end(text, at);
        }
    }
    return comments;
}

/// The merged value in one side's text, and what that leaves out of the other side.
struct Attempt {
    Result<std::string> bytes;
    std::vector<Conflict> losses;
};

Attempt write_over(const Version& kept, const Version& other, const Version& base, Ref merged,
                   const Context& context) {
    Attempt attempt{encode_over(kept.bytes, merged, kept.format, context), {}};
    const std::string_view written = attempt.bytes ? std::string_view(*attempt.bytes) : "";
    const std::set<std::string_view> old = comments_in(base.bytes, base.format);
    for (const std::string_view comment : comments_in(other.bytes, other.format)) {
        if (!old.contains(comment) && written.find(comment) == std::string_view::npos) {
            attempt.losses.push_back({"", "their comment is left out: " + std::string(comment)});
        }
    }
    for (const Error& warning : other.bytes != base.bytes ? other.dropped : std::vector<Error>()) {
        attempt.losses.push_back({warning.path(), "their data is left out: " + warning.cause()});
    }
    return attempt;
}

} // namespace

bool print_changes(const Job& job) {
    const std::optional<Version> from = load_version(job, job.options.input);
    const std::optional<Version> to = load_version(job, job.options.output);
    if (!from || !to) {
        return false;
    }
    const Result<std::vector<Change>> found =
        guarded([&] { return changes(from->value.ref(), to->value.ref(), job.context); });
    if (!found) {
        report(Severity::Error, job.options.output, found.error());
        return false;
    }
    for (const auto& [path, old, fresh, is_move] : *found) {
        std::cout << (path.empty() ? "the whole value" : path) << ": ";
        if (old.empty() || fresh.empty()) {
            std::cout << (old.empty() ? "added " : "removed ") << old << fresh << '\n';
        } else {
            std::cout << (is_move ? "moved from place " : "") << old << (is_move ? " to " : " -> ")
                      << fresh << '\n';
        }
    }
    for (const auto& [version, file] :
         {std::pair(&*from, job.options.input), std::pair(&*to, job.options.output)}) {
        for (const Error& warning : version->dropped) {
            report(Severity::Warning, file, warning, version->bytes);
        }
    }
    return found->empty();
}

bool merge_files(const Job& job) {
    const fs::path& file = job.options.output;
    const fs::path& name = job.options.name.empty() ? file : job.options.name;
    const std::optional<Version> base = load_version(job, job.options.base, true);
    const std::optional<Version> ours = load_version(job, file);
    const std::optional<Version> theirs = load_version(job, job.options.input);
    if (!base || !ours || !theirs) {
        report_error(name, "not merged, since a version of it does not load");
        return false;
    }
    std::vector<Conflict> conflicts;
    const Result<Object> merged = guarded([&] {
        return detail::fill_object(ours->value.ref().type(), [&](Ref result) {
            return merge_into(base->value.ref(), ours->value.ref(), theirs->value.ref(), result,
                              conflicts, job.context);
        });
    });
    if (!merged) {
        report(Severity::Error, name, merged.error());
        return false;
    }
    Attempt attempt = write_over(*ours, *theirs, *base, merged->ref(), job.context);
    if (!attempt.losses.empty() && ours->format.linked == theirs->format.linked &&
        !ours->format.is_binary) {
        if (Attempt other = write_over(*theirs, *ours, *base, merged->ref(), job.context);
            other.losses.empty()) {
            attempt = std::move(other);
        }
    }
    const Result<void> written = attempt.bytes.and_then(
        [&](const std::string& bytes) { return detail::replace_file(file, bytes); });
    if (!written) {
        report(Severity::Error, name, written.error());
    }
    std::ranges::move(attempt.losses, std::back_inserter(conflicts));
    for (const Conflict& conflict : conflicts) {
        report(Severity::Error, name,
               Error(ErrorCode::Conflict, "conflict: " + conflict.cause, conflict.path));
    }
    return written && conflicts.empty();
}

} // namespace reflgen::tool
