// What a type can hold, beyond its form and its parts: sizes, repeats, sharing and names.
#include "scan/known_types.hpp"

#include <charconv>

namespace reflgen::scan {
namespace {

using Form = model::TypeNode::Form;

/// libclang cannot index a pack of values, so they are taken from the spelling.
std::vector<std::uint64_t> numbers_in(CXType type) {
    const std::string spelling = spelling_of(type);
    std::vector<std::uint64_t> numbers;
    for (std::size_t at = spelling.find('<'); at != std::string::npos;
         at = spelling.find(' ', at + 1)) {
        std::from_chars(spelling.data() + at + 1, spelling.data() + spelling.size(),
                        numbers.emplace_back());
    }
    return numbers;
}

void read_names(const std::vector<std::uint64_t>& bytes, model::TypeNode& node) {
    std::vector<std::string> names(1);
    for (const std::uint64_t byte : bytes) {
        if (byte == 0) {
            names.emplace_back();
        } else {
            names.back() += static_cast<char>(byte);
        }
    }
    node.traits_name = names.front();
    node.part_names.assign(names.begin() + 1, names.end() - 1);
}

} // namespace

void read_known_facts(CXType type, model::TypeNode& node) {
    if (type.kind == CXType_ConstantArray && node.form == Form::Builtin) {
        node.limit = static_cast<std::uint64_t>(clang_getArraySize(type) - 1);
    } else if (type.kind == CXType_Record) {
        const std::string name = name_of(clang_getTypeDeclaration(type));
        node.allows_repeats = name.find("multi") != std::string::npos;
        node.is_contiguous = name == "vector";
        node.shares = node.ownership == model::TypeNode::Ownership::Shared;
        node.is_weak = name == "weak_ptr";
    }
}

void read_probed_facts(CXType numbers, model::TypeNode& node) {
    const std::vector<std::uint64_t> facts = numbers_in(numbers);
    if (node.form == Form::Foreign) {
        read_names(facts, node);
        return;
    }
    if (facts.at(0) != 0) {
        node.limit = facts.at(1);
    }
    node.allows_repeats = facts.at(2) != 0;
    node.is_contiguous = facts.at(3) != 0;
    node.shares = facts.at(4) != 0;
    node.keeps_type_name = facts.at(5) != 0;
}

} // namespace reflgen::scan
