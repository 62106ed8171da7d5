#include "resource/asset_manager.hpp"

#include "core/log.hpp"

#include <reflgen/binary.hpp>
#include <reflgen/json.hpp>

#include <algorithm>

namespace sandbox {
namespace {

namespace fs = std::filesystem;

bool is_current(const fs::path& cooked, const fs::path& source) {
    std::error_code no_cooked;
    std::error_code no_source;
    const auto cooked_at = fs::last_write_time(cooked, no_cooked);
    const auto edited_at = fs::last_write_time(source, no_source);
    return !no_cooked && (no_source || cooked_at >= edited_at);
}

reflgen::Error with_url(const reflgen::Error& error, const fs::path& root) {
    reflgen::Position position = error.position();
    position.file = fs::path(position.file).lexically_relative(root).generic_string();
    return {error.code(), error.cause(), error.path(), std::move(position)};
}

} // namespace

reflgen::Result<void> save_like(const fs::path& name, const fs::path& path, reflgen::Ref value) {
    return name.extension() == ".bin" ? reflgen::binary::save(path, value)
                                      : reflgen::json::update(path, value);
}

AssetManager::~AssetManager() { wait_for_background(); }

void AssetManager::wait_for_background() {
    // A load may start others.
    for (std::unique_lock lock(m_mutex); !m_background.empty(); lock.lock()) {
        const Waiter has_ended = std::move(m_background.back());
        m_background.pop_back();
        lock.unlock();
        while (!has_ended(std::chrono::seconds(1))) {
        }
    }
}

reflgen::Result<fs::path> AssetManager::path_of(const std::string& url) const {
    std::string slashed = url;
    std::ranges::replace(slashed, '\\', '/');
    const fs::path path = fs::path(slashed).lexically_normal();
    if (url.empty()) {
        return reflgen::Error("an asset's URL is empty");
    }
    // ':' for a Windows drive.
    if (path.has_root_path() || *path.begin() == ".." ||
        url.find_first_of(std::string_view(":\0", 2)) != std::string::npos) {
        return reflgen::Error(url +
                              ": an asset's URL must be relative to the root, and stay inside it");
    }
    return m_root / path;
}

reflgen::Result<std::string> AssetManager::name_of(const std::string& url) const {
    reflgen::Result<fs::path> file = path_of(url);
    if (!file) {
        return file.error();
    }
    return file->replace_extension(".bin").string();
}

reflgen::Result<void> AssetManager::read(const std::string& url, reflgen::Ref value,
                                         Twin twin) const {
    const reflgen::Result<fs::path> file = path_of(url);
    if (!file) {
        return file.error();
    }
    std::vector<reflgen::Error> warnings;
    const reflgen::ReadOptions options{.warnings = &warnings};
    const fs::path cooked = fs::path(*file).replace_extension(".bin");
    const bool is_cooked = (twin == Twin::Prefer || cooked == *file) && is_current(cooked, *file);
    reflgen::Result<void> read = is_cooked ? reflgen::binary::load_into(cooked, value, options)
                                           : reflgen::json::load_into(*file, value, options);
    if (!read && is_cooked && cooked != *file) {
        log::warn(with_url(read.error(), m_root).message() + "; reading the JSON instead");
        warnings.clear();
        const reflgen::Result<reflgen::Object> fresh = value.type().create();
        read = fresh ? value.set(fresh->ref()) : fresh.error();
        read = read ? reflgen::json::load_into(*file, value, options) : read;
    }
    for (const reflgen::Error& warning : warnings) {
        log::warn(with_url(warning, m_root).message());
    }
    return read ? read : with_url(read.error(), m_root);
}

bool AssetManager::read_or_warn(const std::string& url, reflgen::Ref value) const {
    const reflgen::Result<void> loaded = read(url, value);
    if (!loaded) {
        log::warn(loaded.error().message());
    }
    return static_cast<bool>(loaded);
}

reflgen::Result<void> AssetManager::save(const std::string& url, reflgen::Ref value) const {
    const reflgen::Result<fs::path> file = path_of(url);
    if (!file) {
        return file.error();
    }
    std::error_code failure;
    fs::create_directories(file->parent_path(), failure);
    if (failure) {
        return reflgen::Error(file->parent_path().string() +
                              ": cannot create the folder: " + failure.message());
    }
    return save_like(*file, *file, value);
}

AssetManager::Entry& AssetManager::entry_for(std::type_index type, const std::string& key) {
    const std::scoped_lock lock(m_mutex);
    return m_entries[type][key];
}

bool AssetManager::is_loading_in_background() {
    const std::scoped_lock lock(m_mutex);
    return !std::ranges::all_of(m_background,
                                [](const Waiter& has_ended) { return has_ended({}); });
}

void AssetManager::remember(Waiter load) {
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_background, [](const Waiter& has_ended) { return has_ended({}); });
    m_background.push_back(std::move(load));
}

} // namespace sandbox
