#include "source/conditional_members.hpp"

#include "model/text.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace reflgen::source {
namespace {

/// Generated code could not ask for a member of such a name.
bool is_reserved(std::string_view word) {
    return model::is_keyword(word) || word == "defined" || word.starts_with("__") ||
           (word.size() > 1 && word[0] == '_' && word[1] >= 'A' && word[1] <= 'Z');
}

/// Whether this can come right after a data member's name, as an attribute's macro can.
bool may_follow_name(std::string_view token) {
    const auto is_lower_case = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return std::string_view(";={[:,)").find(token) != std::string_view::npos ||
           token.starts_with("__") || token == "alignas" ||
           (model::is_identifier(token) && std::ranges::none_of(token, is_lower_case));
}

/// Walks a class's members. A token is conditional if it stands under an #if, or comes from a macro
/// or an #include.
class MemberWalker {
public:
    MemberWalker(bool takes_all_fields, const FileList& included)
        : m_takes_all_fields(takes_all_fields), m_unwalked(included) {
        for (const File* file : included) {
            for (const Directive& directive : file->directives) {
                const std::string_view macro = directive.defined_macro();
                if (!macro.empty() && !is_ours(macro)) {
                    m_macros.emplace(macro, &directive.operands);
                }
            }
        }
    }

    void walk(const Tokens& tokens, int conditions) {
        std::size_t end_of_arguments = 0;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const std::string_view token = tokens[at];
            const bool is_conditional = conditions > 0 || at < end_of_arguments;
            if (is_directive(token)) {
                conditions += follow(Directive(token));
            } else if (is_ours(token)) {
                const std::size_t end = end_of_call(tokens, at);
                note_words({&tokens[at], end - at}, is_conditional);
                at = end - 1;
            } else if (m_macros.contains(token)) {
                end_of_arguments = std::max(end_of_arguments, end_of_call(tokens, at));
                // Passes its parenthesis, which is no function's.
                at += end_of_call(tokens, at) > at + 1 ? 1U : 0U;
                m_used_macros.push_back(token);
            } else {
                take(token, at + 1 < tokens.size() ? tokens[at + 1] : ";", is_conditional);
            }
            if (at + 1 >= end_of_arguments) {
                expand_used_macros();
            }
        }
    }

    ConditionalMembers finish() {
        end_member();
        std::erase_if(m_found.names,
                      [&](const auto& name) { return m_unreflected.contains(name); });
        return std::move(m_found);
    }

private:
    static bool is_ours(std::string_view macro) {
        return is_annotation_macro(macro) || macro.ends_with("REFLECTION_BODY");
    }

    static std::size_t end_of_call(const Tokens& tokens, std::size_t at) {
        ++at;
        for (int depth = 0; at < tokens.size() && (depth > 0 || tokens[at] == "("); ++at) {
            depth += static_cast<int>(tokens[at] == "(") - static_cast<int>(tokens[at] == ")");
        }
        return at;
    }

    /// Returns how it changes the number of open conditions.
    int follow(const Directive& directive) {
        const std::string_view name = directive.header_name(0);
        const auto file = std::ranges::find_if(m_unwalked, [&](const File* candidate) {
            return !name.empty() && candidate->record.path.ends_with(name.substr(1));
        });
        if (directive.keyword == "include" && file != m_unwalked.end()) {
            const std::string& text = (*file)->text;
            m_unwalked.erase(file);
            walk(tokens_of(text), 1);
        }
        return static_cast<int>(directive.keyword.starts_with("if")) -
               static_cast<int>(directive.keyword == "endif");
    }

    /// Every definition counts. Each is taken out while it is walked, as the preprocessor does.
    void expand_used_macros() {
        for (const std::string_view name : std::exchange(m_used_macros, {})) {
            if (m_depth > 1 || m_budget == 0) {
                continue;
            }
            --m_budget;
            const auto [first, end] = m_macros.equal_range(name);
            const std::vector<std::pair<std::string_view, const Tokens*>> definitions(first, end);
            m_macros.erase(name);
            for (const auto& [macro, operands] : definitions) {
                Tokens body(operands->begin() + 1, operands->end());
                std::erase(body, "#");
                walk(body, 1);
            }
            m_macros.insert(definitions.begin(), definitions.end());
        }
    }

    void note_words(std::span<const std::string_view> words, bool is_conditional) {
        if (m_depth == 1 &&
            std::ranges::count(words, m_takes_all_fields ? "Disable" : "Enable") > 0) {
            m_member.has_word = true;
            m_member.is_conditional = m_member.is_conditional || is_conditional;
        }
    }

    void take(std::string_view token, std::string_view next, bool is_conditional) {
        m_depth += static_cast<int>(token == "{") - static_cast<int>(token == "}");
        if (m_depth != 1) {
            return;
        }
        m_parentheses = std::max(m_parentheses + int{token == "("} - int{token == ")"}, 0);
        m_member.may_have_body = m_member.may_have_body || token == "(";
        if (token == ";" || (token == "}" && m_member.may_have_body && next != ",")) {
            end_member();
        } else if (is_conditional && model::is_identifier(token) && !is_reserved(token) &&
                   may_follow_name(next)) {
            m_member.is_conditional = true;
            (m_parentheses > 0 ? m_member.inner_names : m_member.names).emplace(token);
        }
    }

    void end_member() {
        Member member = std::exchange(m_member, {});
        if (member.has_word != m_takes_all_fields) {
            m_found.names.merge(member.names);
            m_found.names.merge(member.inner_names);
        } else {
            m_unreflected.merge(member.names);
            m_found.has_unreflected = m_found.has_unreflected || member.is_conditional;
        }
    }

    bool m_takes_all_fields;
    std::multimap<std::string_view, const Tokens*> m_macros;
    Tokens m_used_macros;
    /// Macros that each use several others would take exponential time.
    int m_budget = 10'000;
    FileList m_unwalked;
    /// The open braces. The class's own members are within one.
    int m_depth = 0;
    int m_parentheses = 0;
    /// The declaration that is being read.
    struct Member {
        std::set<std::string> names;
        /// In parentheses: a function pointer's name, or a parameter's.
        std::set<std::string> inner_names;
        /// Whether Disable or Enable overrules what the class says.
        bool has_word = false;
        bool is_conditional = false;
        bool may_have_body = false;
    } m_member;
    std::set<std::string> m_unreflected;
    ConditionalMembers m_found;
};

} // namespace

ConditionalMembers conditional_members(std::string_view definition, bool takes_all_fields,
                                       const FileList& included) {
    MemberWalker walker(takes_all_fields, included);
    walker.walk(tokens_of(definition), 0);
    return walker.finish();
}

} // namespace reflgen::source
