#include "app/options.hpp"

#include <CLI/CLI.hpp>

namespace sandbox {
namespace {

/// CLI11 would read 010 as octal, and an empty value as none.
std::string make_decimal(std::string& number) {
    while (number.size() > 1 && number[0] == '0' && number[1] >= '0' && number[1] <= '9') {
        number.erase(0, 1);
    }
    return number.empty() ? "it needs a number" : "";
}

} // namespace

std::variant<Options, int> parse_options(int argc, const char* const* argv) {
    Options options;
    options.data =
        (std::filesystem::read_symlink("/proc/self/exe").parent_path() / SANDBOX_DATA_FROM_BIN)
            .lexically_normal();
    options.root = options.data;

    CLI::App app(
        "Plays a world. W, A, S and D walk, Shift sprints, Space jumps and the mouse looks. "
        "V changes the view, F frees the camera, and Left Alt or Escape frees the mouse.",
        "reflgen-sandbox");
    // Not as paths, which CLI11 would split at spaces.
    const auto add_path = [&](const char* name, std::filesystem::path& path, const char* kind,
                              const char* help) {
        return app
            .add_option_function<std::string>(
                name, [&path](const std::string& text) { path = text; }, help)
            ->type_name(kind);
    };
    add_path("--root", options.root, "DIR", "The folder that asset URLs are relative to")
        ->check(CLI::ExistingDirectory.description(""));
    app.add_option("--world", options.world,
                   "The world or level file, and its options: FILE?game=Arena&min_players=2")
        ->type_name("URL");
    auto* editor = app.add_flag("--editor", options.editor, "Edit the world");
    app.add_flag("--trust", options.trust, "Let this root's C++ scripts run, now and later");
    app.add_flag("--headless", options.headless, "Render with no window");
    auto* no_render =
        app.add_flag("--no-render", options.no_render, "Need no window and no Vulkan device");
    app.add_flag("--validate", options.validate,
                 "Fail on any message from Vulkan's validation layers")
        ->excludes(no_render);
    app.add_flag("--wireframe", options.wireframe, "Draw only the edges of triangles");
    app.add_option("--size", options.size, "The picture's size in pixels [1280x720]")
        ->delimiter('x')
        ->type_name("WxH")
        ->check(CLI::Range(1, 16384).description(""));
    auto* frames = app.add_option("--frames", options.frames,
                                  "Run this many steps of 1/60 s, which repeat exactly")
                       ->type_name("N")
                       ->check(CLI::NonNegativeNumber.description(""));
    app.add_option("--seconds", options.seconds, "Run this long in real time")
        ->type_name("S")
        ->check(CLI::NonNegativeNumber.description(""))
        ->excludes(frames);
    add_path("--input", options.input, "FILE", "Replay recorded input, in steps of 1/60 s");
    add_path("--record", options.record, "FILE", "Record input, in steps of 1/60 s");
    add_path("--screenshot", options.screenshot, "F.png", "Write the last frame at exit")
        ->excludes(no_render);
    add_path("--report", options.report, "F.json",
             "Write the objects, warnings and counts at exit");
    add_path("--save", options.save, "DIR",
             "Write the world, its levels and their definitions at exit");
    app.add_option_function<std::string>(
           "--new-script", [&](const std::string& name) { options.new_script = name; },
           "Create scripts/NAME/NAME.cxx under the root, and exit")
        ->type_name("NAME");
    auto* listen = app.add_option("--listen", options.listen,
                                  "Serve the game. With no window, nobody plays on this end")
                       ->type_name("PORT")
                       ->excludes(editor);
    app.add_option("--bind", options.bind, "The address to listen on; 0.0.0.0 is all")
        ->type_name("ADDRESS")
        ->capture_default_str()
        ->needs(listen);
    auto* connect =
        app.add_option_function<std::string>(
               "--connect", [&](const std::string& server) { options.connect = server; },
               "Join a server; ?password=TEXT may follow")
            ->type_name("HOST:PORT")
            ->excludes(editor, listen);
    add_path("--save-game", options.save_game, "FILE", "Write the whole running game at exit")
        ->excludes(editor, connect);
    add_path("--load-game", options.load_game, "FILE", "Go on from a saved game, in its world")
        ->excludes(editor, connect);
    app.add_option("--name", options.name, "The player's name")
        ->type_name("NAME")
        ->capture_default_str();
    for (const char* name : {"--size", "--frames", "--seconds", "--listen"}) {
        app.get_option(name)->transform(CLI::Validator(make_decimal, ""));
    }

    try {
        app.parse(argc, argv);
        if (std::error_code is_new;
            !options.save.empty() &&
            std::filesystem::weakly_canonical(options.save, is_new) / "" ==
                std::filesystem::weakly_canonical(options.root, is_new) / "") {
            throw CLI::ValidationError("--save",
                                       "this is the root, whose levels would be overwritten "
                                       "with the played state; name another folder");
        }
        if (std::error_code is_new; options.save_game.extension() != ".save" &&
                                    std::filesystem::exists(options.save_game, is_new)) {
            throw CLI::ValidationError(
                "--save-game",
                options.save_game.string() +
                    " would be overwritten; give a saved game a name that ends in .save");
        }
    } catch (const CLI::ParseError& error) {
        constexpr int wrong_usage = 2;
        return app.exit(error) == 0 ? 0 : wrong_usage;
    }
    return options;
}

} // namespace sandbox
