// make_headers SEED FOLDER: writes first.hpp, second.hpp, which builds on it, and expected.cpp.
#include "type_maker.hpp"

#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

namespace {

using support::Spelling;

constexpr const char* prelude = R"(
#include <reflgen/object.hpp>
#include <reflgen/ptr.hpp>

#include <array>
#include <chrono>
#include <deque>
#include <filesystem>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

STRUCT(Part) {
    virtual ~Part() = default;
    int id = 0;
};

template <class T, std::size_t Size>
CLASS(Ring, Fields) {
    REFLECTION_BODY(Ring);
    T m_slots[Size]{};
    unsigned m_head = 0;
};
)";

class HeaderMaker {
public:
    explicit HeaderMaker(std::uint64_t seed) : m_dice(seed) {}

    std::string header(const char* start) {
        m_out.str("");
        m_out << "#pragma once\n" << start;
        for (int count = 0; count < 4; ++count) {
            write_namespace();
        }
        return m_out.str();
    }

    [[nodiscard]] std::string expectations() const {
        std::ostringstream out;
        out << "#include \"expected.hpp\"\n#include \"first.gen.hpp\"\n#include "
               "\"second.gen.hpp\"\n\n"
            << "std::vector<ExpectedClass> expected_classes() {\n    return {\n";
        for (const auto& [name, count] : m_field_counts) {
            out << "        {\"" << name.substr(2) << "\", " << count << "},\n";
        }
        out << "    };\n}\n";
        return out.str();
    }

private:
    std::string fresh(const char* prefix) { return prefix + std::to_string(++m_names); }

    void write_namespace() {
        const std::string name = m_dice.word({"game", "game::ai", "tools"});
        const std::string scope = "::" + name + "::";
        m_out << "\nnamespace " << name << " {\n"
              << (m_dice.one_in(3) ? "inline namespace v1 {\n" : "extern \"C++\" {\n");
        m_declared.enums.push_back(write_enum(scope));

        const std::string alias = fresh("Alias");
        Spelling aliased = m_types.any(1);
        m_out << "using " << alias << " = " << aliased.text << ";\n";
        aliased.text = scope + alias;
        m_declared.aliases.push_back(aliased);

        m_declared.classes.push_back(write_class(scope, true));
        m_out << "}\n}\n";
    }

    Spelling write_enum(const std::string& scope) {
        const std::string name = fresh("Enum");
        const bool is_flags = m_dice.one_in(3);
        m_out << m_dice.word({"enum ", "enum class "}) << (is_flags ? "META(Flags) " : "") << name
              << " : " << m_dice.word({"std::uint8_t", "short", "int", "std::uint64_t"}) << " {";
        for (std::size_t index = 0, count = 1 + m_dice.below(4); index < count; ++index) {
            m_out << ' ' << fresh("Case") << " = "
                  << (is_flags ? std::size_t{1} << index : index * 20 + m_dice.below(20)) << ',';
        }
        m_out << " };\n";
        return {scope + name};
    }

    Spelling write_class(const std::string& scope, bool may_nest) {
        const std::string name = fresh("Class");
        Spelling made{scope + name};
        std::size_t& fields = m_field_counts[made.text];
        m_out << m_dice.word({"CLASS(", "STRUCT("}) << name << ", Fields)";
        if (!m_dice.one_in(3)) {
            const Spelling base = m_dice.pick(m_declared.classes);
            // GCC warns of a virtual base that has a move assignment.
            const bool is_virtual = m_dice.one_in(3) && base.text == "::Part";
            m_out << " : public " << (is_virtual ? "virtual " : "") << base.text;
            made.contain(base);
            fields += m_field_counts.at(base.text);
        }
        m_out << " {\n    REFLECTION_BODY(" << name << ");\n";
        if (may_nest && m_dice.one_in(2)) {
            m_out << m_dice.word({"private:\n", "public:\n"});
            write_field(write_enum(made.text + "::"), made);
            write_field(write_class(made.text + "::", false), made);
            fields += 2;
        }
        for (std::size_t count = 2 + m_dice.below(3); count > 0; --count, ++fields) {
            m_out << m_dice.word({"", "public:\n", "protected:\n", "private:\n"});
            write_member(made);
        }
        m_out << "};\n";
        return made;
    }

    void write_member(Spelling& owner) {
        switch (m_dice.below(12)) {
        case 0:
        case 1:
            m_out << "    " << m_dice.word({"int ", "unsigned ", "std::int64_t "}) << fresh("bits")
                  << " : " << 2 + m_dice.below(20) << " = 0;\n";
            break;
        case 2:
            m_out << "    char " << fresh("text") << '[' << 1 + m_dice.below(9) << "]{};\n";
            break;
        case 3: write_field({"std::vector<std::shared_ptr<" + owner.text + ">>"}, owner); break;
        default: write_field(m_types.any(1 + static_cast<int>(m_dice.below(3))), owner);
        }
    }

    void write_field(const Spelling& type, Spelling& owner) {
        const std::string name = fresh(m_dice.word({"field", "m_field"}));
        m_out << "    " << m_dice.word({"", "", "META(Required) ", "META(ui.Tip:\"a, b\") "})
              << type.text << ' ' << name << (m_dice.one_in(8) ? "[2]{};\n" : "{};\n");
        owner.contain(type);
    }

    support::Dice m_dice;
    support::Declared m_declared{{}, {{"::Part"}}, {{"std::size_t"}}};
    support::TypeMaker m_types{m_dice, m_declared};
    std::map<std::string, std::size_t> m_field_counts{{"::Part", 1}};
    std::ostringstream m_out;
    int m_names = 0;
};

bool write(const std::string& file, const std::string& text) {
    return static_cast<bool>(std::ofstream(file) << text << std::flush);
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: make_headers SEED FOLDER\n";
        return 2;
    }
    HeaderMaker maker(std::stoull(argv[1]));
    const std::string folder = argv[2];
    if (!write(folder + "/first.hpp", maker.header(prelude)) ||
        !write(folder + "/second.hpp", maker.header("\n#include \"first.hpp\"\n")) ||
        !write(folder + "/expected.cpp", maker.expectations())) {
        std::cerr << "make_headers: cannot write to " << folder << '\n';
        return 1;
    }
}
