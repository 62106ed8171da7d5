#include "cli/project.hpp"

#include "base/files.hpp"
#include "base/messages.hpp"
#include "model/naming.hpp"
#include "model/text.hpp"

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
        if (setting == settings_by_key().end() && name != "naming" && name != "reflect") {
            refuse_unknown(key);
        } else if (!m_seen.insert(name).second) {
            error(key.Mark(), fmt::format("'{}' is given twice", name));
        } else if (name == "naming") {
            read_naming(value.IsNull() ? key : value);
        } else if (name == "reflect") {
            read_reflect(value);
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

    void read_naming(const YAML::Node& value) {
        m_settings.naming = value.Scalar();
        if (std::ranges::count(model::naming_rules, m_settings.naming) == 0) {
            error(value.Mark(),
                  fmt::format("'naming' takes one of {}", fmt::join(model::naming_rules, ", ")));
        }
    }

    void read_reflect(const YAML::Node& types) {
        constexpr const char* example =
            R"('reflect' takes types, each with words for its members, as in "b2*Def": {userData: Disable})";
        if (!types.IsMap() && !types.IsNull()) {
            error(types.Mark(), example);
            return;
        }
        for (const auto& type : types) {
            if (!type.first.IsScalar() || !type.second.IsMap()) {
                error(type.first.Mark(), example);
                continue;
            }
            std::string pattern = type.first.Scalar();
            pattern.erase(0, pattern.find_first_not_of(':'));
            for (const auto& member : type.second) {
                add_words(pattern, member.first, member.second);
            }
        }
    }

    void add_words(const std::string& pattern, const YAML::Node& key, const YAML::Node& value) {
        const std::string& member = key.Scalar();
        const bool is_type = member == "class" || member == "enum";
        model::ForeignWords entry{pattern, is_type ? "" : member, {}, location_of(key.Mark())};
        // In braces, YAML ends a value at a comma, and the next word then stands as a key by
        // itself.
        std::string example = member;
        std::ranges::replace(example, '*', '_');
        if (!model::is_identifier(example) || (!value.IsScalar() && !value.IsSequence())) {
            error(
                key.Mark(),
                R"(expected a member's name and its words; put words that hold a comma or a colon in single quotes, as in id: 'Name:"uid", Required')");
            return;
        }
        if (!m_seen.insert(pattern + '.' + entry.member).second) {
            error(key.Mark(), fmt::format("'{}' of '{}' is given twice", member, pattern));
        }
        for (const YAML::Node& text : value.IsSequence()
                                          ? std::vector<YAML::Node>(value.begin(), value.end())
                                          : std::vector{value}) {
            if (!text.IsScalar()) {
                error(text.Mark(),
                      R"(put a word that holds a colon in single quotes, as in 'Name:"uid"')");
            }
            for (model::Word& word : model::parse_words(text.Scalar())) {
                word.where = location_of(text.Mark());
                entry.words.push_back(std::move(word));
            }
        }
        m_settings.reflect.push_back(std::move(entry));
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
        std::vector<std::string_view> names{"naming", "reflect"};
        for (const auto& setting : settings_by_key()) {
            names.push_back(setting.first);
        }
        std::ranges::sort(names);
        const std::string_view nearest = detail::nearest_name(key.Scalar(), names);
        error(key.Mark(),
              fmt::format("unknown setting '{}'; {}", key.Scalar(),
                          nearest.empty() ? fmt::format("there are {}", fmt::join(names, ", "))
                                          : fmt::format("did you mean '{}'?", nearest)));
    }

    [[nodiscard]] model::Location location_of(const YAML::Mark& mark) const {
        return {m_file.string(), static_cast<unsigned>(mark.line + 1),
                static_cast<unsigned>(mark.column + 1)};
    }

    void error(const YAML::Mark& mark, std::string message) {
        m_diagnostics.error(location_of(mark), std::move(message));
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
