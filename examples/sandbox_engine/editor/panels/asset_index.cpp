#include "editor/panels/asset_index.hpp"

#include <algorithm>
#include <set>

namespace sandbox {

AssetKind kind_of_asset(std::string_view url) {
    constexpr std::pair<std::string_view, AssetKind> endings[] = {
        {".object.json", AssetKind::Object},  {".world.json", AssetKind::World},
        {".level.json", AssetKind::World},    {".obj", AssetKind::Mesh},
        {".mesh_bind.json", AssetKind::Mesh}, {".material.json", AssetKind::Material},
        {".png", AssetKind::Image},           {".jpg", AssetKind::Image},
        {".jpeg", AssetKind::Image},          {".tga", AssetKind::Image},
        {".bmp", AssetKind::Image},           {".hdr", AssetKind::Image},
    };
    for (const auto& [ending, kind] : endings) {
        if (url.ends_with(ending)) {
            return kind;
        }
    }
    return AssetKind::Other;
}

std::vector<AssetEntry> index_assets(const std::filesystem::path& root) {
    namespace fs = std::filesystem;
    constexpr std::size_t most_files = 50'000;
    std::vector<AssetEntry> assets;
    std::error_code failure;
    std::error_code ignored;
    // Links are followed, and may form a loop.
    std::set<fs::path> folders{fs::canonical(root, ignored)};
    for (fs::recursive_directory_iterator entry(root,
                                                fs::directory_options::follow_directory_symlink |
                                                    fs::directory_options::skip_permission_denied,
                                                failure);
         !failure && entry != end(entry) && assets.size() < most_files; entry.increment(failure)) {
        const bool is_folder = entry->is_directory(ignored);
        if (entry->path().filename().string().starts_with('.') ||
            (is_folder && !folders.insert(fs::canonical(*entry, ignored)).second)) {
            entry.disable_recursion_pending();
        } else if (!is_folder) {
            const std::string url = entry->path().lexically_relative(root).generic_string();
            assets.push_back({url, kind_of_asset(url)});
        }
    }
    std::ranges::sort(assets, {}, &AssetEntry::url);
    return assets;
}

} // namespace sandbox
