#pragma once

#include "scan/clang.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace reflgen::scan {

/// Questions that only the compiler can answer, such as which traits match a type. They become
/// code at the end of the next pass's unit. Headers with only standard types raise none.
class Probes {
public:
    /// Whether to ask even of the types that need no traits. That costs a second pass.
    bool seeks_adapters = false;

    /// The type that this C++ names. Until the next pass, there is no answer. The answer is of kind
    /// CXType_Invalid if it did not compile.
    std::optional<CXType> ask(const std::string& type_expression);

    /// The same, where it is no error if it does not compile.
    std::optional<CXType> guess(const std::string& type_expression);
    static bool is_in_guess(CXSourceLocation location);

    /// Has the next pass compile this declaration. Returns whether this pass already has.
    bool require(const std::string& declaration);

    [[nodiscard]] bool has_new_questions() const { return m_asked.size() > m_compiled; }

    /// The code for all questions so far.
    [[nodiscard]] std::string source() const;

    /// Starts a pass, given the top level of a unit that ends in source().
    void read_answers(const std::vector<CXCursor>& top_level);

private:
    std::optional<CXType> answer_to(const std::string& declaration);
    std::size_t number_of(const std::string& declaration);

    std::vector<std::string> m_asked;
    std::map<std::string, std::size_t> m_numbers;
    std::size_t m_compiled = 0;
    std::map<std::string, CXType> m_answers;
};

} // namespace reflgen::scan
