#include "source/conditional_members.hpp"

#include "model/text.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace reflgen::source {
namespace {

/// Generated code could not ask for a member of such a name.
bool is_reserved(std::string_view word) {
    static const Tokens keywords = model::words_of(
        "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t "
        "char16_t char32_t class co_await co_return co_yield compl concept const const_cast "
        "consteval constexpr constinit continue contract_assert decltype default delete do double "
        "dynamic_cast else enum explicit export extern false final float for friend goto if inline "
        "int long mutable namespace new noexcept not not_eq nullptr operator or or_eq override "
        "private protected public register reinterpret_cast requires return short signed sizeof "
        "static static_assert static_cast struct switch template this thread_local throw true try "
        "typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while "
        "xor xor_eq defined");
    return std::ranges::count(keywords, word) > 0 || word.starts_with("__") ||
           (word.size() > 1 && word[0] == '_' && word[1] >= 'A' && word[1] <= 'Z');
}

/// Walks a class's members. A token is conditional if it stands under an #if, or comes from a macro
/// or an #include.
class MemberWalker {
public:
    MemberWalker(bool takes_all_fields, const FileList& included, Files& files)
        : m_takes_all_fields(takes_all_fields), m_files(files) {
        for (const File* file : included) {
            for (const Directive& directive : file->directives) {
                const std::string_view macro = directive.defined_macro();
                if (!macro.empty() && !is_ours(macro)) {
                    m_macros.emplace(macro, &directive.operands);
                }
            }
        }
    }

    void walk(const Tokens& tokens, const File& file, int conditions) {
        std::size_t end_of_arguments = 0;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const std::string_view token = tokens[at];
            const bool is_conditional = conditions > 0 || at < end_of_arguments;
            if (is_directive(token)) {
                conditions += follow(Directive(token), file);
            } else if (is_ours(token)) {
                const std::size_t end = end_of_call(tokens, at);
                note_words({&tokens[at], end - at}, is_conditional);
                at = end - 1;
            } else if (m_macros.contains(token)) {
                end_of_arguments = std::max(end_of_arguments, end_of_call(tokens, at));
                m_used_macros.push_back(token);
            } else {
                take(token, at + 1 < tokens.size() ? tokens[at + 1] : ";", is_conditional);
            }
            if (at + 1 >= end_of_arguments) {
                expand_used_macros(file);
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
        for (int depth = 0; ++at < tokens.size() && (depth > 0 || tokens[at] == "(");) {
            depth += static_cast<int>(tokens[at] == "(") - static_cast<int>(tokens[at] == ")");
        }
        return at;
    }

    /// Returns how it changes the number of open conditions.
    int follow(const Directive& directive, const File& file) {
        const File* included = m_files.included_by(directive, file);
        if (included != nullptr && m_walked.insert(included).second) {
            walk(tokens_of(included->text), *included, 1);
        }
        return static_cast<int>(directive.keyword.starts_with("if")) -
               static_cast<int>(directive.keyword == "endif");
    }

    /// Every definition counts. Each is taken out while it is walked, as the preprocessor does.
    void expand_used_macros(const File& file) {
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
                walk(body, file, 1);
            }
            m_macros.insert(definitions.begin(), definitions.end());
        }
    }

    void note_words(std::span<const std::string_view> words, bool is_conditional) {
        if (m_depth == 1 &&
            std::ranges::count(words, m_takes_all_fields ? "Disable" : "Enable") > 0) {
            m_has_word = true;
            m_is_conditional = m_is_conditional || is_conditional;
        }
    }

    void take(std::string_view token, std::string_view next, bool is_conditional) {
        m_depth += static_cast<int>(token == "{") - static_cast<int>(token == "}");
        if (m_depth != 1) {
            return;
        }
        if (token == ";" || token == "}") {
            end_member();
        } else if (is_conditional && model::is_identifier(token) && !is_reserved(token) &&
                   std::string_view(";={[:,)").find(next) != std::string_view::npos) {
            m_is_conditional = true;
            m_names.emplace(token);
        }
    }

    void end_member() {
        const bool is_reflected = m_has_word != m_takes_all_fields;
        (is_reflected ? m_found.names : m_unreflected).merge(m_names);
        m_found.has_unreflected = m_found.has_unreflected || (m_is_conditional && !is_reflected);
        m_names.clear();
        m_has_word = m_is_conditional = false;
    }

    bool m_takes_all_fields;
    Files& m_files;
    std::multimap<std::string_view, const Tokens*> m_macros;
    Tokens m_used_macros;
    /// Macros that each use several others would take exponential time.
    int m_budget = 10'000;
    std::set<const File*> m_walked;
    /// Of braces. The class's own members are at 1.
    int m_depth = 0;

    /// Of the member being read. The word is the one that overrules the class: Disable or Enable.
    std::set<std::string> m_names;
    bool m_has_word = false;
    bool m_is_conditional = false;

    std::set<std::string> m_unreflected;
    ConditionalMembers m_found;
};

} // namespace

ConditionalMembers conditional_members(std::string_view definition, const File& file,
                                       bool takes_all_fields, const FileList& included,
                                       Files& files) {
    MemberWalker walker(takes_all_fields, included, files);
    walker.walk(tokens_of(definition), file, 0);
    return walker.finish();
}

} // namespace reflgen::source
