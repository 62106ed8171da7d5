#include "emit/mustache.hpp"

#include <fmt/format.h>

namespace reflgen::emit {
namespace {

constexpr int deepest_partial = 256;

// The library does not say when a partial ends. So it is given two in place of each: the text, and
// then one that only tells us. No template's file can have a name with a slash.
constexpr std::string_view text_of_partial = "text/";
constexpr std::string_view end_of_partial = "end/";

} // namespace

const Context::Data* Context::get(const std::string& name) const {
    const std::size_t equals = name.find('=');
    if (equals == std::string::npos) {
        return context::get(name);
    }
    const Data* value = context::get(name.substr(0, equals));
    const bool matches =
        value != nullptr && value->is_string() && value->string_value() == name.substr(equals + 1);
    return matches ? &m_true : nullptr;
}

const Context::Data* Context::get_partial(const std::string& name) const {
    if (m_bad_partial) {
        return nullptr;
    }
    if (name == end_of_partial) {
        --m_depth;
        return nullptr;
    }
    const bool wants_text = name.starts_with(text_of_partial);
    const auto partial = m_partials.find(name.substr(wants_text ? text_of_partial.size() : 0));
    if (partial == m_partials.end()) {
        m_bad_partial = {name, fmt::format("there is no partial '{}'; one is a file such as "
                                           "_part.mustache, and is used as {{{{>_part}}}}",
                                           name)};
        return nullptr;
    }
    if (wants_text) {
        return &m_answers.try_emplace(name, partial->second).first->second;
    }
    if (++m_depth > deepest_partial) {
        m_bad_partial = {name, fmt::format("the partial '{}' nests more than {} deep; does the "
                                           "section around it find the same key each time?",
                                           name, deepest_partial)};
        return nullptr;
    }
    const std::string pair =
        fmt::format("{{{{>{}{}}}}}{{{{>{}}}}}", text_of_partial, name, end_of_partial);
    return &m_answers.try_emplace(name, pair).first->second;
}

} // namespace reflgen::emit
