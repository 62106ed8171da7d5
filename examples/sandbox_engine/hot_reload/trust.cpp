#include "hot_reload/trust.hpp"

#include "hot_reload/new_script.hpp"
#include "hot_reload/text_file.hpp"
#include "platform/user_folders.hpp"

namespace sandbox {
namespace {

namespace fs = std::filesystem;

/// One file for each root, which holds its path. So two programs never write the same list.
struct TrustNote {
    explicit TrustNote(const fs::path& root) {
        std::error_code is_missing;
        text = fs::canonical(root, is_missing).string();
        file = user_folder("XDG_CONFIG_HOME", ".config") / "trusted" /
               std::to_string(std::hash<std::string>()(text));
    }

    /// Empty if there is no such root.
    std::string text;
    fs::path file;
};

} // namespace

bool is_trusted(const fs::path& root) {
    const TrustNote note(root);
    return !note.text.empty() && contents_of(note.file) == note.text;
}

reflgen::Result<void> trust(const fs::path& root) {
    const TrustNote note(root);
    std::error_code reported_below;
    fs::create_directories(note.file.parent_path(), reported_below);
    if (!is_trusted(root) && !write_contents(note.file, note.text)) {
        return reflgen::Error("cannot note that " + root.string() + " is trusted: cannot write " +
                              note.file.string() + "; XDG_CONFIG_HOME chooses another folder");
    }
    return {};
}

reflgen::Result<fs::path> create_own_script(const fs::path& root, const fs::path& data,
                                            std::string_view name) {
    // Any file there counts, since one called `vector` would stand in for the standard header.
    std::error_code failure;
    const bool is_first = !fs::exists(fs::symlink_status(root / "scripts", failure)) ||
                          fs::is_empty(root / "scripts", failure);
    const reflgen::Result<fs::path> created = create_script(root, data, name);
    const reflgen::Result<void> trusted =
        created && is_first ? trust(root) : reflgen::Result<void>();
    return trusted ? created : trusted.error();
}

} // namespace sandbox
