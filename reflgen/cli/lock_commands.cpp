#include "cli/commands.hpp"

#include "base/files.hpp"
#include "lock/lock.hpp"

#include <reflgen/options.hpp>

#include <iostream>

namespace reflgen::cli {

namespace fs = std::filesystem;

void print_lock(const model::Schema& schema, const Options& options,
                model::Diagnostics& diagnostics) {
    const std::string text = lock::lock_text(schema);
    const fs::path& file = options.output;
    if (file.empty()) {
        if (!(std::cout << text).flush()) {
            diagnostics.error({}, "cannot write the lock");
        }
        return;
    }
    if (fs::is_regular_file(file)) {
        if (const Result<std::string> old = detail::read_file(file, default_max_bytes);
            old && *old == text) {
            return;
        }
    }
    std::error_code reported_below;
    fs::create_directories(file.parent_path(), reported_below);
    if (const Result<void> saved = detail::replace_file(file, text); !saved) {
        diagnostics.error({file.string()}, saved.error().cause());
    }
}

void enforce_lock(const model::Schema& schema, const Options& options,
                  model::Diagnostics& diagnostics) {
    const model::Location where{options.lock.string()};
    const std::string update = options.lock_target.empty()
                                   ? "write it with 'reflgen model --lock'"
                                   : "build the target " + options.lock_target;
    if (!fs::exists(options.lock)) {
        diagnostics.error(where,
                          "there is no schema lock yet; " + update + ", and commit the file");
        return;
    }
    const std::optional<model::Schema> locked = lock::read_lock(options.lock, diagnostics);
    if (!locked) {
        diagnostics.closing_note(where, "to replace the lock with today's types, " + update);
        return;
    }
    lock::conform(*locked, schema, diagnostics);
    if (diagnostics.failed()) {
        diagnostics.closing_note(where,
                                 "to give that data up on purpose, update this lock: " + update);
    } else if (lock::lock_text(*locked) != lock::lock_text(schema)) {
        diagnostics.closing_note(where,
                                 "old data still loads, but the types have changed, and the lock "
                                 "does not guard what is new until you update it: " +
                                     update);
    }
}

void run_conform(const Options& options, model::Diagnostics& diagnostics) {
    const std::optional<model::Schema> old_schema = lock::read_lock(options.lock, diagnostics);
    const std::optional<model::Schema> new_schema = lock::read_lock(options.new_lock, diagnostics);
    if (!old_schema || !new_schema) {
        return;
    }
    lock::conform(*old_schema, *new_schema, diagnostics);
    if (diagnostics.failed()) {
        diagnostics.closing_note(
            {options.lock.string()},
            "to give that data up on purpose, replace this lock with the new one");
    }
}

} // namespace reflgen::cli
