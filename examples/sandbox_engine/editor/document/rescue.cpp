#include "editor/document/rescue.hpp"

#include "core/log.hpp"

namespace sandbox {

reflgen::Result<void> rescue_unsaved_work(Document& document) {
    document.finish_edit();
    if (!document.is_dirty()) {
        document.drop_autosave();
        return {};
    }
    const reflgen::Result<std::filesystem::path> autosave = document.write_autosave();
    if (autosave) {
        log::warn("unsaved work is in " + autosave->string() +
                  "; the editor's next start recovers it");
        return {};
    }
    const auto level = document.files().level_of(document.world());
    const auto file =
        level ? document.world().assets().path_of(document.files().level_url()) : level.error();
    if (!file) {
        return reflgen::Error("unsaved work is lost: " + file.error().message());
    }
    std::error_code no_folder;
    const std::filesystem::path copy = free_path(
        (std::filesystem::temp_directory_path(no_folder) / file->filename()).string() + ".unsaved");
    if (const auto saved = save_like(*file, copy, reflgen::Ref{*level}); !saved) {
        return reflgen::Error("unsaved work is lost:\n" + autosave.error().message() + '\n' +
                              saved.error().message());
    }
    log::warn(autosave.error().message() + "; a copy of the edited level is in " + copy.string());
    return {};
}

} // namespace sandbox
