#include "cli/project.hpp"

#include "base/files.hpp"
#include "base/messages.hpp"

#include <reflgen/options.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <yaml-cpp/yaml.h>

#include <map>
#include <set>

namespace reflgen::cli {
namespace {

namespace fs = std::filesystem;
using model::Settings;
using List = std::vector<std::string>;

const std::map<std::string_view, List Settings::*>& settings_by_key() {
    static const std::map<std::string_view, List Settings::*> all{
        {"flags", &Settings::flags},
        {"ignore_bases", &Settings::ignore_bases},
        {"includes", &Settings::includes},
        {"strip_namespaces", &Settings::strip_namespaces},
        {"strip_prefixes", &Settings::strip_prefixes},
        {"tolerate_errors_in", &Settings::tolerate_errors_in},
        {"words", &Settings::words},
    };
    return all;
}

class ConfigReader {
public:
    ConfigReader(fs::path file, model::Diagnostics& diagnostics)
        : m_file(std::move(file)), m_diagnostics(diagnostics) {}

    Settings read(std::string text) {
        const bool is_utf16 = text.find('\0') != std::string::npos;
        // YAML allows a lone CR as a line end, and yaml-cpp does not know it.
        for (std::size_t at = text.find('\r'); at != std::string::npos;
             at = text.find('\r', at + 1)) {
            text[at] = text.compare(at + 1, 1, "\n") == 0 || is_utf16 ? '\r' : '\n';
        }
        try {
            for (const YAML::Node& document : YAML::LoadAll(text)) {
                read_document(document);
            }
        } catch (const YAML::Exception& problem) {
            error(problem.mark, "this is not YAML: " + problem.msg);
        }
        return m_settings;
    }

private:
    void read_document(const YAML::Node& document) {
        if (document.IsMap()) {
            for (const auto& entry : document) {
                read_setting(entry.first, entry.second);
            }
        } else if (!document.IsNull()) {
            error(document.Mark(), "expected settings, such as 'strip_prefixes: [m_]'");
        }
    }

    void read_setting(const YAML::Node& key, const YAML::Node& value) {
        const std::string& name = key.Scalar();
        const auto setting = settings_by_key().find(name);
        if (setting == settings_by_key().end()) {
            refuse_unknown(key);
        } else if (!m_seen.insert(name).second) {
            error(key.Mark(), fmt::format("'{}' is given twice", name));
        } else {
            List& list = m_settings.*setting->second;
            list.clear();
            if (value.IsSequence()) {
                for (const YAML::Node& item : value) {
                    add_item(name, item, list);
                }
            } else if (!value.IsNull()) {
                add_item(name, value, list);
            }
        }
    }

    void add_item(const std::string& setting, const YAML::Node& item, List& list) {
        if (!item.IsScalar() || item.Scalar().empty()) {
            error(item.Mark(), fmt::format("'{}' takes a list of texts, such as [a, b]", setting));
            return;
        }
        std::string text = item.Scalar();
        if (setting == "tolerate_errors_in") {
            std::error_code missing;
            text = fs::canonical(m_file.parent_path() / text, missing).string();
            if (missing) {
                error(item.Mark(), fmt::format("there is no file or folder '{}'", item.Scalar()));
            }
        } else if (setting == "strip_namespaces" || setting == "ignore_bases") {
            text.erase(text.find_last_not_of(':') + 1).erase(0, text.find_first_not_of(':'));
        } else if (setting == "includes" && text.find_first_of("\"\r\n") != std::string::npos) {
            error(item.Mark(), "a header's name cannot hold a quote or a line break");
        } else if (setting == "includes" && !text.starts_with('<')) {
            text = '"' + text + '"';
        }
        list.push_back(std::move(text));
    }

    void refuse_unknown(const YAML::Node& key) {
        std::vector<std::string_view> names;
        for (const auto& setting : settings_by_key()) {
            names.push_back(setting.first);
        }
        const std::string_view nearest = detail::nearest_name(key.Scalar(), names);
        error(key.Mark(),
              fmt::format("unknown setting '{}'; {}", key.Scalar(),
                          nearest.empty() ? fmt::format("there are {}", fmt::join(names, ", "))
                                          : fmt::format("did you mean '{}'?", nearest)));
    }

    void error(const YAML::Mark& mark, std::string message) {
        m_diagnostics.error({m_file.string(), static_cast<unsigned>(mark.line + 1),
                             static_cast<unsigned>(mark.column + 1)},
                            std::move(message));
    }

    fs::path m_file;
    model::Diagnostics& m_diagnostics;
    Settings m_settings;
    std::set<std::string> m_seen;
};

} // namespace

Settings read_config(const fs::path& file, model::Diagnostics& diagnostics) {
    const Result<std::string> text = detail::read_file(file, default_max_bytes);
    if (!text) {
        diagnostics.error({file.string()}, text.error().cause());
        return {};
    }
    return ConfigReader(file, diagnostics).read(*text);
}

} // namespace reflgen::cli
