#include "hot_reload/toolchain.hpp"

#include "core/log.hpp"
#include "hot_reload/sources.hpp"
#include "hot_reload/text_file.hpp"
#include "platform/user_folders.hpp"

#include <reflgen/json.hpp>
#include <reflgen/value.hpp>

#include <cstdlib>
#include <map>
#include <ranges>
#include <stdexcept>

namespace sandbox {
namespace {

namespace fs = std::filesystem;

Command operator+(Command command, const Command& more) {
    command.insert(command.end(), more.begin(), more.end());
    return command;
}

/// `listing` holds the compiler's macros, and the headers that it read after some dots.
std::string cache_key(const Command& compiler, const std::string& listing) {
    std::string text;
    for (const std::string& word : compiler) {
        text += word + '\n';
    }
    for (const std::string& line : lines_of(listing)) {
        text += line;
        if (std::error_code gone; line.starts_with('.')) {
            const auto time = fs::last_write_time(line.substr(line.find(' ') + 1), gone);
            text += std::to_string(time.time_since_epoch().count());
        }
    }
    return std::to_string(std::hash<std::string>()(text));
}

/// Each is about 100 MB. The header beside one stays, for a program that still names it.
void keep_only_the_newest(const fs::path& cache) {
    constexpr std::size_t kept = 4;
    std::error_code ignored;
    std::multimap<fs::file_time_type, fs::path, std::greater<>> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(cache, ignored)) {
        if (entry.path().extension() != ".hpp") {
            files.emplace(entry.last_write_time(ignored), entry.path());
        }
    }
    for (const auto& [time, file] : files | std::views::drop(kept)) {
        fs::remove(file, ignored);
    }
}

} // namespace

ScriptToolchain::ScriptToolchain(const fs::path& root, const fs::path& data)
    : m_root(fs::absolute(root)), m_sdk(fs::absolute(data) / "sdk"),
      m_compiler(lines_of(contents_of(m_sdk / "compiler.txt"))) {
    std::erase(m_compiler, "");
    if (m_compiler.empty() || !fs::exists(m_sdk / "reflgen")) {
        throw std::runtime_error(m_sdk.string() + " lacks compiler.txt or its link to reflgen; "
                                                  "install reflgen's toolchain with the sandbox");
    }
    if (const std::string chosen = environment_variable("REFLGEN_SANDBOX_CXX"); !chosen.empty()) {
        m_compiler.front() = chosen;
    }
    m_compiler = m_compiler + Command{"-I" + fs::canonical(m_sdk / "engine").string(),
                                      "-I" + fs::canonical(m_sdk / "include").string()};
    std::string name = fs::absolute(fs::temp_directory_path()) / "reflgen-scripts-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error(errno, std::system_category(), "cannot create " + name);
    }
    m_work = name;
    fs::create_directories(public_header_of("").parent_path());
}

ScriptToolchain::~ScriptToolchain() {
    std::error_code ignored;
    fs::remove_all(m_work, ignored);
}

void ScriptToolchain::precompile(const std::stop_token& stop) {
    const auto run = [&](const Command& arguments) {
        return Process(m_compiler + arguments, m_work / "precompile.log").wait(stop);
    };
    const Outcome listed = run({"-E", "-H", "-dM", "-xc++", m_sdk / "engine/script/prelude.hpp"});
    const fs::path header =
        user_folder("XDG_CACHE_HOME", ".cache") / (cache_key(m_compiler, listed.output) + ".hpp");
    const fs::path compiled = header.string() + ".gch";
    std::error_code failure;
    fs::create_directories(header.parent_path(), failure);
    if (!listed.has_succeeded || failure) {
        return;
    }
    if (!fs::exists(compiled, failure)) {
        log::info("precompiling the headers of scripts, once");
        // Another program may be doing the same, so files appear whole or not at all.
        const fs::path partial = header.parent_path() / m_work.filename();
        if (!fs::exists(header, failure) &&
            write_contents(partial, "#include \"script/prelude.hpp\"\n")) {
            fs::rename(partial, header, failure);
        }
        if (!run({"-xc++-header", header, "-o", partial}).has_succeeded) {
            fs::remove(partial, failure);
            return;
        }
        fs::rename(partial, compiled, failure);
        keep_only_the_newest(header.parent_path());
    }
    m_precompiled = header;
}

Command ScriptToolchain::search_paths(const std::string& name, const fs::path& headers) const {
    return {"-I" + script_source(m_root, name).parent_path().string(), "-I" + headers.string(),
            "-I" + (m_root / "scripts").string()};
}

Command ScriptToolchain::generate(const std::string& name) const {
    return scan(name, {"--output", folder_of(name), "--state", folder_of(name) / "state"});
}

Command ScriptToolchain::outline(const std::string& name) const {
    return scan(name, {"--output", folder_of(name) / "outline", "--outline"});
}

Command ScriptToolchain::scan(const std::string& name, const Command& options) const {
    const fs::path source = script_source(m_root, name);
    return Command{m_sdk / "reflgen",
                   "generate",
                   source,
                   "--root",
                   source.parent_path(),
                   "--templates",
                   m_sdk / "engine/script/templates",
                   "--config",
                   m_sdk / "engine/script/reflgen.yaml",
                   "--compiler",
                   m_compiler.front()} +
           options + Command{"--", "-include", "script/prelude.hpp"} +
           search_paths(name, m_work / "public") +
           Command(m_compiler.begin() + 1, m_compiler.end());
}

Command ScriptToolchain::compiler() const {
    return m_compiler +
           Command{"-include", m_precompiled.empty() ? "script/prelude.hpp" : m_precompiled};
}

Command ScriptToolchain::compile(const std::string& name) const {
    return compiler() + search_paths(name, m_work / "public") +
           Command{folder_of(name) / (name + ".glue.cpp"), "-shared", "-T",
                   m_sdk / "engine/script/library.ld",     "-o",      library_of(name)};
}

void ScriptToolchain::describe_for_editors(const std::vector<std::string>& names) const {
    // Editors need the public headers also when no game runs. The watcher passes over this folder.
    const fs::path kept = m_root / "scripts/.generated";
    const auto write = [](const fs::path& file, const std::string& text) {
        if (contents_of(file) != text) {
            std::ignore = write_contents(file, text);
        }
    };
    // A root that cannot be written is played, and not edited.
    std::error_code is_read_only;
    fs::create_directories(kept / "scripts", is_read_only);
    write(kept / ".gitignore", "*\n");
    reflgen::Value::Array commands;
    for (const std::string& name : names) {
        write(kept / "scripts" / (name + ".hpp"), contents_of(public_header_of(name)));
        const std::string source = script_source(m_root, name);
        const Command words = m_compiler + search_paths(name, kept) +
                              Command{"-include", "script/prelude.hpp", "-xc++", "-c", source};
        commands.emplace_back(reflgen::Value::Members{
            {"directory", m_root.string()},
            {"file", source},
            {"arguments", reflgen::Value::Array(words.begin(), words.end())}});
    }
    const fs::path database = m_root / "scripts/compile_commands.json";
    const std::string before = contents_of(database);
    const bool is_the_users = before.find("\"file\"") != std::string::npos &&
                              before.find("scripts/.generated") == std::string::npos;
    if (const auto text = reflgen::json::write(reflgen::Value(commands), {.indent = 2});
        text && !is_the_users) {
        write(database, *text + '\n');
    }
}

fs::path ScriptToolchain::folder_of(const std::string& name) const {
    return m_work / "scripts" / name;
}

fs::path ScriptToolchain::library_of(const std::string& name) const {
    return folder_of(name) / (name + ".so");
}

fs::path ScriptToolchain::public_header_of(const std::string& name) const {
    return m_work / "public/scripts" / (name + ".hpp");
}

} // namespace sandbox
