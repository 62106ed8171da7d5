// Two rolls in one expression are only ever in a braced list, whose order is defined.
#include "type_maker.hpp"

namespace support {
namespace {

Spelling instance(const std::string& name, const std::vector<Spelling>& arguments) {
    Spelling made{name + "<"};
    for (const Spelling& argument : arguments) {
        made.text += (made.text.ends_with('<') ? "" : ", ") + argument.text;
        made.contain(argument);
    }
    made.text += '>';
    return made;
}

} // namespace

Spelling TypeMaker::any(int depth) {
    switch (depth > 0 ? m_dice.below(10) : 0) {
    case 0: return leaf();
    case 1:
    case 2: return sequence(depth - 1);
    case 3:
    case 4: return keyed(depth - 1);
    case 5:
    case 6: return product(depth - 1);
    case 7: return variant(depth - 1);
    default: return holder(depth - 1);
    }
}

Spelling TypeMaker::leaf() {
    switch (m_dice.below(6)) {
    case 0: return m_dice.pick(m_declared.classes);
    case 1: return m_dice.pick(m_declared.enums);
    case 2: return m_dice.pick(m_declared.aliases);
    case 3: return integer();
    default:
        return {
            m_dice.word({"bool", "char", "float", "double", "std::string", "std::filesystem::path",
                         "std::chrono::milliseconds", "std::chrono::duration<double>",
                         "std::vector<bool>", "std::vector<std::byte>"})};
    }
}

Spelling TypeMaker::integer() {
    return {m_dice.word({"std::int8_t", "std::uint8_t", "short", "std::uint16_t", "int", "unsigned",
                         "long", "long long", "std::uint64_t", "char32_t"})};
}

Spelling TypeMaker::hashable() {
    switch (m_dice.below(3)) {
    case 0: return integer();
    case 1: return m_dice.pick(m_declared.enums);
    default: return {"std::string"};
    }
}

Spelling TypeMaker::ordered() {
    return m_dice.one_in(3) ? instance("std::pair", {hashable(), hashable()}) : hashable();
}

Spelling TypeMaker::not_nullable(int depth) {
    const Spelling made = any(depth);
    return made.is_nullable ? instance("std::list", {made}) : made;
}

Spelling TypeMaker::sequence(int depth) {
    const Spelling element = any(depth);
    const std::string name = element.is_move_only && element.move_may_throw
                                 ? "std::list"
                                 : m_dice.word({"std::vector", "std::deque", "std::list"});
    Spelling made = instance(name, {element});
    made.move_may_throw = name == "std::deque";
    return made;
}

Spelling TypeMaker::keyed(int depth) {
    const bool is_ordered = m_dice.one_in(2);
    std::string name = is_ordered ? "std::" : "std::unordered_";
    name += m_dice.one_in(4) ? "multi" : "";
    const Spelling key = is_ordered ? ordered() : hashable();
    return m_dice.one_in(3) ? instance(name + "set", {key})
                            : instance(name + "map", {key, any(depth)});
}

Spelling TypeMaker::product(int depth) {
    const Spelling size{std::to_string(1 + m_dice.below(2))};
    switch (m_dice.below(4)) {
    case 0: return instance("std::array", {any(depth), size});
    case 1: return instance("std::pair", {any(depth), leaf()});
    case 2: return instance("std::tuple", {leaf(), any(depth), leaf()});
    default: return instance("::Ring", {any(depth), size});
    }
}

// Alternatives need different names, so each is of another kind.
Spelling TypeMaker::variant(int depth) {
    return instance("std::variant", {m_dice.one_in(2) ? Spelling{"std::monostate"} : integer(),
                                     m_dice.pick(m_declared.classes),
                                     m_dice.one_in(2) ? sequence(depth) : keyed(depth)});
}

Spelling TypeMaker::holder(int depth) {
    const std::string name =
        m_dice.word({"std::optional", "std::optional", "std::unique_ptr", "std::shared_ptr",
                     "std::weak_ptr", "reflgen::Ptr", "reflgen::Object"});
    Spelling made{name};
    if (name == "reflgen::Ptr") {
        made = instance(name, {m_dice.pick(m_declared.classes)});
    } else if (name != "reflgen::Object") {
        made = instance(name, {m_dice.one_in(4) ? Spelling{"::Part"} : not_nullable(depth)});
    }
    made.is_nullable = true;
    if (name != "std::optional") {
        made.is_move_only = name != "std::shared_ptr" && name != "std::weak_ptr";
    }
    return made;
}

} // namespace support
