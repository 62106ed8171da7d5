// What the Mustache library needs around it to render our templates.
#pragma once

#include "emit/template_set.hpp"
#include "model/model.hpp"

#include <kainjow/mustache.hpp>

#include <optional>
#include <set>

namespace reflgen::emit {

using Words = std::set<std::string, std::less<>>;

struct Expansion {
    std::string text;
    /// All that it reaches.
    std::map<std::string, std::string> partials{};
    /// Those of the text and the partials. No other key of the model can matter.
    Words words{};
};

Expansion expand(const Template& source, const TemplateSet& templates);

/// With only these keys. Beside each list there is a `has_` flag, each of a list's objects has
/// `first` and `last`, and an empty string is false.
kainjow::mustache::data template_data(const model::Model& model, const Words& keys);
kainjow::mustache::data template_data(const model::Model& model, std::size_t header,
                                      const Words& keys);

/// What the Mustache library asks for names. It adds one thing to the language: `{{#key=text}}` is
/// a section that is true if the key has that text.
class Context : public kainjow::mustache::context<std::string> {
public:
    using Data = kainjow::mustache::data;

    struct BadPartial {
        std::string name;
        std::string cause;
    };

    Context(const Data& root, const std::map<std::string, std::string>& partials)
        : context(&root), m_partials(partials) {}

    const Data* get(const std::string& name) const override;
    const Data* get_partial(const std::string& name) const override;

    /// The first that was missing or had no end. The library would skip the one and crash on the
    /// other.
    [[nodiscard]] const std::optional<BadPartial>& bad_partial() const { return m_bad_partial; }

private:
    const std::map<std::string, std::string>& m_partials;
    Data m_true{true};
    // The library asks through a const reference.
    mutable std::map<std::string, Data> m_answers;
    mutable int m_depth = 0;
    mutable std::optional<BadPartial> m_bad_partial;
};

} // namespace reflgen::emit
