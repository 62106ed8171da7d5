#include "check/rules.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>
#include <map>

namespace reflgen::check {
namespace {

/// 0 unless it is an integer, passed by value.
std::uint64_t largest_value(const model::PassedDecl& passed) {
    constexpr std::uint64_t any = std::numeric_limits<std::uint32_t>::max();
    static const std::map<std::string, std::uint64_t> largest{
        {"i8", 0x7F},        {"u8", 0xFF}, {"i16", 0x7FFF}, {"u16", 0xFFFF},
        {"i32", 0x7FFFFFFF}, {"u32", any}, {"i64", any},    {"u64", any}};
    if (passed.type == nullptr || !passed.is_by_value) {
        return 0;
    }
    const auto found = largest.find(passed.type->text);
    return found != largest.end() ? found->second : 0;
}

std::string signature_problem(const model::MethodDecl& method, std::uint32_t version) {
    const std::vector<model::PassedDecl>& parameters = method.parameters;
    const bool takes_context =
        parameters.size() == 3 && parameters[2].spelling == "const reflgen::Context &";
    const std::string& result = method.result.spelling;
    if (!method.is_static || (parameters.size() != 2 && !takes_context) ||
        parameters[0].spelling != "reflgen::Value &" || largest_value(parameters[1]) == 0 ||
        (result != "void" && result != "reflgen::Result<void>")) {
        return fmt::format("says Migrate, so it must be declared like 'static void "
                           "{}(reflgen::Value& data, unsigned version)'; it may also take a const "
                           "reflgen::Context&, and return reflgen::Result<void>",
                           method.name);
    }
    if (version > largest_value(parameters[1]) + 1) {
        return fmt::format("takes the version as '{}', which cannot hold {}; use unsigned",
                           parameters[1].spelling, version - 1);
    }
    return {};
}

} // namespace

std::uint32_t version_of(const model::TypeDecl& type) {
    const model::Word* word = type.annotation.find("Version");
    const std::string text = word != nullptr ? word->value.value_or("") : "";
    std::uint32_t version = 0;
    std::from_chars(text.data(), text.data() + text.size(), version);
    return version;
}

void check_migration_words(const model::TypeDecl& owner, Context& context) {
    const model::Word* first = nullptr;
    for (const model::MethodDecl& method : owner.methods) {
        const model::Word* word = method.annotation.find("Migrate");
        if (word == nullptr) {
            continue;
        }
        if (first != nullptr) {
            context.diagnostics.error(
                word->where, "a class can have only one Migrate, which handles every older version",
                {{first->where, "the first is here"}});
            continue;
        }
        first = word;
        if (version_of(owner) == 0) {
            context.diagnostics.error(
                word->where,
                fmt::format("'Migrate' would never run, since no data is older than version 0; "
                            "give '{}' a Version, as in Version:1",
                            owner.name));
        }
    }
}

std::vector<model::Migration> check_migration(const model::TypeDecl& owner, Context& context) {
    std::vector<model::Migration> migrations;
    for (const model::MethodDecl& method : owner.methods) {
        if (!method.annotation.has("Migrate") || method.is_special) {
            continue;
        }
        const std::string problem = method.problem.empty() && method.has_signature
                                        ? signature_problem(method, version_of(owner))
                                        : method.problem;
        if (!problem.empty()) {
            context.diagnostics.error(method.where,
                                      fmt::format("method '{}' {}", method.name, problem));
        } else if (method.has_signature) {
            migrations.push_back(
                {{method.name, method.parameters.size() == 3}, method.parameters[1].spelling});
        }
    }
    return migrations;
}

} // namespace reflgen::check
