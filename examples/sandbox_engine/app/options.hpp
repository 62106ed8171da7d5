#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>

namespace sandbox {

/// The command line. A path is empty if it was not given.
struct Options {
    /// The folder of the program's own world and shaders.
    std::filesystem::path data;
    std::filesystem::path root;
    /// With its options. The config's default_world fills in a missing path.
    std::string world;
    bool editor = false;
    bool trust = false;
    bool headless = false;
    bool no_render = false;
    bool validate = false;
    bool wireframe = false;
    std::array<std::uint32_t, 2> size{1280, 720};
    std::optional<std::uint64_t> frames;
    std::optional<double> seconds;
    std::filesystem::path input;
    std::filesystem::path record;
    std::filesystem::path screenshot;
    std::filesystem::path report;
    std::filesystem::path save;
    std::filesystem::path save_game;
    std::filesystem::path load_game;
    std::optional<std::string> new_script;
    std::optional<std::uint16_t> listen;
    std::string bind = "127.0.0.1";
    std::optional<std::string> connect;
    std::string name = "Player";
};

/// An exit status instead, after printing the help or what is wrong.
std::variant<Options, int> parse_options(int argc, const char* const* argv);

} // namespace sandbox
