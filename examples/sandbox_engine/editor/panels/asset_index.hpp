#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sandbox {

enum class AssetKind { Object, World, Mesh, Material, Image, Other };

struct AssetEntry {
    std::string url;
    AssetKind kind;
};

/// By the end of its name.
AssetKind kind_of_asset(std::string_view url);

/// The files under the root, sorted, without hidden ones. It gives up after 50,000.
std::vector<AssetEntry> index_assets(const std::filesystem::path& root);

} // namespace sandbox
