#include "scan/probes.hpp"

#include <fmt/format.h>

namespace reflgen::scan {
namespace {

constexpr std::string_view probe_prefix = "reflgen_probe_";

constexpr std::string_view guess_file = "<guess>";

std::string as_guess(const std::string& type_expression) {
    return fmt::format("\n#line 1 \"{}\"\nusing Answer = {};\n#line 1 \"<probe>\"\n", guess_file,
                       type_expression);
}

std::string scope_name(std::size_t number) { return fmt::format("{}{}", probe_prefix, number); }

} // namespace

std::size_t Probes::number_of(const std::string& declaration) {
    const auto [entry, is_new] = m_numbers.try_emplace(declaration, m_asked.size());
    if (is_new) {
        m_asked.push_back(declaration);
    }
    return entry->second;
}

std::optional<CXType> Probes::answer_to(const std::string& declaration) {
    const std::size_t number = number_of(declaration);
    return number < m_compiled ? std::optional(m_answers[scope_name(number)]) : std::nullopt;
}

std::optional<CXType> Probes::ask(const std::string& type_expression) {
    // One that failed as a guess is asked again, for Clang's reason.
    const std::string question = fmt::format("using Answer = {};", type_expression);
    if (!m_numbers.contains(question) && m_numbers.contains(as_guess(type_expression))) {
        if (const std::optional<CXType> answer = guess(type_expression);
            !answer || answer->kind != CXType_Invalid) {
            return answer;
        }
    }
    return answer_to(question);
}

std::optional<CXType> Probes::guess(const std::string& type_expression) {
    return answer_to(as_guess(type_expression));
}

bool Probes::is_in_guess(CXSourceLocation location) {
    CXString file;
    clang_getPresumedLocation(location, &file, nullptr, nullptr);
    return take(file) == guess_file;
}

bool Probes::require(const std::string& declaration) { return number_of(declaration) < m_compiled; }

std::string Probes::source() const {
    std::string source = m_asked.empty() ? "" : "#include <reflgen/detail/probe.hpp>\n";
    for (std::size_t number = 0; number < m_asked.size(); ++number) {
        source += fmt::format("namespace {} {{ {} }}\n", scope_name(number), m_asked[number]);
    }
    return source;
}

void Probes::read_answers(const std::vector<CXCursor>& top_level) {
    m_compiled = m_asked.size();
    m_answers.clear();
    for (const CXCursor scope : top_level) {
        if (scope.kind != CXCursor_Namespace || !name_of(scope).starts_with(probe_prefix)) {
            continue;
        }
        for (const CXCursor alias : children_of(scope)) {
            if (alias.kind == CXCursor_TypeAliasDecl && clang_isInvalidDeclaration(alias) == 0) {
                m_answers[name_of(scope)] = plain_type(clang_getTypedefDeclUnderlyingType(alias));
            }
        }
    }
}

} // namespace reflgen::scan
