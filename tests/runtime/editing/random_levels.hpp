// Seeded levels, edits to them, and the ways in which people lay them out.
#pragma once

#include "assets.hpp"
#include "support/formats.hpp"

#include <reflgen/reflgen.hpp>

#include <algorithm>
#include <random>

namespace support {

class Levels {
public:
    explicit Levels(unsigned seed) : m_dice(seed) {}

    std::size_t below(std::size_t limit) { return m_dice() % limit; }

    assets::Level make() {
        assets::Level level;
        edit(level, 12);
        return level;
    }

    void edit(assets::Level& level, std::size_t count) {
        for (; count > 0; --count) {
            if (level.things.empty() || below(3) == 0) {
                edit_own_fields(level);
            } else {
                edit_thing(level.things[below(level.things.size())]);
            }
            edit_list(level.things);
        }
    }

    void edit_own_fields(assets::Level& level) {
        switch (below(7)) {
        case 0: level.title = word(); break;
        case 1: level.gravity = static_cast<float>(number()) / 10; break;
        case 2:
            level.waves.insert(level.waves.begin() + place(level.waves.size() + 1), number());
            break;
        case 3: level.waves.resize(level.waves.size() / 2); break;
        case 4: level.tags.insert(word()); break;
        case 5: level.kinds[word()].hp = number(); break;
        default: level.kinds.erase(word());
        }
    }

    void edit_thing(assets::Thing& thing) {
        switch (below(7)) {
        case 0: thing.at.x = static_cast<float>(number()); break;
        case 1: thing.stats.hp = number(); break;
        case 2:
            thing.boost = thing.boost ? std::nullopt : std::optional(assets::Stats{number(), 2});
            break;
        case 3: thing.parts.emplace_back(reflgen::make_ptr<assets::Light>()); break;
        case 4: thing.parts.insert(thing.parts.begin(), reflgen::make_ptr<assets::Body>()); break;
        case 5: thing.parts.clear(); break;
        default:
            if (auto* light =
                    !thing.parts.empty() ? thing.parts.back().as<assets::Light>() : nullptr) {
                light->range = static_cast<float>(number());
            }
        }
    }

    void edit_list(std::vector<assets::Thing>& things) {
        const std::size_t choice = below(8);
        if (choice < 3) {
            things.emplace(things.begin() + place(things.size() + 1))->name =
                'n' + std::to_string(m_dice());
        } else if (choice == 3 && !things.empty()) {
            things.erase(things.begin() + place(things.size()));
        } else if (choice == 4 && !things.empty()) {
            std::ranges::rotate(things, things.begin() + place(things.size()));
        }
    }

    /// With spaces, comments and trailing commas anywhere between the tokens.
    std::string scattered(std::string_view json) {
        static constexpr std::array gaps{
            "", "", "", " ", "\n", "\n\t ", " /* a, [\n */ ", " // \"b}\n", "\n\n  // c\n  "};
        std::string text;
        bool is_in_string = false;
        for (std::size_t at = 0; at < json.size(); ++at) {
            const char byte = json[at];
            is_in_string = is_in_string != (byte == '"');
            if (is_in_string || std::string_view("{}[],:").find(byte) == std::string_view::npos) {
                text += json.substr(at, byte == '\\' ? 2 : 1);
                at += byte == '\\' ? 1 : 0;
                continue;
            }
            const bool ends_items = (byte == '}' || byte == ']') && json[at - 1] != byte - 2;
            text += ends_items && below(4) == 0 ? "," : "";
            text.append(gaps.at(below(gaps.size())))
                .append(1, byte)
                .append(gaps.at(below(gaps.size())));
        }
        return text;
    }

    /// For YAML and TOML.
    std::string commented(std::string_view lines) {
        static constexpr std::array ends{"\n", "\n", " # a: [\n", "\n\n# b\n"};
        std::string text;
        for (const char byte : lines) {
            text += byte == '\n' ? ends.at(below(ends.size())) : std::string(1, byte);
        }
        return text;
    }

private:
    int number() { return static_cast<int>(below(200)) - 50; }
    std::ptrdiff_t place(std::size_t limit) { return static_cast<std::ptrdiff_t>(below(limit)); }
    std::string word() {
        return std::array{"a", "b c", "no", "1.10", "$set", "$id", "é \"#", "x: [y", ""}.at(
            below(9));
    }

    std::mt19937 m_dice;
};

template <class T> T copy_of(const T& value) { return value_of(reflgen::clone(value)); }

} // namespace support
