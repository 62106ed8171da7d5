#include "flow/engine_config.hpp"

namespace sandbox {

reflgen::Result<EngineConfig> load_engine_config(const AssetManager& assets) {
    EngineConfig config;
    std::filesystem::path file = assets.root() / engine_config_url;
    if (std::error_code unreadable;
        std::filesystem::exists(file, unreadable) ||
        std::filesystem::exists(file.replace_extension(".bin"), unreadable)) {
        if (const reflgen::Result<void> read = assets.read(engine_config_url, reflgen::Ref{config});
            !read) {
            return read.error();
        }
    }
    return config;
}

} // namespace sandbox
