#include "editor/document/rescue.hpp"

#include "core/log.hpp"

namespace sandbox {
namespace {

constexpr const char* rescue_suffix = ".unsaved";

std::string whereabouts(const std::filesystem::path& copy, const std::filesystem::path& level) {
    return " is in " + copy.string() + "; to keep it, move it over " + level.string();
}

} // namespace

reflgen::Result<void> rescue_unsaved_work(Document& document) {
    document.finish_edit();
    if (!document.is_dirty()) {
        document.drop_autosave();
        return {};
    }
    const auto level = document.files().level_of(document.world());
    const auto file =
        level ? document.world().assets().path_of(document.files().level_url()) : level.error();
    if (!file) {
        return reflgen::Error("unsaved work is lost: " + file.error().message());
    }
    std::error_code no_folder;
    std::string failures;
    for (const auto& beside :
         {*file, std::filesystem::temp_directory_path(no_folder) / file->filename()}) {
        const std::filesystem::path copy = free_path(beside.string() + rescue_suffix);
        const reflgen::Result<void> saved = save_like(*file, copy, reflgen::Ref{*level});
        if (saved) {
            document.drop_autosave();
            log::warn("unsaved work" + whereabouts(copy, *file));
            return {};
        }
        failures += "\n" + saved.error().message();
    }
    return reflgen::Error("unsaved work is lost:" + failures);
}

void mention_rescued_work(Document& document) {
    const auto file = document.world().assets().path_of(document.files().level_url());
    std::error_code unreadable;
    if (file && std::filesystem::exists(file->string() + rescue_suffix, unreadable)) {
        log::warn("work that an earlier run did not save" +
                  whereabouts(file->string() + rescue_suffix, *file));
    }
}

} // namespace sandbox
