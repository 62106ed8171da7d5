#include "hot_reload/builder.hpp"

#include "hot_reload/includes.hpp"
#include "hot_reload/text_file.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <ranges>
#include <stdexcept>
#include <thread>
#include <utility>

namespace sandbox {
namespace {

constexpr const char* unbuilt_mark = "#pragma once // This script has not been built.\n";

template <class Unwanted> std::string without_lines(const std::string& text, Unwanted is_unwanted) {
    std::string kept;
    for (const std::string& line : lines_of(text)) {
        kept += is_unwanted(line) ? "" : line + '\n';
    }
    return kept;
}

/// Such a line only places errors.
std::string without_line_marks(const std::string& code) {
    return without_lines(code, [](const std::string& line) { return line.starts_with("#line "); });
}

/// Runs `start` for each name, as many at a time as there are cores, and gives `finish` each
/// outcome.
template <class Start, class Finish>
void run_for_each(const std::set<std::string>& names, const std::stop_token& stop, Start start,
                  Finish finish) {
    std::deque<std::pair<std::string, std::unique_ptr<Process>>> running;
    const auto leave_running = [&](std::size_t count) {
        for (; running.size() > count; running.pop_front()) {
            finish(running.front().first, running.front().second->wait(stop));
        }
    };
    for (const std::string& name : names) {
        leave_running(std::max(std::thread::hardware_concurrency(), 1U) - 1);
        running.emplace_back(name, start(name));
    }
    leave_running(0);
}

} // namespace

/// One call of `build`.
class ScriptBuilder::Round {
public:
    Round(ScriptBuilder& builder, ScriptToolchain& toolchain, std::stop_token stop)
        : m_root(builder.m_root), m_generated(builder.m_generated), m_toolchain(toolchain),
          m_stop(std::move(stop)) {}

    ScriptBuilds run(std::set<std::string> changed) {
        std::erase_if(changed, [&](const std::string& name) { return !admit(name); });
        if (changed.size() == 1) {
            guess(*changed.begin());
        }
        // Scripts may include each other, so this goes on until their headers have settled.
        for (std::size_t pass = 0; pass <= m_generated.size(); ++pass) {
            add_outdated(changed);
            generate_all(std::exchange(changed, {}));
        }
        compile_all();
        const auto names = std::views::keys(m_generated);
        m_toolchain.describe_for_editors({names.begin(), names.end()});
        return std::move(m_builds);
    }

private:
    /// A compile of the last generated code. Most edits change only functions, and then it is
    /// right, and has run while reflgen did.
    struct Guess {
        std::string name;
        std::string code;
        std::map<std::string, std::string> imports;
        std::unique_ptr<Process> process;
    };

    /// Returns false if the script has been deleted.
    bool admit(const std::string& name) {
        if (!std::filesystem::exists(script_source(m_root, name))) {
            std::filesystem::remove(m_toolchain.public_header_of(name));
            m_generated.erase(name);
            m_builds[name] = {};
            return false;
        }
        if (!m_generated.contains(name) || header_of(name).starts_with(unbuilt_mark)) {
            std::filesystem::create_directories(m_toolchain.folder_of(name));
            publish(name, unbuilt_mark);
        }
        return true;
    }

    void publish(const std::string& name, const std::string& header) {
        if (!write_contents(m_toolchain.public_header_of(name), header)) {
            throw std::runtime_error("cannot write " + m_toolchain.public_header_of(name).string());
        }
        m_generated[name].header = header;
    }

    [[nodiscard]] std::string header_of(const std::string& name) const {
        const auto found = m_generated.find(name);
        return found != m_generated.end() ? found->second.header : "";
    }

    void add_outdated(std::set<std::string>& names) const {
        for (const auto& [name, generated] : m_generated) {
            if (std::ranges::any_of(generated.imports, [&](const auto& seen) {
                    return header_of(seen.first) != seen.second;
                })) {
                names.insert(name);
            }
        }
    }

    [[nodiscard]] std::string output_of(const std::string& name, const char* ending,
                                        const char* folder = "") const {
        return contents_of(m_toolchain.folder_of(name) / folder / (name + ending));
    }

    [[nodiscard]] std::string code_of(const std::string& name) const {
        return output_of(name, ".gen.cpp") + output_of(name, ".glue.cpp");
    }

    [[nodiscard]] std::unique_ptr<Process> start_compile(const std::string& name) const {
        return std::make_unique<Process>(m_toolchain.compile(name),
                                         m_toolchain.folder_of(name) / "compile.log");
    }

    void guess(const std::string& name) {
        if (std::string code = code_of(name); !code.empty()) {
            m_guess = {name, std::move(code), m_generated[name].imports, start_compile(name)};
        }
    }

    /// Else two scripts that name each other's types would each wait for the other's first header.
    /// reflgen skips the bodies of functions, so this does for a first pass.
    void outline_if_unbuilt(const std::string& name) {
        if (header_of(name) == unbuilt_mark) {
            const std::filesystem::path folder = m_toolchain.folder_of(name);
            std::ignore = Process(m_toolchain.outline(name), folder / "outline.log").wait(m_stop);
            publish(name, unbuilt_mark + output_of(name, ".types.hpp", "outline"));
        }
    }

    /// Each after those that it includes, unless they include each other.
    void generate_all(std::set<std::string> names) {
        for (const std::string& name : names) {
            m_includes.insert_or_assign(name, read_includes(m_root, name));
        }
        const auto is_waiting = [&](const std::string& name) { return names.contains(name); };
        while (!names.empty()) {
            std::set<std::string> ready = names;
            std::erase_if(ready, [&](const std::string& name) {
                return std::ranges::any_of(m_includes.at(name).scripts, is_waiting);
            });
            ready = ready.empty() ? std::set{*names.begin()} : ready;
            std::erase_if(names, [&](const std::string& name) { return ready.contains(name); });
            run_for_each(ready, m_stop, std::bind_front(&Round::start_generating, this),
                         std::bind_front(&Round::finish_generating, this));
        }
    }

    std::unique_ptr<Process> start_generating(const std::string& name) {
        std::map<std::string, std::string> imports;
        for (const std::string& other : m_includes.at(name).scripts) {
            outline_if_unbuilt(other);
            imports[other] = header_of(other);
        }
        m_generated[name].imports = std::move(imports);
        return std::make_unique<Process>(m_toolchain.generate(name),
                                         m_toolchain.folder_of(name) / "generate.log");
    }

    void finish_generating(const std::string& name, const Outcome& outcome) {
        const ScriptIncludes& includes = m_includes.at(name);
        const Generated& generated = m_generated[name];
        if (outcome.has_succeeded) {
            const std::string borrowed =
                includes.scripts.empty() ? "" : output_of(name, ".borrowed.hpp");
            publish(name,
                    "#pragma once\n\n" + includes.lines + borrowed + output_of(name, ".types.hpp"));
            m_compilable.insert(name);
        } else {
            m_compilable.erase(name);
        }
        m_builds[name] = {{}, outcome.output, generated.header, generated.imports};
    }

    void settle_guess() {
        const std::string& name = m_guess.name;
        const std::string code = m_guess.process ? code_of(name) : "";
        if (m_compilable.contains(name) && m_guess.imports == m_generated[name].imports &&
            without_line_marks(code) == without_line_marks(m_guess.code)) {
            const Outcome outcome = m_guess.process->wait(m_stop);
            if (code == m_guess.code || outcome.has_succeeded) {
                finish(name, outcome);
                m_compilable.erase(name);
            }
        }
        m_guess = {};
    }

    void compile_all() {
        settle_guess();
        run_for_each(m_compilable, m_stop, std::bind_front(&Round::start_compile, this),
                     std::bind_front(&Round::finish, this));
    }

    void finish(const std::string& name, const Outcome& outcome) {
        ScriptBuild& build = m_builds[name];
        // That generated files include the user's is no news to the user.
        build.messages += without_lines(outcome.output, [&](const std::string& line) {
            return line.find("from " + m_toolchain.work_folder().string()) != std::string::npos;
        });
        build.library = outcome.has_succeeded ? contents_of(m_toolchain.library_of(name)) : "";
    }

    const std::filesystem::path& m_root;
    std::map<std::string, Generated>& m_generated;
    ScriptToolchain& m_toolchain;
    std::stop_token m_stop;

    Guess m_guess;
    std::map<std::string, ScriptIncludes> m_includes;
    std::set<std::string> m_compilable;
    ScriptBuilds m_builds;
};

ScriptBuilds ScriptBuilder::build(const std::set<std::string>& changed,
                                  const std::stop_token& stop) {
    try {
        if (!m_toolchain) {
            m_toolchain.emplace(m_root, m_data).precompile(stop);
        }
        return Round(*this, *m_toolchain, stop).run(changed);
    } catch (const std::exception& error) {
        ScriptBuilds failures;
        for (const std::string& name : changed) {
            failures[name].messages = error.what();
        }
        return failures;
    }
}

} // namespace sandbox
