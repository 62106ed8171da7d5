// Each header's checked model, from the cache or from a scan.
#pragma once

#include "cli/options.hpp"
#include "model/diagnostics.hpp"
#include "model/model.hpp"
#include "model/schema.hpp"
#include "model/settings.hpp"
#include "scan/toolchain.hpp"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace reflgen::cli {

struct ListedHeader {
    /// As the user named it.
    std::string file;
    bool is_watched = false;
};

struct ModelRequest {
    const std::vector<ListedHeader>& headers;
    const scan::Toolchain& toolchain;
    const model::Settings& settings;
    const Options& options;
};

/// The schema is empty unless the options ask for a lock.
using Checked = std::pair<model::Header, model::HeaderSchema>;

struct FoundModels {
    /// One for each header, which is empty for a watched one that is not annotated.
    std::vector<std::optional<Checked>> models;
    /// These two are as in Project.
    std::set<std::string> included{};
    std::vector<std::vector<std::string>> included_by_header{};
};

FoundModels find_models(const ModelRequest& request, model::Diagnostics& diagnostics);

} // namespace reflgen::cli
