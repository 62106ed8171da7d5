#include "flow/saved_game.hpp"

#include "core/log.hpp"

#include <reflgen/binary.hpp>

namespace sandbox::saved {

reflgen::Result<void> write(const std::filesystem::path& file, const Game& game) {
    std::error_code reported_by_save;
    std::filesystem::create_directories(file.parent_path(), reported_by_save);
    return reflgen::binary::save(file, game, {.context = KeepsEntities::context()});
}

reflgen::Result<Game> read(const std::filesystem::path& file) {
    std::vector<reflgen::Error> warnings;
    reflgen::Result<Game> game = reflgen::binary::load<Game>(
        file, {.warnings = &warnings, .context = KeepsEntities::context()});
    if (game) {
        // Without their paths, which would repeat one cause for each object.
        for (const reflgen::Error& warning : warnings) {
            log::warn(file.string() + ": " + warning.cause());
        }
    }
    return game;
}

} // namespace sandbox::saved
