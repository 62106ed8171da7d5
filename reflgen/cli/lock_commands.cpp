#include "cli/commands.hpp"

#include "lock/lock.hpp"

namespace reflgen::cli {

void enforce_lock(const model::Schema& schema, const Options& options,
                  model::Diagnostics& diagnostics) {
    const model::Location where{options.lock.string()};
    const std::string update = options.lock_target.empty()
                                   ? "write it with 'reflgen model --lock'"
                                   : "build the target " + options.lock_target;
    if (!std::filesystem::exists(options.lock)) {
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
