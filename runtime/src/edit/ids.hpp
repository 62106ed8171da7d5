// The writer counts shared and linked objects. In a file each keeps the id that it has there, and a
// new one's comes from its Key, its place or its content, so that no edit elsewhere changes what a
// "$ref" or a "$link" means.
#pragma once

#include "edit/node.hpp"

#include <functional>
#include <map>
#include <optional>
#include <set>

namespace reflgen::detail::edit {

/// Shared objects and linked ones are numbered apart.
enum class IdKind : std::uint8_t { Shared, Linked };

struct Id {
    IdKind kind;
    std::string number;

    auto operator<=>(const Id&) const = default;
};

/// Empty unless the key holds an id, or refers to one.
std::optional<IdKind> id_kind_of(std::string_view key);

/// From the writer's numbers.
using Ids = std::map<Id, std::string>;

/// `old` is an earlier state of the document, or is empty.
Ids stable_ids(std::string_view json, std::string_view old, const TypeInfo& type);

std::string with_stable_ids(std::string json, std::string_view old, const TypeInfo& type);

inline bool has_links(std::string_view json) {
    return json.find(R"($link":)") != std::string_view::npos;
}

/// The JSON of a base and then of values of its type, whose objects have the base's ids. If any has
/// links, or with `expects_links`, every object has a "$linkId".
Result<std::vector<std::string>> comparable_json(std::initializer_list<Ref> values,
                                                 const Context& context,
                                                 bool expects_links = false);

/// With no numbers after "$id", "$ref" and "$link", since those depend on the rest of the document,
/// and with no "$linkId".
std::string without_ids(std::string_view json);
/// It keeps only those that a link in `user` leads to.
std::string without_link_ids(std::string_view json, std::string_view user = {});

/// Finds the references and links that lead to no object of some texts.
class DefinedIds {
public:
    explicit DefinedIds(std::initializer_list<std::string_view> texts);

    /// Each as a view of its whole object within `json`.
    [[nodiscard]] std::vector<std::string_view> dangling_in(std::string_view json, Slot slot) const;

private:
    std::set<Id> m_ids;
};

} // namespace reflgen::detail::edit
